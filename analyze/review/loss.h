/* Why a seat finished behind the winner: a finding, with no words.
 *
 * First comes the stretch in which the match was lost. What the winner gained in it is then split
 * into parts that add up: points stolen, points for each step on an outline, and steps that went
 * on something else. The cause is the largest part. docs/review.md explains each. */
#pragma once

#include "analyze/experiments/chances.h"
#include "analyze/facts/facts.h"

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

/* Rounds after the deciding stretch, with ground enough left to catch up, in which the seat scored
 * no more and mostly stood still, looped, chased or travelled. With no rounds, there were none. */
typedef struct {
    RoundStretch rounds;
    TimeUse use;
    int percent;      /* of its robot-rounds */
    bool is_decisive; /* the experiments show that it could still have won in them */
} Deadlock;

enum { MAX_LESSER_CAUSES = 2 };

/* It borrows from the facts. */
typedef struct {
    LossCause cause;
    int seat, winner;
    int margin;        /* the winner's score less the seat's; not always positive after a fault */
    int settled_round; /* or NO_ROUND */
    int round;         /* where the cause shows best; never after it was settled */

    /* The rest is empty for LOSS_FAULT and LOSS_INHERITED. */
    RoundStretch stretch;
    const Rectangle *late_rectangle; /* as in DecidingStretch */
    int lead_before, gain; /* the winner's over the seat: as the stretch began, and in it */
    SeatAccount own, theirs;
    double parts[LOSS_CAUSE_COUNT];      /* they add up to `gain` */
    int points;                          /* the cause's part */
    LossCause part;                      /* the largest */
    LossCause lesser[MAX_LESSER_CAUSES]; /* the next largest parts, if they matter too */
    int lesser_count;
    bool has_large_rectangle; /* the winner's best is half of the gain, but not the cause */
    bool is_exact;            /* the cause's points were counted, and not priced */
    bool is_partial;          /* they are under half of the gain, so that no one cause dominates */
    const Rectangle *rectangle; /* these four show the cause best; each may be NULL */
    const Cut *cut;
    const CutLoop *cut_loop;
    const Episode *episode;
    Deadlock deadlock;
} Loss;

/* For a seat whose outcome is OUTCOME_LOSS. The experiments may be NULL, or of another seat. */
Loss loss_explain(const Facts *facts, int seat, const Experiments *experiments);

/* The first round that both the seat's present player and the winner's played. */
int loss_first_round(const Facts *facts, int seat, int winner);

/* Whether its cause already says that the seat's time went on this. */
bool loss_names_time_use(const Loss *loss, TimeUse use);
