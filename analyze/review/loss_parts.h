/* The parts into which a loss is split, which steps belong to each, and an example of each. */
#pragma once

#include "analyze/facts/whereabouts.h"

typedef enum {
    LOSS_FAULT,
    LOSS_INHERITED,
    LOSS_OUTBUILT,
    LOSS_STOLEN,
    LOSS_OTHERS_ROBBED,
    LOSS_STOPPED,
    LOSS_CHASED,
    LOSS_ESCAPED,
    LOSS_STANDOFF,
    LOSS_CUT,
    LOSS_LOOP,
    LOSS_TRAVEL,
    /* These are no parts, but say more closely what a part was. */
    LOSS_OVERTAKEN,
    LOSS_IDLE_CHASE,
    LOSS_WRONG_TARGET,
    LOSS_CUT_LOOP,
    LOSS_BIG_RECTANGLE,
    LOSS_CAUSE_COUNT
} LossCause;

/* As JSON spells it, such as "big-rectangle". */
const char *loss_cause_name(LossCause cause);

/* The part of a loss to which such steps of this account are charged. */
LossCause loss_part_of_step(const SeatAccount *account, StepUse use);

/* The kind of the seat's routes, if one fits most of the rounds; else PHASE_KIND_COUNT. */
PhaseKind loss_find_pattern(const Facts *facts, int seat, RoundStretch rounds);

/* A sweep or a grid builds by walking, so its walks and its small rectangles are one fault. */
static inline bool loss_builds_by_walking(PhaseKind pattern) {
    return pattern == PHASE_ARMY_SWEEP || pattern == PHASE_GRID;
}

/* One reason for a loss, and what shows it best. It borrows from the facts. */
typedef struct {
    LossCause cause;
    double share;         /* of the winner's gain, by estimate; 0 for large rectangles */
    int large_rectangles; /* 1 or 2 if it is that many of the winner's best; else 0 */
    StepUse use;          /* the commonest of the steps that are charged to it */
    bool is_mixed;        /* those cost too little to stand for the rest */
    PhaseKind pattern;    /* of the seat's routes; PHASE_KIND_COUNT if there is no main one */
    bool crosses_filled;  /* a poor pattern does, in a good part of its steps */
    bool is_covered;      /* opponents painted over a third of its new paint */
    int round;            /* of the example, which is at most one of the rest */
    const Rectangle *rectangle;
    const Cut *cut;
    const CutLoop *cut_loop;
    const Episode *episode;
    Waste walk;
} Reason;

/* It is a sweep or a grid that yields little. */
static inline bool reason_is_poor_pattern(const Reason *reason) {
    return reason->cause == LOSS_TRAVEL && loss_builds_by_walking(reason->pattern);
}

/* What one part of the seat's loss consisted of in those rounds. Its share is left at 0. The
 * charges are by StepUse, and NULL if every step counts the same. */
Reason loss_describe_part(const Facts *facts, int seat, LossCause part, RoundStretch rounds,
                          const double *charges);
