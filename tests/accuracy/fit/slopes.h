/* How the loss on some lessons changes with each weight of the networks, by backpropagation. */
#pragma once

#include "analyze/detect/network.h"
#include "tests/accuracy/fit/corpus.h"

/* A network's weights by output and then input, in blocks of one layer, to carry slopes back. */
typedef struct {
    Layer earlier[WIDTH], seat[WIDTH], robot[2][WIDTH], judge[3][WIDTH];
    Layer states[OUTPUT_WIDTH], roles[OUTPUT_WIDTH];
} Reversed;

/* Zeroed, it may be restarted or destroyed. */
typedef struct {
    Network networks[PASSES]; /* the slopes so far, as if each weight were in whole units */
    double loss, weight;      /* sums over the second network's segments */
    Reversed reversed[PASSES];
    ARRAY(Layer) room;
} Slopes;

/* Sets the slopes to zero. Call it whenever the model has changed. */
void slopes_restart(Slopes *slopes, const Model *model);
/* Judges the lesson, whose segments are cut. */
bool slopes_add_lesson(Slopes *slopes, const Model *model, Lesson *lesson, Error *err);
void slopes_destroy(Slopes *slopes);
