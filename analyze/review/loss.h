/* Why a seat finished behind the winner: a finding, with no words.
 *
 * First comes the stretch in which the match was lost. Each way in which the seat spent its time
 * there is charged with what the winner scored at that time, less what it earned the seat. The
 * cause is the largest charge, unless one or two rectangles decided the match.
 * docs/review.md explains each. */
#pragma once

#include "analyze/experiments/chances.h"
#include "analyze/review/loss_parts.h"

enum { MAX_REASONS = 3 };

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
    bool had_lead;         /* the seat did as the stretch began, and not a trifling one */
    SeatAccount own, theirs;
    double step_charges[STEP_USE_COUNT]; /* what the winner earned during the seat's steps */
    Reason reasons[MAX_REASONS];         /* largest first; the first is the cause */
    int reason_count;
    bool is_partial; /* the cause is under half of the gain, so that no one cause dominates */
    /* Later rounds, with ground enough left, that the seat mostly wasted. They may be none. */
    RoundStretch later;
    Reason later_reason;
    bool was_in_reach;    /* it could have caught up, so wasting them is part of why it lost */
    bool could_still_win; /* mason could have, and the seat scored nothing in them */
} Loss;

/* For a seat whose outcome is OUTCOME_LOSS. The experiments may be NULL, or of another seat. */
Loss loss_explain(const Facts *facts, int seat, const Experiments *experiments);

/* What the winner's best one or two rectangles of the stretch scored. */
static inline int loss_large_points(const Loss *loss, int count) {
    return points_of(loss->theirs.largest) +
           (count > 1 ? points_of(loss->theirs.second_largest) : 0);
}

/* The winner got most of what was stolen from the seat in the stretch. */
static inline bool loss_winner_stole_most(const Loss *loss) {
    return 2 * loss->theirs.stolen_from[loss->seat] > loss->own.points_lost;
}

/* The first round that both the seat's present player and the winner's played. */
int loss_first_round(const Facts *facts, int seat, int winner);
