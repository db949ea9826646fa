/* All the numbers of the behaviour model: a few set by hand, and the table that `./run fit` makes
 * from labelled matches. Both are in the detector's version, so a change to either makes stored
 * analyses stale. docs/development/detector.md explains the model. */
#pragma once

#include <stdint.h>

#include "schema/match/episode.h"
#include "schema/match/role.h"

/* Distances are Manhattan, in cells. The first three numbers are the behaviours' definitions. */
/* clang-format off */
#define HAND_SET_NUMBERS(X) \
    X(MIN_EPISODE, 3)        /* rounds */ \
    X(MIN_LOOP, 12)          /* rounds */ \
    X(MIN_LAPS, 3)           /* of a loop's route */ \
    X(MAX_IDLE_ROUNDS, 16)   /* in which no robot moves; any more count as one */ \
    X(MAX_LAG, 4)            /* rounds by which a chaser's aim may be out of date */ \
    X(TRAIL_ROUNDS, 12)      /* for which a cell is part of its last visitor's trail */ \
    X(REACH, 2)              /* the distance at which a chaser has reached its target */ \
    X(NEAR, 4)               /* the distance at which it may be noticed */ \
    X(SHORTLIST_LENGTH, 5)   /* opponents tried as a robot's partner, for eight rounds */ \
    X(STRAY_COST, 3)         /* cells by which a step away sets an opponent back on that list */ \
    X(SWITCH_COST, 128)      /* of a change of partner, in 16ths of a bit */ \
    X(MAX_DISTANCE_COST, 12) /* a round with a partner costs a 16th for each cell, up to this */ \
    X(MIN_SEGMENT, 4)        /* rounds before a turn ends a segment */ \
    X(MAX_SEGMENT, 8)        /* rounds, but in a long stop or loop */ \
    X(MIN_PACING, 75)        /* percent of a loop's steps that turn back, above which it only paces */ \
    X(MAX_ARRIVALS, 4)       /* stopped opponents that a robot may be prowling around at once */ \
    X(NEAREST_WEIGHT, 50)    /* percent; the weight of arriving at the nearest, if it is not the partner */ \
    X(SHORT_MEMORY, 50)      /* percent of the context that half the units keep a segment... */ \
    X(LONG_MEMORY, 88)       /* ...and that the other half keep */ \
    X(MAX_EVIDENCE, 256)     /* segments, at which the weight of a robot's or seat's play levels off */ \
    X(MIN_SUSPICION, 10)     /* percent chance of pursuit that earns a seat the second pass */ \
    X(MIN_ROLE_CHANCE, 33)   /* percent; a role that is less likely is supposed as if it were this */ \
    X(MIN_CHASER_CHANCE, 55) /* percent, to call a seat a chaser, on which the other roles rest */ \
    X(MIN_ANSWER_CHANCE, 40) /* percent, for those */ \
    X(TRANSITION_WEIGHT, 40) /* percent; the chances already reflect much of a segment's context */
/* clang-format on */

#define DECLARE_NUMBER(name, value) name = (value),
enum { HAND_SET_NUMBERS(DECLARE_NUMBER) };
enum { SIGHT = 2 * NEAR }; /* the distance beyond which a chaser is never what a robot answers */

/* Raise it whenever a change to the code changes what is found. A test says when. */
enum { DETECTOR_REVISION = 5 };

/* What a robot is doing. The first four are plain play, and give no episode. */
typedef enum {
    STATE_BUILD, /* painting an outline that will close */
    STATE_TRAVEL,
    STATE_LOOP,
    STATE_REST,
    STATE_CHASE,
    STATE_STANDOFF,
    STATE_PROWL,
    STATE_COUNTER_STOP,
    STATE_EVADE,
    STATE_COUNT
} State;

enum {
    STEP_CASES = 3 * 2 * 5 * 9 * 9, /* see pairing_cases */
    WIDTH = 32,                     /* units in a layer */
    READ_WIDTH = 64,                /* what a network reads of a segment */
    OUTPUT_WIDTH = 8,               /* see network.h */
    PASSES = 2,
    CLUE_COUNT = 17 /* see guesses.h */
};

/* What is judged of a seat: each Role, and whether anyone chased it. */
enum { TRAIT_CHASED = ROLE_COUNT, TRAIT_COUNT };

/* Weights are whole numbers of this part of 1, so that the table holds them exactly. */
enum { WEIGHT_PARTS = 128 };

/* Each matrix is by input, then output. Its last row is the bias. */
typedef struct {
    float read[READ_WIDTH + 1][WIDTH];
    float seat[WIDTH + 1][WIDTH];      /* from all that was read of the seat */
    float robot[2 * WIDTH + 1][WIDTH]; /* from all of the robot, and the above; the next's bias */
    float judge[3 * WIDTH][WIDTH];     /* from a segment, those before it and those after it */
    float states[WIDTH + 1][OUTPUT_WIDTH];
    float roles[WIDTH + 1][OUTPUT_WIDTH];
} Network;

/* Odds and chances are in bits: their logarithms to base 2. */
typedef struct {
    float step_costs[STEP_CASES]; /* how unlike a chaser's each step is, in whole 8ths of a bit */
    Network networks[PASSES];
    float transitions[STATE_COUNT][STATE_COUNT]; /* how much likelier one state makes the next */
    float episode_odds[EPISODE_KIND_COUNT][CLUE_COUNT];
    float role_odds[TRAIT_COUNT][CLUE_COUNT];
} Model;

extern const Model fitted_model;
