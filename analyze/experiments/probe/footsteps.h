/* The cells that a robot has lately walked. */
#pragma once

#include <string.h>

#include "record/players/parts/steering.h"

/* The widest gap at which a probe follows, or measures. */
enum { MAX_GAP = 12 };

/* Zeroed is empty. */
typedef struct {
    Point cells[MAX_GAP + 1]; /* newest first; staying adds none */
    int count;
    int still_rounds;
} Footsteps;

static inline void footsteps_add(Footsteps *steps, Point at) {
    if (steps->count > 0 && point_equal(steps->cells[0], at)) {
        steps->still_rounds++;
        return;
    }
    memmove(steps->cells + 1, steps->cells, MAX_GAP * sizeof *steps->cells);
    steps->cells[0] = at;
    steps->count = min_int(steps->count + 1, MAX_GAP + 1);
    steps->still_rounds = 0;
}

/* Where it was this many steps ago, or as long ago as is known. */
static inline Point footsteps_back(const Footsteps *steps, int back) {
    return steps->cells[min_int(back, steps->count - 1)];
}

/* The step that took it there. */
static inline char footsteps_heading(const Footsteps *steps, int back) {
    return steer_towards(footsteps_back(steps, back + 1), footsteps_back(steps, back));
}
