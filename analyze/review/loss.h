/* Why a seat finished behind the winner: a finding, with no words.
 *
 * First comes the stretch in which the match was lost. Each way in which the seat spent its time
 * there is charged with what the winner scored at that time, less what it earned the seat. The
 * cause is the largest charge, unless one or two rectangles made most of the winner's points.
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
    bool was_in_reach; /* the seat could still have caught up, so the stretch runs to the end */
    const Rectangle *late_rectangle; /* as in DecidingStretch */
    int lead_before, gain; /* the winner's over the seat: as the stretch began, and in it */
    bool had_lead;         /* the seat did as the stretch began, and not a trifling one */
    SeatAccount own, theirs;
    Reason reasons[MAX_REASONS]; /* largest first; the first is the cause */
    int reason_count;
    int large_rectangles; /* of the winner's best, 1 or 2 if they are the cause; else 0 */
    bool is_partial;      /* the cause is under half of the gain, so that no one cause dominates */
    /* Later rounds, with ground enough left, in which the seat scored nothing. They may be none. */
    RoundStretch drought;
    bool could_still_win; /* the experiments show that it could have won in them */
    Reason drought_reason;
} Loss;

/* For a seat whose outcome is OUTCOME_LOSS. The experiments may be NULL, or of another seat. */
Loss loss_explain(const Facts *facts, int seat, const Experiments *experiments);

/* The first round that both the seat's present player and the winner's played. */
int loss_first_round(const Facts *facts, int seat, int winner);
