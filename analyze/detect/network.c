#include "analyze/detect/network.h"

#include <math.h>

_Static_assert((int)FIRST_PASS_INPUTS == (int)READ_WIDTH &&
                   INPUT_COUNT - SHARED_INPUTS + WIDTH == READ_WIDTH,
               "the networks take every input");

float portable_exp2(float x) {
    enum { PART_BITS = 14, ONE = 1 << PART_BITS, LIMIT = 40 };
    enum { FLOAT_BIAS = 127, FLOAT_FRACTION_BITS = 23 };
    int parts = clamp_int((int)(x * ONE), -LIMIT * ONE, LIMIT * ONE) + LIMIT * ONE;
    int whole = (parts >> PART_BITS) - LIMIT;
    float part = (float)(parts & (ONE - 1)) / ONE;
    uint32_t bits = (uint32_t)(whole + FLOAT_BIAS) << FLOAT_FRACTION_BITS;
    float power;
    memcpy(&power, &bits, sizeof power);
    return power * (1 + part * (0.695502F + part * (0.226270F + part * 0.078228F)));
}

float portable_log2(float x) {
    int exponent = 0;
    float fraction = 2 * frexpf(x, &exponent);
    float ratio = (fraction - 1) / (fraction + 1);
    float square = ratio * ratio;
    return (float)(exponent - 1) + ratio * (2.885390F + square * (0.961797F + square * 0.628F));
}

/* Rows at a time: enough sums to keep the processor busy, and few enough for its registers. */
enum { TILE = 6 };

