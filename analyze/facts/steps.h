/* What each robot's move in each round served. Episodes settle some of it beforehand, and the
 * replay the rest. Every robot-round has exactly one use, so the uses add up to the whole. */
#pragma once

#include "analyze/facts/paint_history.h"
#include "analyze/facts/round_stretch.h"
#include "schema/match/episode.h"

/* Where two fit, the later one holds. */
typedef enum {
    STEP_TRAVEL,       /* none of the others */
    STEP_COVERED,      /* an opponent painted over the cell, long after */
    STEP_RETRACE,      /* it stepped on a cell that had its paint already */
    STEP_PAINTED_OVER, /* an opponent that was not chasing it soon painted over the cell */
    STEP_ON_EDGE,      /* in a long run along the edge of the board */
    STEP_FOLLOWED,     /* it had a chaser after it */
    STEP_ON_FILLED,    /* it stood on a filled cell, which takes no paint */
    STEP_BLOCKED,      /* on a lap of an outline that ran over a filled cell */
    STEP_EVADE,        /* in an evade episode, with a chaser after it */
    STEP_ERASED,       /* its chaser painted over the cell, or blanked it */
    STEP_CUT,          /* it painted an outline that an opponent cut */
    STEP_STOLEN,       /* it painted an outline that an opponent closed */
    STEP_CHASE,        /* in a chase or a prowl, even one that stole an outline */
    STEP_LOOP,         /* in a loop episode */
    STEP_LOOP_CUT,     /* the same, round an outline that opponents kept cutting */
    STEP_LOOP_CHASED,  /* in a loop, with a chaser after it */
    STEP_SCORED,       /* it painted a cell of an outline that scored */
    STEP_LOOP_CHASING, /* in a loop, while chasing */
    STEP_STOP,         /* in a stop episode */
    STEP_COUNTER_STOP, /* in a counter-stop, with a chaser after it */
    STEP_STANDOFF,     /* in a stop, beside its stopped target */
    STEP_USE_COUNT
} StepUse;

/* Zeroed, it may be destroyed. */
typedef struct {
    const Match *match;
    uint8_t *uses; /* a StepUse for each of the match's moves, in their order */
} Steps;

/* Marks what the episodes settle. Destroy the steps whatever this returns. */
bool steps_init(Steps *steps, const Match *match, const Episodes *episodes, Error *err);
void steps_destroy(Steps *steps);

/* The round is from 1. */
static inline uint8_t *steps_at(const Steps *steps, Stroke stroke) {
    size_t robots = (size_t)settings_all_robots(&steps->match->settings);
    return &steps->uses[(size_t)(stroke.round - 1) * robots + (size_t)stroke.robot];
}

/* A placement is no move, so it counts as travel, and takes no mark. */
static inline StepUse steps_use(const Steps *steps, Stroke stroke) {
    return stroke.round < 1 ? STEP_TRAVEL : *steps_at(steps, stroke);
}

/* True if the step had an earlier use than this one, and so took it. */
static inline bool steps_mark(Steps *steps, Stroke stroke, StepUse use) {
    bool is_new = stroke.round >= 1 && *steps_at(steps, stroke) < use;
    if (is_new) {
        *steps_at(steps, stroke) = (uint8_t)use;
    }
    return is_new;
}

/* Adds the seat's robot-rounds in the stretch to the counts. */
void steps_count(const Steps *steps, int seat, RoundStretch stretch, int counts[STEP_USE_COUNT]);
