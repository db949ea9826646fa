/* Where every robot was in every round, and who led: all that the detectors see of a match. */
#pragma once

#include "schema/match/match.h"

/* Directions are 0 to 3, clockwise from north. */
enum { DIRECTIONS = 4, STEP_STAYED = DIRECTIONS, STEP_BLOCKED /* by a wall */ };

/* One robot's round. Round 0 is its placement, and counts as staying. */
typedef struct {
    unsigned x : 10, y : 10; /* after the move */
    unsigned move : 3;       /* a direction, STEP_STAYED or STEP_BLOCKED */
    unsigned is_halted : 1;  /* the round is part of a stop */
} Step;

typedef struct {
    Settings settings;
    int rounds;
    int last_answered[MAX_SEATS]; /* the last round that the seat played before any fault */
    int steps_taken[MAX_SEATS];   /* moves that went somewhere */
    uint8_t *leaders; /* after each round: the seat that is ahead of all, or MAX_SEATS */
    Step *steps;      /* by robot index, then round from 0 */
} Trails;

/* Destroy the trails whatever this returns. */
bool trails_init(Trails *trails, const Match *match, Error *err);
void trails_destroy(Trails *trails);

/* A robot's steps, by round. */
static inline const Step *trail_of(const Trails *trails, int robot) {
    return trails->steps + (size_t)robot * ((size_t)trails->rounds + 1);
}

static inline int trails_seat(const Trails *trails, int robot) {
    return robot / trails->settings.robots;
}

static inline bool step_moved(Step step) {
    return step.move < DIRECTIONS;
}

/* The moves that went somewhere, in the rounds from `first` to `last`. */
static inline int trail_count_steps(const Step *trail, int first, int last) {
    int steps = 0;
    for (int round = first; round <= last; round++) {
        steps += step_moved(trail[round]);
    }
    return steps;
}

/* The last round, up to `limit`, in which the robot is as halted or not as in `first`. */
static inline int trail_end_of_run(const Step *trail, int first, int limit) {
    int last = first;
    while (last < limit && trail[last + 1].is_halted == trail[first].is_halted) {
        last++;
    }
    return last;
}

static inline Point step_point(Step step) {
    return point_at(step.x, step.y);
}

static inline int step_distance(Step a, Step b) {
    return abs((int)a.x - (int)b.x) + abs((int)a.y - (int)b.y);
}

/* Between two robots, after this round. */
static inline int trails_distance(const Trails *trails, int a, int b, int round) {
    return step_distance(trail_of(trails, a)[round], trail_of(trails, b)[round]);
}
