/* The network that gives a segment's chances of each state. Its first layer reads one segment. Its
 * second reads that layer for the segment, for those before and after it, for the whole robot and
 * for the whole seat, so that a step is judged by the habits of the bot that took it.
 *
 * All arithmetic is IEEE 754's, in a fixed order, so the result is the same on every machine. */
#pragma once

#include "analyze/detect/segments.h"

/* Sets the chances of every seat that needs the pass. Pass 0 is the first. */
bool network_run(const Model *model, int pass, Segments *segments, Error *err);

/* Base 2, and good to four digits. libm's differ from one C library to the next. */
float portable_exp2(float x);
float portable_log2(float x);

/* The rest is the layers one by one, which fitting needs too. */

typedef struct {
    float units[WIDTH];
} Layer;

typedef struct {
    Layer own, before, after;
} Context;

typedef struct {
    Layer robot, seat;
} Summary;

static inline int network_input_count(int pass) {
    return pass == 0 ? FIRST_PASS_INPUTS : INPUT_COUNT;
}

/* The share of the context that a unit keeps from one segment to the next. */
static inline float network_memory(int unit) {
    return unit < WIDTH / 2 ? SHORT_MEMORY / 100.0F : LONG_MEMORY / 100.0F;
}

/* A unit that is off has this value. At 0, a fading context would become denormal, and slow. */
#define UNIT_OFF 0x1p-20F

/* Adds to `sums` each of `count` rows times its factor. The factors are `stride` floats apart. */
void layer_add_rows(Layer *sums, const float *rows, const float *factors, size_t stride, int count);

void network_read(const Network *network, int pass, SegmentRun run, Layer *layers);
/* The root of the mean, so that what is rare still shows. */
Layer network_summarize(const Layer *layers, int count);
/* For all of one robot's segments. */
void network_add_context(const Layer *layers, int count, Context *contexts);
Layer network_bias(const Network *network, const Summary *summary);
/* Sets the segment's chances, and returns the second layer. */
Layer network_judge(const Network *network, const Layer *bias, const Context *context,
                    Segment *segment);