/* For the first `columns` of rows that are `width` wide. */
static inline void multiply_tile(float *sums, size_t count, size_t columns, size_t width,
                                 Matrix factors, const float *rows, int inner) {
    float totals[TILE * WIDTH];
    for (size_t i = 0; i < count; i++) {
        memcpy(totals + i * columns, sums + i * width, columns * sizeof *sums);
    }
    for (int j = 0; j < inner; j++, rows += width, factors.values += factors.column) {
#pragma GCC unroll 6
        for (size_t i = 0; i < count; i++) {
#pragma GCC unroll 4
            for (size_t k = 0; k < columns; k++) {
                totals[i * columns + k] += rows[k] * factors.values[i * factors.row];
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        memcpy(sums + i * width, totals + i * columns, columns * sizeof *sums);
    }
}

static inline void multiply(float *sums, int count, size_t columns, size_t width, Matrix factors,
                            const float *rows, int inner) {
    for (; count >= TILE;
         count -= TILE, sums += TILE * width, factors.values += TILE * factors.row) {
        for (size_t k = 0; k < width; k += columns) {
            multiply_tile(sums + k, TILE, columns, width, factors, rows + k, inner);
        }
    }
    for (; count > 0; count--, sums += width, factors.values += factors.row) {
        multiply_tile(sums, 1, width, width, factors, rows, inner);
    }
}

VECTORIZED void layers_multiply(Layer *sums, int count, Matrix factors, const float *rows,
                                int inner) {
    multiply((float *)sums, count, WIDTH / 2, WIDTH, factors, rows, inner);
}

static void activate(Layer *layer) {
    for (int unit = 0; unit < WIDTH; unit++) {
        float value = layer->units[unit] / WEIGHT_PARTS;
        layer->units[unit] = value > UNIT_OFF ? value : UNIT_OFF;
    }
}

/* Makes each layer from `inner` inputs. */
static void make_layers(Layer *layers, int count, const void *inputs, int inner,
                        const float *weights, const float *bias) {
    for (int i = 0; i < count; i++) {
        memcpy(&layers[i], bias, sizeof(Layer));
    }
    layers_multiply(layers, count, (Matrix){inputs, (size_t)inner, 1}, weights, inner);
    for (int i = 0; i < count; i++) {
        activate(&layers[i]);
    }
}

static void make_outputs(float *outputs, int count, const Layer *layers,
                         const float (*weights)[OUTPUT_WIDTH]) {
    for (int i = 0; i < count; i++) {
        memcpy(outputs + (size_t)i * OUTPUT_WIDTH, weights[WIDTH], sizeof *weights);
    }
    multiply(outputs, count, OUTPUT_WIDTH, OUTPUT_WIDTH, (Matrix){(const float *)layers, WIDTH, 1},
             (const float *)weights, WIDTH);
    for (int i = 0; i < count * OUTPUT_WIDTH; i++) {
        outputs[i] /= WEIGHT_PARTS;
    }
}

static void scale_inputs(float *restrict scaled, const uint8_t *restrict inputs, int count) {
    for (int i = 0; i < count; i++) {
        scaled[i] = (float)inputs[i] / INPUT_ONE;
    }
}

VECTORIZED void network_gather(int pass, SegmentRun run, const Layer *judged, Reading *readings) {
    for (int i = 0; i < run.count; i++) {
        if (pass == 0) {
            scale_inputs(readings[i].inputs, run.items[i].inputs, READ_WIDTH);
        } else {
            memcpy(readings[i].inputs, &judged[i], sizeof(Layer));
            scale_inputs(readings[i].inputs + WIDTH, run.items[i].inputs + SHARED_INPUTS,
                         READ_WIDTH - WIDTH);
        }
    }
}

VECTORIZED Layer network_summarize(const Layer *layers, int count) {
    Layer summary = {{0}};
    for (int i = 0; i < count; i++) {
        for (int unit = 0; unit < WIDTH; unit++) {
            summary.units[unit] += layers[i].units[unit];
        }
    }
    for (int unit = 0; unit < WIDTH; unit++) {
        summary.units[unit] = portable_log2(1 + summary.units[unit] * network_evidence(count)) / 4;
    }
    return summary;
}

static void fade(Layer *restrict next, const Layer *restrict context,
                 const Layer *restrict latest) {
    for (int unit = 0; unit < WIDTH; unit++) {
        float memory = network_memory(unit);
        next->units[unit] = memory * context->units[unit] + (1 - memory) * latest->units[unit];
    }
}

VECTORIZED void network_add_context(const Layer *layers, int count, Context *contexts) {
    for (int i = 0, back = count - 1; i < count; i++, back--) {
        contexts[i].own = layers[i];
        if (i == 0) {
            contexts[i].before = contexts[back].after = (Layer){{0}};
        } else {
            fade(&contexts[i].before, &contexts[i - 1].before, &layers[i - 1]);
            fade(&contexts[back].after, &contexts[back + 1].after, &layers[back + 1]);
        }
    }
}

static void set_chances(Segment *segment, const float *ratios) {
    float total = 0;
    float parts[STATE_COUNT];
    for (int state = 0; state < STATE_COUNT; state++) {
        parts[state] = (state < STATE_CHASE ? 1 : ratios[state - STATE_CHASE]) *
                       (float)(segment->allowed >> state & 1);
        total += parts[state];
    }
    for (int state = 0; state < STATE_COUNT; state++) {
        segment->chances[state] = parts[state] * (1 / total);
    }
    segment->aim = ratios[OUTPUT_AIM] / (1 + ratios[OUTPUT_AIM]);
}

enum { CHUNK = 24 };      /* segments at a time, so that their numbers stay in the cache */
enum { CACHE_LINE = 64 }; /* bytes; a vector that straddles two is slow to load */

/* The robot's segments begin at `offset` among its seat's. */
static void judge_robot(const Network *network, SegmentRun run, int offset, SeatLayers *layers) {
    Layer habits[2] = {network_summarize(layers->read + offset, run.count), layers->seat};
    Layer bias;
    memcpy(&bias, network->robot[2 * WIDTH], sizeof bias);
    layers_multiply(&bias, 1, (Matrix){(const float *)habits, 0, 1}, (const float *)network->robot,
                    2 * WIDTH);
    network_add_context(layers->read + offset, run.count, layers->contexts);
    for (int done = 0; done < run.count; done += CHUNK) {
        int count = min_int(CHUNK, run.count - done);
        Layer *judged = layers->judged + offset + done;
        float odds[CHUNK * OUTPUT_WIDTH];
        make_layers(judged, count, layers->contexts + done, 3 * WIDTH,
                    (const float *)network->judge, bias.units);
        make_outputs(odds, count, judged, network->states);
        for (int i = 0; i < count * OUTPUT_WIDTH; i++) {
            odds[i] = portable_exp2(odds[i]);
        }
        for (int i = 0; i < count; i++) {
            set_chances(&run.items[done + i], odds + (size_t)i * OUTPUT_WIDTH);
        }
    }
}

VECTORIZED void network_judge_seat(const Model *model, int pass, Segments *segments, int seat,
                                   SeatLayers *layers) {
    const Network *network = &model->networks[pass];
    int robots = segments->robots;
    SegmentRun team = segments_of(segments, seat * robots, robots);
    for (int done = 0; done < team.count; done += CHUNK) {
        SegmentRun chunk = {team.items + done, min_int(CHUNK, team.count - done)};
        _Alignas(CACHE_LINE) Reading readings[CHUNK];
        network_gather(pass, chunk, layers->earlier + done, readings);
        make_layers(layers->read + done, chunk.count, readings, READ_WIDTH,
                    (const float *)network->read, network->read[READ_WIDTH]);
    }
    layers->summary = network_summarize(layers->read, team.count);
    make_layers(&layers->seat, 1, &layers->summary, WIDTH, (const float *)network->seat,
                network->seat[WIDTH]);
    make_outputs(segments->role_odds[seat], 1, &layers->seat, network->roles);
    for (int robot = seat * robots; robot < (seat + 1) * robots; robot++) {
        SegmentRun run = segments_of(segments, robot, 1);
        judge_robot(network, run, (int)(run.items - team.items), layers);
    }
}

bool networks_run(const Model *model, const Tracks *tracks, Segments *segments, Error *err) {
    size_t most = 0;
    for (int robot = 0; robot < settings_all_robots(&tracks->settings); robot++) {
        most = (size_t)max_int((int)most, segments_of(segments, robot, 1).count);
    }
    Layer *judged = aligned_alloc(CACHE_LINE, (segments->all.count + 1) * sizeof *judged);
    SeatLayers layers = {
        .read = aligned_alloc(CACHE_LINE, (most * (size_t)segments->robots + 1) * sizeof(Layer)),
        .contexts = aligned_alloc(CACHE_LINE, (most + 1) * sizeof(Context))};
    bool ok = (judged && layers.read && layers.contexts) || FAIL_MEMORY(err);
    for (int pass = 0; ok && pass < PASSES; pass++) {
        ok = pass == 0 || segments_relate(segments, tracks, err);
        for (int seat = 0; ok && seat < tracks->settings.seats; seat++) {
            layers.earlier = layers.judged =
                judged + segments->starts[(size_t)seat * (size_t)segments->robots];
            if (pass == 0 || segments->needs_pass[seat]) {
                network_judge_seat(model, pass, segments, seat, &layers);
            }
        }
    }
    free(judged);
    free(layers.read);
    free(layers.contexts);
    return ok;
}
