/* All that the model sees of a match: where each robot went and what ground it found there, from
 * one replay. Stops and loops are exact, so they are found here.
 *
 * Time runs in ticks. A tick is a round, except that a long standstill of all the robots is cut
 * short. Tick 0 is the placement. Robots are indexes: seat * settings.robots + robot. */
#pragma once

#include "analyze/detect/model.h"
#include "analyze/facts/paint_history.h"

/* Directions are 0 to 3, clockwise from north. */
enum { DIRECTIONS = 4, STEP_STAYED = DIRECTIONS };

enum {
    STEP_BLOCKED = 1 << 0, /* it stayed because a wall was in its way */
    STEP_IN_STOP = 1 << 1,
    STEP_IN_LOOP = 1 << 2,
    STEP_CLOSES = 1 << 3, /* its paint closed a rectangle */
    STEP_BUILDS = 1 << 4, /* its paint became part of a closed outline */
    STEP_TURNS = 1 << 5,  /* it moved, and not the way that it last did */
    STEP_REVERSES = 1 << 6,
    STEP_RETAKES = 1 << 7, /* it took back a cell that its seat had lost */
    STEP_VISITED = 1 << 8  /* an opponent is within REACH; set by pairing_run */
};

/* One robot's tick. */
typedef struct {
    Point at; /* after the move */
    uint16_t flags;
    uint8_t move;         /* a direction, or STEP_STAYED */
    Cell ground;          /* what `at` held before the move */
    int16_t trail;        /* the robot whose trail it stepped on, or NO_ROBOT */
    int16_t painted_over; /* the opponent whose cell it took, or NO_ROBOT */
    int16_t partner;      /* set by pairing_run */
    int16_t nearest;      /* the nearest opponent on its shortlist; set by pairing_run */
    uint8_t cost;         /* of the step as one after `partner`; set by pairing_run */
} Step;

typedef struct {
    Theft theft;
    int points;
} StolenOutline;

typedef struct {
    int first, last; /* ticks */
    int robot;
} TrackLoop;

/* Zeroed, it may be destroyed. */
typedef struct {
    Settings settings;
    int rounds, ticks;
    int last_answered[MAX_SEATS];  /* the last round that the seat played before any fault */
    int answered_ticks[MAX_SEATS]; /* the tick that holds that round */
    int *last_rounds;              /* by tick: the last round that it stands for */
    uint8_t *leaders;              /* by tick: the seat that is ahead of all, or MAX_SEATS */
    Step *steps;                   /* see track_of */
    size_t stride;
    ARRAY(TrackLoop) loops;
    ARRAY(StolenOutline) stolen;
} Tracks;

/* Destroy the tracks whatever this returns. */
bool tracks_init(Tracks *tracks, const Match *match, Error *err);
void tracks_destroy(Tracks *tracks);

/* A robot's steps, by tick. It may be read from -MAX_LAG, which is as tick 0, to one past the last
 * tick, which is a copy of that. */
static inline Step *track_of(const Tracks *tracks, int robot) {
    return tracks->steps + (size_t)robot * tracks->stride + MAX_LAG;
}

static inline int tracks_seat(const Tracks *tracks, int robot) {
    return robot / tracks->settings.robots;
}

static inline int tracks_first_round(const Tracks *tracks, int tick) {
    return tracks->last_rounds[tick - 1] + 1;
}

static inline int tracks_distance(const Tracks *tracks, int a, int b, int tick) {
    return point_distance(track_of(tracks, a)[tick].at, track_of(tracks, b)[tick].at);
}

static inline bool step_moved(const Step *step) {
    return step->move != STEP_STAYED;
}

static inline bool step_has(const Step *step, int flag) {
    return (step->flags & flag) != 0;
}

/* The last tick, up to `limit`, in which these flags are as they are in `first`. */
static inline int track_end_of_run(const Step *track, int flags, int first, int limit) {
    int last = first;
    while (last < limit && ((track[last + 1].flags ^ track[first].flags) & flags) == 0) {
        last++;
    }
    return last;
}
