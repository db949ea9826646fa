#include "tests/accuracy/fit/train.h"

#include <math.h>
#include <string.h>

#include "analyze/detect/network.h"

enum { WEIGHT_COUNT = sizeof(Network) / sizeof(float), BATCH_SEGMENTS = 1000 };

static const float learning_rate = 0.005F; /* at first; it falls evenly to nothing */
static const float weight_decay = 0.02F;

typedef union {
    Network network;
    float all[WEIGHT_COUNT];
} Weights;

typedef struct {
    int pass;
    Weights weights, slopes, momentum, variance;
    /* The weights by output and then input, to carry slopes back. */
    float context_back[3][WIDTH][WIDTH], summary_back[2][WIDTH][WIDTH],
        output_back[OUTPUT_WIDTH][WIDTH];
    float variance_bias; /* how much of `variance` is still its starting zero */
    float steepness;     /* of the usual batch */
    double loss, weight;

    /* By segment, for one seat. A layer's slopes are the loss's, before activation. */
    Layer *layers, *first_slopes, *second_slopes;
    Context *contexts;
    float (*inputs)[INPUT_COUNT];
} Trainer;

static void transpose(const float *rows, int width, float (*columns)[WIDTH]) {
    for (int input = 0; input < WIDTH; input++) {
        for (int output = 0; output < width; output++) {
            columns[output][input] = rows[input * width + output] / WEIGHT_PARTS;
        }
    }
}

static void prepare_batch(Trainer *trainer) {
    const Network *network = &trainer->weights.network;
    for (size_t part = 0; part < 3; part++) {
        transpose((const float *)&network->context[part * WIDTH], WIDTH,
                  trainer->context_back[part]);
    }
    for (size_t part = 0; part < 2; part++) {
        transpose((const float *)&network->summary[part * WIDTH], WIDTH,
                  trainer->summary_back[part]);
    }
    transpose((const float *)network->output, OUTPUT_WIDTH, trainer->output_back);
    memset(&trainer->slopes, 0, sizeof trainer->slopes);
}

static Layer carry_back(float (*columns)[WIDTH], const float *slopes, int count) {
    Layer layer = {{0}};
    layer_add_rows(&layer, (const float *)columns, slopes, 1, count);
    return layer;
}

static void add_layer(float *restrict sums, const Layer *restrict layer) {
    for (int unit = 0; unit < WIDTH; unit++) {
        sums[unit] += layer->units[unit];
    }
}

static void pass_active(Layer *restrict slopes, const Layer *restrict layer) {
    for (int unit = 0; unit < WIDTH; unit++) {
        slopes->units[unit] = layer->units[unit] > UNIT_OFF ? slopes->units[unit] : 0;
    }
}

/* Adds to each row of a matrix its input times the layer's slopes, over `count` segments whose
 * inputs are `stride` floats apart. It goes in chunks that fit the processor's cache. */
static void add_matrix_slopes(float (*rows)[WIDTH], int row_count, const float *inputs,
                              size_t stride, const Layer *slopes, int count) {
    enum { CHUNK = 32 };
    for (int done = 0; done < count; done += CHUNK) {
        for (int row = 0; row < row_count; row++) {
            layer_add_rows((Layer *)rows[row], (const float *)(slopes + done),
                           inputs + (size_t)done * stride + row, stride,
                           min_int(CHUNK, count - done));
        }
    }
}

/* Judges one segment, and returns the slopes of its second layer. */
static Layer learn_output(Trainer *trainer, const Layer *bias, const Context *context,
                          Segment *segment, const Label *label) {
    Network *slopes = &trainer->slopes.network;
    Layer second = network_judge(&trainer->weights.network, bias, context, segment);
    const float *wanted = label->weights;
    float weight = 0;
    for (int state = 0; state < STATE_COUNT; state++) {
        weight += wanted[state];
    }
    float errors[OUTPUT_WIDTH] = {0};
    for (int state = 0; state < STATE_COUNT; state++) {
        errors[state] = weight * segment->chances[state] - wanted[state];
        if (wanted[state] > 0) {
            trainer->loss -= wanted[state] * portable_log2(segment->chances[state]);
        }
        slopes->output_bias[state] += errors[state];
    }
    trainer->weight += weight;
    for (int unit = 0; unit < WIDTH; unit++) {
        for (int state = 0; state < OUTPUT_WIDTH; state++) {
            slopes->output[unit][state] += second.units[unit] * errors[state];
        }
    }
    Layer back = carry_back(trainer->output_back, errors, STATE_COUNT);
    pass_active(&back, &second);
    return back;
}

