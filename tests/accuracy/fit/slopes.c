#include "tests/accuracy/fit/slopes.h"

/* How much each loss counts, against that of one segment in the second network. */
static const float pass_weights[PASSES] = {0.5F, 1};
static const float aim_weight = 0.5F;
static const float role_weight = 6;

typedef struct {
    float values[OUTPUT_WIDTH];
} Errors;

/* One network's work on one seat. A layer's slopes are the loss's, and are by segment. */
typedef struct {
    int pass;
    Network *slopes;
    const Reversed *reversed;
    SeatLayers layers;
    Layer *read_slopes, *judged_slopes;
    Layer seat_slopes;
    Layer *spare; /* room for two a segment */
} SeatWork;

static void reverse(const float *rows, int width, Layer *columns) {
    for (int input = 0; input < WIDTH; input++) {
        for (int output = 0; output < width; output++) {
            columns[output].units[input] = rows[input * width + output] / WEIGHT_PARTS;
        }
    }
}

void slopes_restart(Slopes *slopes, const Model *model) {
    for (int pass = 0; pass < PASSES; pass++) {
        const Network *network = &model->networks[pass];
        Reversed *reversed = &slopes->reversed[pass];
        reverse((const float *)network->read, WIDTH, reversed->earlier);
        reverse((const float *)network->seat, WIDTH, reversed->seat);
        for (size_t block = 0; block < 2; block++) {
            reverse((const float *)(network->robot + block * WIDTH), WIDTH, reversed->robot[block]);
        }
        for (size_t block = 0; block < 3; block++) {
            reverse((const float *)(network->judge + block * WIDTH), WIDTH, reversed->judge[block]);
        }
        reverse((const float *)network->states, OUTPUT_WIDTH, reversed->states);
        reverse((const float *)network->roles, OUTPUT_WIDTH, reversed->roles);
    }
    memset(slopes->networks, 0, sizeof slopes->networks);
}

/* Adds to each of `sums` what comes back from `width` slopes. */
static void carry_back(Layer *sums, int count, const void *slopes, int width,
                       const Layer *reversed) {
    layers_multiply(sums, count, (Matrix){slopes, (size_t)width, 1}, (const float *)reversed,
                    width);
}

/* Adds the slopes of a matrix that made `count` layers, each from `width` inputs. */
static void add_matrix_slopes(void *matrix, const void *inputs, int width, const Layer *slopes,
                              int count) {
    enum { CHUNK = 32 }; /* fits the processor's cache */
    for (int done = 0; done < count; done += CHUNK) {
        Matrix factors = {(const float *)inputs + (size_t)done * (size_t)width, 1, (size_t)width};
        layers_multiply(matrix, width, factors, (const float *)(slopes + done),
                        min_int(CHUNK, count - done));
    }
}

static void add_layer(float *restrict sums, const Layer *restrict layer) {
    for (int unit = 0; unit < WIDTH; unit++) {
        sums[unit] += layer->units[unit];
    }
}

/* Leaves the slopes of the units that were on, and returns their sum. */
static Layer keep_active(Layer *restrict slopes, const Layer *restrict layers, int count) {
    Layer total = {{0}};
    for (int i = 0; i < count; i++) {
#pragma GCC unroll 1
        for (int unit = 0; unit < WIDTH; unit++) {
            float slope = slopes[i].units[unit];
            slopes[i].units[unit] = layers[i].units[unit] > UNIT_OFF ? slope : 0;
        }
        add_layer(total.units, &slopes[i]);
    }
    return total;
}

static void learn_outputs(float (*matrix)[OUTPUT_WIDTH], const Layer *reversed,
                          const Errors *errors, const Layer *layers, Layer *layer_slopes,
                          int count) {
    Layer columns[OUTPUT_WIDTH] = {{{0}}};
    add_matrix_slopes(columns, errors, OUTPUT_WIDTH, layers, count);
    for (int output = 0; output < OUTPUT_WIDTH; output++) {
        for (int unit = 0; unit < WIDTH; unit++) {
            matrix[unit][output] += columns[output].units[unit];
        }
    }
    for (int i = 0; i < count; i++) {
        for (int output = 0; output < OUTPUT_WIDTH; output++) {
            matrix[WIDTH][output] += errors[i].values[output];
        }
    }
    carry_back(layer_slopes, count, errors, OUTPUT_WIDTH, reversed);
}

