#include "analyze/detect/network.h"

#include <math.h>
#include <string.h>

float portable_exp2(float x) {
    enum { LIMIT = 40, FLOAT_BIAS = 127, FLOAT_FRACTION_BITS = 23 };
    x = x < -LIMIT ? -LIMIT : x > LIMIT ? LIMIT : x;
    int whole = (int)(x + LIMIT) - LIMIT;
    float part = x - (float)whole;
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

/* Four floats that are added and multiplied side by side. */
typedef float Vector __attribute__((vector_size(4 * sizeof(float))));

static inline void add_rows(float *sums, int width, const float *rows, const float *factors,
                            size_t stride, int count) {
    Vector totals[WIDTH / 4];
    memcpy(totals, sums, (size_t)width * sizeof(float));
    for (int i = 0; i < count; i++, factors += stride) {
        for (int j = 0; j < width / 4; j++, rows += 4) {
            Vector row;
            memcpy(&row, rows, sizeof row);
            totals[j] += row * *factors;
        }
    }
    memcpy(sums, totals, (size_t)width * sizeof(float));
}

void layer_add_rows(Layer *sums, const float *rows, const float *factors, size_t stride,
                    int count) {
    add_rows(sums->units, WIDTH, rows, factors, stride, count);
}

static void activate(Layer *layer) {
    for (int unit = 0; unit < WIDTH; unit++) {
        float value = layer->units[unit] / WEIGHT_PARTS;
        layer->units[unit] = value > UNIT_OFF ? value : UNIT_OFF;
    }
}

void network_read(const Network *network, int pass, SegmentRun run, Layer *layers) {
    for (int i = 0; i < run.count; i++) {
        float inputs[INPUT_COUNT];
        for (int j = 0; j < INPUT_COUNT; j++) {
            inputs[j] = (float)run.items[i].inputs[j] / INPUT_ONE;
        }
        memcpy(&layers[i], network->input_bias, sizeof(Layer));
        layer_add_rows(&layers[i], (const float *)network->input, inputs, 1,
                       network_input_count(pass));
        activate(&layers[i]);
    }
}

Layer network_summarize(const Layer *layers, int count) {
    Layer summary = {{0}};
    for (int i = 0; i < count; i++) {
        for (int unit = 0; unit < WIDTH; unit++) {
            summary.units[unit] += layers[i].units[unit];
        }
    }
    for (int unit = 0; unit < WIDTH; unit++) {
        summary.units[unit] = sqrtf(summary.units[unit] / (float)(count + 1));
    }
    return summary;
}

static void fade(Layer *restrict context, const Layer *restrict latest) {
    for (int unit = 0; unit < WIDTH; unit++) {
        float memory = network_memory(unit);
        context->units[unit] = memory * context->units[unit] + (1 - memory) * latest->units[unit];
    }
}

void network_add_context(const Layer *layers, int count, Context *contexts) {
    Layer before = {{0}};
    Layer after = {{0}};
    for (int i = 0, back = count - 1; i < count; i++, back--) {
        contexts[i].own = layers[i];
        contexts[i].before = before;
        contexts[back].after = after;
        fade(&before, &layers[i]);
        fade(&after, &layers[back]);
    }
}

Layer network_bias(const Network *network, const Summary *summary) {
    Layer bias;
    memcpy(&bias, network->context_bias, sizeof bias);
    layer_add_rows(&bias, (const float *)network->summary, (const float *)summary, 1, 2 * WIDTH);
    return bias;
}

Layer network_judge(const Network *network, const Layer *bias, const Context *context,
                    Segment *segment) {
    Layer layer = *bias;
    layer_add_rows(&layer, (const float *)network->context, (const float *)context, 1, 3 * WIDTH);
    activate(&layer);
    float scores[OUTPUT_WIDTH];
    memcpy(scores, network->output_bias, sizeof scores);
    add_rows(scores, OUTPUT_WIDTH, (const float *)network->output, layer.units, 1, WIDTH);
    float plain = scores[segment->plain_state];
    for (int state = 0; state < OUTPUT_WIDTH; state++) {
        scores[state] = portable_exp2((scores[state] - plain) / WEIGHT_PARTS);
    }
    float total = 0;
    for (int state = 0; state < STATE_COUNT; state++) {
        scores[state] *= (float)(segment->allowed >> state & 1);
        total += scores[state];
    }
    for (int state = 0; state < STATE_COUNT; state++) {
        segment->chances[state] = scores[state] / total;
    }
    return layer;
}

typedef struct {
    ARRAY(Layer) layers;     /* for a seat */
    ARRAY(Context) contexts; /* for a robot */
} Scratch;

static bool run_seat(const Network *network, int pass, const Segments *segments, int seat,
                     Scratch *scratch) {
    int robots = segments->robots;
    SegmentRun team = segments_of(segments, seat * robots, robots);
    if (!ARRAY_RESERVE(&scratch->layers, (size_t)team.count + 1)) {
        return false;
    }
    network_read(network, pass, team, scratch->layers.items);
    Summary summary = {.seat = network_summarize(scratch->layers.items, team.count)};
    for (int robot = seat * robots; robot < (seat + 1) * robots; robot++) {
        SegmentRun run = segments_of(segments, robot, 1);
        if (!ARRAY_RESERVE(&scratch->contexts, (size_t)run.count + 1)) {
            return false;
        }
        const Layer *layers = scratch->layers.items + (run.items - team.items);
        summary.robot = network_summarize(layers, run.count);
        Layer bias = network_bias(network, &summary);
        network_add_context(layers, run.count, scratch->contexts.items);
        for (int i = 0; i < run.count; i++) {
            network_judge(network, &bias, &scratch->contexts.items[i], &run.items[i]);
        }
    }
    return true;
}

bool network_run(const Model *model, int pass, Segments *segments, Error *err) {
    Scratch scratch = {0};
    bool ok = true;
    for (int seat = 0; ok && seat < MAX_SEATS; seat++) {
        ok = !segments->needs_pass[seat] ||
             run_seat(&model->networks[pass], pass, segments, seat, &scratch);
    }
    ARRAY_DESTROY(&scratch.layers);
    ARRAY_DESTROY(&scratch.contexts);
    return ok || FAIL_MEMORY(err);
}