/* Carries slopes back through the fading context on one side: part 1 is before, and 2 after. */
static void carry_context(Trainer *trainer, int part, const Layer *second_slopes,
                          Layer *first_slopes, int count) {
    Layer carried = {{0}};
    for (int n = 0; n < count; n++) {
        int i = part == 1 ? count - 1 - n : n;
        Layer direct = carry_back(trainer->context_back[part], second_slopes[i].units, WIDTH);
        for (int unit = 0; unit < WIDTH; unit++) {
            float memory = network_memory(unit);
            first_slopes[i].units[unit] += (1 - memory) * carried.units[unit];
            carried.units[unit] = direct.units[unit] + memory * carried.units[unit];
        }
    }
}

/* The same through a summary of these segments: part 0 is the robot's, and 1 the seat's. */
static void carry_summary(Trainer *trainer, int part, const Layer *summary, const Layer *total,
                          Layer *first_slopes, int count) {
    Layer back = carry_back(trainer->summary_back[part], total->units, WIDTH);
    for (int unit = 0; unit < WIDTH; unit++) {
        back.units[unit] /= 2 * (summary->units[unit] + UNIT_OFF) * (float)(count + 1);
    }
    for (int i = 0; i < count; i++) {
        add_layer(first_slopes[i].units, &back);
    }
}

/* The robot's segments begin at `offset` among its seat's. Returns its second layer's slopes. */
static Layer learn_robot(Trainer *trainer, SegmentRun run, const Label *labels, int offset,
                         Summary summary) {
    Network *slopes = &trainer->slopes.network;
    const Layer *layers = trainer->layers + offset;
    Layer *first_slopes = trainer->first_slopes + offset;
    summary.robot = network_summarize(layers, run.count);
    Layer bias = network_bias(&trainer->weights.network, &summary);
    network_add_context(layers, run.count, trainer->contexts);
    Layer total = {{0}};
    for (int i = 0; i < run.count; i++) {
        Layer *back = &trainer->second_slopes[i];
        *back = learn_output(trainer, &bias, &trainer->contexts[i], &run.items[i], &labels[i]);
        first_slopes[i] = carry_back(trainer->context_back[0], back->units, WIDTH);
        add_layer(total.units, back);
    }
    carry_context(trainer, 1, trainer->second_slopes, first_slopes, run.count);
    carry_context(trainer, 2, trainer->second_slopes, first_slopes, run.count);
    carry_summary(trainer, 0, &summary.robot, &total, first_slopes, run.count);
    add_matrix_slopes(slopes->context, 3 * WIDTH, (const float *)trainer->contexts,
                      sizeof(Context) / sizeof(float), trainer->second_slopes, run.count);
    add_matrix_slopes(slopes->summary, 2 * WIDTH, (const float *)&summary, 0, &total, 1);
    add_layer(slopes->context_bias, &total);
    return total;
}

typedef struct {
    const Lesson *lesson;
    int seat;
} Example;

static SegmentRun example_segments(Example example) {
    const Segments *segments = &example.lesson->segments;
    return segments_of(segments, example.seat * segments->robots, segments->robots);
}

static void learn_seat(Trainer *trainer, Example example) {
    const Segments *segments = &example.lesson->segments;
    Network *slopes = &trainer->slopes.network;
    SegmentRun team = example_segments(example);
    network_read(&trainer->weights.network, trainer->pass, team, trainer->layers);
    Summary summary = {.seat = network_summarize(trainer->layers, team.count)};
    Layer total = {{0}};
    for (int i = 0; i < segments->robots; i++) {
        SegmentRun run = segments_of(segments, example.seat * segments->robots + i, 1);
        const Label *labels = example.lesson->labels + (run.items - segments->all.items);
        Layer own = learn_robot(trainer, run, labels, (int)(run.items - team.items), summary);
        add_layer(total.units, &own);
    }
    carry_summary(trainer, 1, &summary.seat, &total, trainer->first_slopes, team.count);
    for (int i = 0; i < team.count; i++) {
        pass_active(&trainer->first_slopes[i], &trainer->layers[i]);
        add_layer(slopes->input_bias, &trainer->first_slopes[i]);
        for (int input = 0; input < INPUT_COUNT; input++) {
            trainer->inputs[i][input] = (float)team.items[i].inputs[input] / INPUT_ONE;
        }
    }
    add_matrix_slopes(slopes->input, network_input_count(trainer->pass),
                      (const float *)trainer->inputs, INPUT_COUNT, trainer->first_slopes,
                      team.count);
}