static Errors find_errors(Slopes *slopes, int pass, const Segment *segment, const Label *label) {
    float weight = 0;
    for (int state = 0; state < STATE_COUNT; state++) {
        weight += label->weights[state];
        if (pass == PASSES - 1 && label->weights[state] > 0) {
            slopes->loss -= label->weights[state] * portable_log2(segment->chances[state]);
        }
    }
    slopes->weight += pass == PASSES - 1 ? weight : 0;
    Errors errors = {{0}};
    for (int state = STATE_CHASE; state < STATE_COUNT; state++) {
        errors.values[state - STATE_CHASE] =
            pass_weights[pass] * (weight * segment->chances[state] - label->weights[state]);
    }
    errors.values[OUTPUT_AIM] = pass_weights[pass] * aim_weight *
                                ((label->aimed + label->misaimed) * segment->aim - label->aimed);
    return errors;
}

/* Carries slopes back through the fading context: that before each segment, or that after it. */
static void carry_context(const SeatWork *work, bool is_before, int offset, int count) {
    Layer *restrict direct = work->spare;
    Layer *restrict read_slopes = work->read_slopes + offset;
    memset(direct, 0, (size_t)count * sizeof *direct);
    carry_back(direct, count, work->judged_slopes + offset, WIDTH,
               work->reversed->judge[is_before ? 1 : 2]);
    Layer carried = {{0}};
    for (int n = 0; n < count; n++) {
        int i = is_before ? count - 1 - n : n;
        for (int unit = 0; unit < WIDTH; unit++) {
            float memory = network_memory(unit);
            read_slopes[i].units[unit] += (1 - memory) * carried.units[unit];
            carried.units[unit] =
                direct[i].units[unit] + memory * carried.units[unit] + UNIT_OFF * UNIT_OFF;
        }
    }
}

static void carry_summary(const Layer *summary, const Layer *slopes, const Layer *reversed,
                          Layer *read_slopes, int count) {
    const float ln_2 = 0.693147F;
    Layer back = {{0}};
    carry_back(&back, 1, slopes, WIDTH, reversed);
    for (int unit = 0; unit < WIDTH; unit++) {
        back.units[unit] *=
            network_evidence(count) / (4 * ln_2 * portable_exp2(4 * summary->units[unit]));
    }
    for (int i = 0; i < count; i++) {
        add_layer(read_slopes[i].units, &back);
    }
}

/* The robot's segments begin at `offset` among its seat's. */
static void learn_robot(SeatWork *work, int offset, int count) {
    const SeatLayers *layers = &work->layers;
    Layer *judged_slopes = work->judged_slopes + offset;
    Layer total = keep_active(judged_slopes, layers->judged + offset, count);
    network_add_context(layers->read + offset, count, layers->contexts);
    add_matrix_slopes(work->slopes->judge, layers->contexts, 3 * WIDTH, judged_slopes, count);
    carry_back(work->read_slopes + offset, count, judged_slopes, WIDTH, work->reversed->judge[0]);
    carry_context(work, true, offset, count);
    carry_context(work, false, offset, count);
    Layer habits[2] = {network_summarize(layers->read + offset, count), layers->seat};
    add_matrix_slopes(work->slopes->robot, habits, 2 * WIDTH, &total, 1);
    add_layer(work->slopes->robot[2 * WIDTH], &total);
    carry_summary(&habits[0], &total, work->reversed->robot[0], work->read_slopes + offset, count);
    carry_back(&work->seat_slopes, 1, &total, WIDTH, work->reversed->robot[1]);
}

static void learn_roles(SeatWork *work, const Verdict *truths, const float *odds, int count) {
    const SeatLayers *layers = &work->layers;
    Errors errors = {{0}};
    for (int role = 0; role < TRAIT_COUNT; role++) {
        float error = chance_from_odds(odds[role]) - (float)(truths[role] == VERDICT_YES);
        errors.values[role] =
            truths[role] == VERDICT_UNTESTED ? 0 : pass_weights[work->pass] * role_weight * error;
    }
    learn_outputs(work->slopes->roles, work->reversed->roles, &errors, &layers->seat,
                  &work->seat_slopes, 1);
    keep_active(&work->seat_slopes, &layers->seat, 1);
    add_matrix_slopes(work->slopes->seat, &layers->summary, WIDTH, &work->seat_slopes, 1);
    add_layer(work->slopes->seat[WIDTH], &work->seat_slopes);
    carry_summary(&layers->summary, &work->seat_slopes, work->reversed->seat, work->read_slopes,
                  count);
}

