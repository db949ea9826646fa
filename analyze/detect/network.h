/* The two networks that give each segment's chances of each state. In each, one layer reads a
 * segment. A second judges it from that, from the segments before and after it, and from the whole
 * robot and the whole seat, so that a step is judged by the habits of the bot that took it. The
 * second network reads what the first judged, and the relations between robots that follow from it.
 *
 * All arithmetic is IEEE 754's, in a fixed order, so the result is the same on every machine. */
#pragma once

#include "analyze/detect/segments.h"

/* Sets the chances and the role odds of every seat. */
bool networks_run(const Model *model, const Tracks *tracks, Segments *segments, Error *err);

/* Base 2, and good to four digits. libm's differ from one C library to the next. */
float portable_exp2(float x);
float portable_log2(float x);

static inline float chance_from_odds(float bits) {
    return 1 / (1 + portable_exp2(-bits));
}

/* The rest is the layers one by one, which fitting needs too. */

/* The outputs for a segment are the odds of each inferred state against plain play, and of its aim.
 * Those for a seat are the odds of each trait. */
enum { OUTPUT_AIM = STATE_COUNT - STATE_CHASE };

typedef struct {
    float units[WIDTH];
} Layer;

typedef struct {
    Layer own, before, after;
} Context;

typedef struct {
    float inputs[READ_WIDTH];
} Reading;

/* The share of the context that a unit keeps from one segment to the next. */
static inline float network_memory(int unit) {
    return unit < WIDTH / 2 ? SHORT_MEMORY / 100.0F : LONG_MEMORY / 100.0F;
}

/* The part of its sum that a summary of this many segments takes. */
static inline float network_evidence(int count) {
    return (float)MAX_EVIDENCE / (float)(MAX_EVIDENCE + count);
}

/* A unit that is off has this value. At 0, a fading context would become denormal, and slow. */
#define UNIT_OFF 0x1p-20F

/* Element (i, j) is at values[i * row + j * column]. */
typedef struct {
    const float *values;
    size_t row, column;
} Matrix;

/* Adds to `count` layers the product of the factors and `inner` rows of WIDTH. */
void layers_multiply(Layer *sums, int count, Matrix factors, const float *rows, int inner);

/* What the network of a pass reads. `judged` is the first network's second layer. */
void network_gather(int pass, SegmentRun run, const Layer *judged, Reading *readings);
/* On a logarithmic scale, so that what is rare still shows, and a ratio is a difference. */
Layer network_summarize(const Layer *layers, int count);
/* For all of one robot's segments. */
void network_add_context(const Layer *layers, int count, Context *contexts);

/* One network's layers for one seat. The arrays are by segment of the seat. */
typedef struct {
    const Layer *earlier; /* `judged` from the first pass */
    Layer *read, *judged; /* the latter may be `earlier` */
    Context *contexts;    /* room for any one robot's */
    Layer summary, seat;
} SeatLayers;

void network_judge_seat(const Model *model, int pass, Segments *segments, int seat,
                        SeatLayers *layers);
