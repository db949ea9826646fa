/* All that the model sees of a match: where each robot went and what ground it found there, from
 * one replay. Stops and loops are exact, so they are found here.
 *
 * Time runs in ticks. A tick is a round, except that a long standstill of all the robots is cut
 * short. Tick 0 is the placement. Robots are indexes: seat * settings.robots + robot. */
#pragma once

#include "analyze/detect/lanes.h"
#include "analyze/detect/model.h"
#include "analyze/facts/paint_history.h"

/* Directions are 0 to 3, clockwise from north. */
enum { DIRECTIONS = 4, STEP_STAYED = DIRECTIONS };

enum {
    STEP_BLOCKED = 1 << 0, /* it stayed because a wall was in its way */
    STEP_IN_STOP = 1 << 1,
    STEP_IN_LOOP = 1 << 2,
    STEP_CLOSES = 1 << 3, /* its paint closed a rectangle */
    STEP_BUILDS =
        1 << 4, /* its paint became part of a closed outline, or it loops round open ground */
    STEP_TURNS = 1 << 5, /* it moved, and not the way that it last did */
    STEP_REVERSES = 1 << 6,
    STEP_RETAKES = 1 << 7, /* it took back a cell that its seat had lost */
    STEP_LOSES = 1 << 8,   /* an opponent painted over its fresh trail */
    STEP_ON_FILLED = 1 << 9,
    STEP_ON_OWN_PAINT = 1 << 10,
    STEP_ON_OTHERS_PAINT = 1 << 11,
    STEP_SETTLED = 1 << 12, /* it is past the first MIN_EPISODE ticks of a stop */
    STEP_ROBBED = 1 << 13,  /* an opponent closed an outline that it had drawn */
    STEP_VISITED = 1 << 14  /* an opponent is within REACH of its stop; set by pairing_run */
};

/* One robot's steps, by tick. Each array may be read from -MAX_LAG to LANES past the last tick.
 * There the first four repeat the nearest tick. The last two are set by pairing_run. */
typedef struct {
    int16_t *x, *y;        /* after the move */
    int16_t *move;         /* a direction, or STEP_STAYED */
    int16_t *flags;        /* STEP_... */
    int16_t *trail;        /* the robot whose trail it stepped on, or NO_ROBOT */
    int16_t *painted_over; /* the opponent whose cell it took, or NO_ROBOT */
    int16_t *partner;
    int16_t *nearest; /* opponent on its shortlist */
} Track;

enum { TRACK_ARRAYS = sizeof(Track) / sizeof(int16_t *) };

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
    int16_t *steps;                /* see track_of */
    size_t stride;
    ARRAY(TrackLoop) loops;
    ARRAY(StolenOutline) stolen;
} Tracks;

/* Destroy the tracks whatever this returns. */
bool tracks_init(Tracks *tracks, const Match *match, Error *err);
void tracks_destroy(Tracks *tracks);

static inline Track track_of(const Tracks *tracks, int robot) {
    size_t n = tracks->stride;
    int16_t *x = tracks->steps + (size_t)robot * TRACK_ARRAYS * n + MAX_LAG;
    return (Track){x, x + n, x + 2 * n, x + 3 * n, x + 4 * n, x + 5 * n, x + 6 * n, x + 7 * n};
}

static inline int tracks_seat(const Tracks *tracks, int robot) {
    return robot / tracks->settings.robots;
}

static inline int tracks_first_round(const Tracks *tracks, int tick) {
    return tracks->last_rounds[tick - 1] + 1;
}

static inline int track_distance(Track a, Track b, int tick) {
    return abs(a.x[tick] - b.x[tick]) + abs(a.y[tick] - b.y[tick]);
}

static inline int tracks_distance(const Tracks *tracks, int a, int b, int tick) {
    return track_distance(track_of(tracks, a), track_of(tracks, b), tick);
}

static inline bool track_moved(Track track, int tick) {
    return track.move[tick] != STEP_STAYED;
}

static inline bool track_has(Track track, int tick, int flags) {
    return (track.flags[tick] & flags) != 0;
}

/* The last tick, up to `limit`, in which these flags are as they are in `first`. */
static inline int track_end_of_run(Track track, int flags, int first, int limit) {
    int last = first;
    while (last < limit && ((track.flags[last + 1] ^ track.flags[first]) & flags) == 0) {
        last++;
    }
    return last;
}

/* One robot's steps in LANES ticks, and where another robot is as each begins. */
typedef struct {
    Lanes move, flags;
    Lanes facing_x, facing_y; /* north, if it stays */
    Lanes east, south, distance;
    Lanes ahead, aside; /* the latter is to its right */
} Bearings;

static inline Lanes lanes_facing_x(Lanes move) {
    return (move == 3) - (move == 1);
}

static inline Lanes lanes_facing_y(Lanes move) {
    return (move == 0) - (move == 2);
}

static inline Bearings track_bearings(Track track, Track other, int first) {
    Bearings b = {.move = lanes_at(track.move + first), .flags = lanes_at(track.flags + first)};
    b.facing_x = lanes_facing_x(b.move);
    b.facing_y = lanes_facing_y(b.move & 3);
    b.east = lanes_at(other.x + first - 1) - lanes_at(track.x + first - 1);
    b.south = lanes_at(other.y + first - 1) - lanes_at(track.y + first - 1);
    b.distance = lanes_abs(b.east) + lanes_abs(b.south);
    b.ahead = b.east * b.facing_x + b.south * b.facing_y;
    b.aside = b.south * b.facing_x - b.east * b.facing_y;
    return b;
}