/* Adds to `judged_slopes` those of the seat's own loss, as soon as it has been judged. */
VECTORIZED static void learn_states(Slopes *slopes, SeatWork *work, const Lesson *lesson,
                                    SegmentRun team) {
    Errors *errors = (Errors *)work->spare;
    const Label *labels = lesson->labels + (team.items - lesson->segments.all.items);
    for (int i = 0; i < team.count; i++) {
        errors[i] = find_errors(slopes, work->pass, &team.items[i], &labels[i]);
    }
    memset(work->judged_slopes, 0, (size_t)team.count * sizeof(Layer));
    learn_outputs(work->slopes->states, work->reversed->states, errors, work->layers.judged,
                  work->judged_slopes, team.count);
}

VECTORIZED static void learn_seat(SeatWork *work, const Lesson *lesson, int seat,
                                  const float *role_odds) {
    const Segments *segments = &lesson->segments;
    SegmentRun team = segments_of(segments, seat * segments->robots, segments->robots);
    memset(work->read_slopes, 0, (size_t)team.count * sizeof(Layer));
    for (int i = 0; i < segments->robots; i++) {
        SegmentRun run = segments_of(segments, seat * segments->robots + i, 1);
        learn_robot(work, (int)(run.items - team.items), run.count);
    }
    learn_roles(work, lesson->roles[seat], role_odds, team.count);
    Layer total = keep_active(work->read_slopes, work->layers.read, team.count);
    network_gather(work->pass, team, work->layers.earlier, (Reading *)work->spare);
    add_matrix_slopes(work->slopes->read, work->spare, READ_WIDTH, work->read_slopes, team.count);
    add_layer(work->slopes->read[READ_WIDTH], &total);
}

/* Layers of room for a segment: three for each pass, and those that the passes share. */
enum { PASS_ROOM = 3, SHARED_ROOM = 1 + 3 + (READ_WIDTH + WIDTH - 1) / WIDTH };

static SeatWork judge_seat(Slopes *slopes, const Model *model, Lesson *lesson, int pass, int seat) {
    Segments *segments = &lesson->segments;
    SegmentRun team = segments_of(segments, seat * segments->robots, segments->robots);
    size_t all = segments->all.count;
    Layer *shared = slopes->room.items + all * PASSES * PASS_ROOM;
    Layer *first = slopes->room.items + (team.items - segments->all.items);
    Layer *own = pass == 0 ? first : slopes->room.items + all * PASS_ROOM;
    SeatWork work = {.pass = pass,
                     .slopes = &slopes->networks[pass],
                     .reversed = &slopes->reversed[pass],
                     .layers = {.earlier = first,
                                .judged = own,
                                .read = own + all,
                                .contexts = (Context *)(shared + all)},
                     .judged_slopes = own + 2 * all,
                     .read_slopes = shared,
                     .spare = shared + 4 * all};
    network_judge_seat(model, pass, segments, seat, &work.layers);
    learn_states(slopes, &work, lesson, team);
    return work;
}

bool slopes_add_lesson(Slopes *slopes, const Model *model, Lesson *lesson, Error *err) {
    Segments *segments = &lesson->segments;
    int seats = lesson->tracks.settings.seats;
    if (!ARRAY_RESERVE(&slopes->room,
                       1 + segments->all.count * (PASSES * PASS_ROOM + SHARED_ROOM))) {
        return FAIL_MEMORY(err);
    }
    SeatWork firsts[MAX_SEATS];
    for (int seat = 0; seat < seats; seat++) {
        firsts[seat] = judge_seat(slopes, model, lesson, 0, seat);
    }
    /* The relations are taken as given: no slope goes back through them. */
    if (!segments_relate(segments, &lesson->tracks, err)) {
        return false;
    }
    for (int seat = 0; seat < seats; seat++) {
        Errors first_odds;
        memcpy(&first_odds, segments->role_odds[seat], sizeof first_odds);
        if (segments->needs_pass[seat]) {
            SeatWork second = judge_seat(slopes, model, lesson, 1, seat);
            learn_seat(&second, lesson, seat, segments->role_odds[seat]);
            int count = segments_of(segments, seat * segments->robots, segments->robots).count;
            carry_back(firsts[seat].judged_slopes, count, second.read_slopes, WIDTH,
                       second.reversed->earlier);
        }
        learn_seat(&firsts[seat], lesson, seat, first_odds.values);
    }
    return true;
}

void slopes_destroy(Slopes *slopes) {
    ARRAY_DESTROY(&slopes->room);
}