/* One step of Adam. A batch far steeper than the usual is scaled down to it. */
static void descend(Trainer *trainer, float rate) {
    const float tiny = 0x1p-30F; /* keeps an unused weight's averages from becoming denormal */
    float steepness = tiny;
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        steepness += trainer->slopes.all[i] * trainer->slopes.all[i];
    }
    steepness = sqrtf(steepness);
    float limit = trainer->steepness > 0 ? 2 * trainer->steepness : steepness;
    float scale = steepness > limit ? limit / steepness : 1;
    trainer->steepness +=
        (scale * steepness - trainer->steepness) * (trainer->steepness > 0 ? 0.02F : 1);
    trainer->variance_bias *= 0.995F;
    trainer->variance_bias = trainer->variance_bias < tiny ? 0 : trainer->variance_bias;
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float slope = scale * trainer->slopes.all[i] + tiny;
        float *momentum = &trainer->momentum.all[i];
        float *variance = &trainer->variance.all[i];
        *momentum += 0.1F * (slope - *momentum);
        *variance += 0.005F * (slope * slope - *variance);
        float step = *momentum / (sqrtf(*variance / (1 - trainer->variance_bias)) + 0x1p-8F);
        trainer->weights.all[i] -=
            rate * (WEIGHT_PARTS * step + weight_decay * trainer->weights.all[i]);
    }
}

static void scatter(float *weights, int count, int inputs, Random *random) {
    float spread = WEIGHT_PARTS * sqrtf(3.0F / (float)inputs);
    for (int i = 0; i < count; i++) {
        weights[i] = spread * (float)(2 * random_unit(random) - 1);
    }
}

static void start_weights(Network *network, Random *random) {
    scatter((float *)network->input, FIRST_PASS_INPUTS * WIDTH, INPUT_COUNT, random);
    scatter((float *)network->context, 3 * WIDTH * WIDTH, 5 * WIDTH, random);
    scatter((float *)network->summary, 2 * WIDTH * WIDTH, 5 * WIDTH, random);
    for (int unit = 0; unit < WIDTH; unit++) {
        scatter(network->output[unit], STATE_COUNT, WIDTH, random);
        network->input_bias[unit] = network->context_bias[unit] = WEIGHT_PARTS / 4.0F;
    }
}

typedef ARRAY(Example) Examples;

static void descend_through(Trainer *trainer, Examples *examples, int epochs) {
    Random random = {(uint64_t)trainer->pass};
    if (trainer->pass == 0) {
        start_weights(&trainer->weights.network, &random);
    }
    prepare_batch(trainer);
    int count = (int)examples->count;
    for (int epoch = 0, batch = 0; epoch < epochs; epoch++) {
        trainer->loss = trainer->weight = 0;
        for (int i = 0; i < count; i++) {
            Example *drawn = &examples->items[i + random_below(&random, count - i)];
            Example example = *drawn;
            *drawn = examples->items[i];
            examples->items[i] = example;
            learn_seat(trainer, example);
            batch += example_segments(example).count;
            if (batch >= BATCH_SEGMENTS) {
                descend(trainer,
                        learning_rate * (1 - (float)(epoch * count + i) / (float)(epochs * count)));
                prepare_batch(trainer);
                batch = 0;
            }
        }
    }
}

/* Returns the most segments that any has, or -1 if memory runs out. */
static int list_examples(const Corpus *corpus, Examples *examples) {
    int most = 0;
    for (const Lesson *lesson = corpus->lessons; lesson < corpus->lessons + corpus->count;
         lesson++) {
        for (int seat = 0; seat < lesson->tracks.settings.seats; seat++) {
            Example example = {lesson, seat};
            most = max_int(most, example_segments(example).count);
            if (lesson->segments.needs_pass[seat] && !ARRAY_PUSH(examples, example)) {
                return -1;
            }
        }
    }
    return most;
}

bool train_network(const Corpus *corpus, int pass, int epochs, Network *network, double *loss,
                   Error *err) {
    Examples examples = {0};
    int most = list_examples(corpus, &examples);
    size_t room = (size_t)max_int(most, 1);
    Trainer trainer = {.pass = pass,
                       .weights.network = corpus->model->networks[0],
                       .variance_bias = 1,
                       .layers = calloc(room, sizeof(Layer)),
                       .first_slopes = calloc(room, sizeof(Layer)),
                       .second_slopes = calloc(room, sizeof(Layer)),
                       .contexts = calloc(room, sizeof(Context)),
                       .inputs = calloc(room, sizeof *trainer.inputs)};
    bool ok = most >= 0 && trainer.layers && trainer.first_slopes && trainer.second_slopes &&
              trainer.contexts && trainer.inputs;
    if (ok) {
        descend_through(&trainer, &examples, epochs);
        for (int i = 0; i < WEIGHT_COUNT; i++) {
            trainer.weights.all[i] = (float)lroundf(trainer.weights.all[i]);
        }
        *network = trainer.weights.network;
        *loss = trainer.loss / trainer.weight;
    }
    free(trainer.layers);
    free(trainer.first_slopes);
    free(trainer.second_slopes);
    free(trainer.contexts);
    free(trainer.inputs);
    ARRAY_DESTROY(&examples);
    return ok || FAIL_MEMORY(err);
}
