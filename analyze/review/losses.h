/* Why a seat finished behind the winner. docs/review.md gives the test for each cause. */
#pragma once

#include "analyze/review/facts.h"

/* The first that fits is the cause. */
typedef enum {
    LOSS_FAULT,
    LOSS_OVERTAKEN,
    LOSS_STOLEN,
    LOSS_HALTED,
    LOSS_CHASED,
    LOSS_IDLE_CHASE,
    LOSS_CUT,
    LOSS_BIG_RECTANGLE,
    LOSS_OUTBUILT,
    LOSS_CAUSE_COUNT
} LossCause;

/* As JSON spells it, such as "big-rectangle". */
const char *loss_cause_name(LossCause cause);
/* A phrase about the loser, such as "followers took its outlines". */
const char *loss_cause_phrase(LossCause cause);

typedef struct {
    LossCause cause;
    int seat, winner;
    int margin;      /* the winner's score less the seat's; not always positive after a fault */
    int round;       /* where the cause shows best */
    int began_round; /* where it set in: at most `round` */
} Loss;

/* For a seat whose outcome is OUTCOME_LOSS. */
Loss loss_explain(const Facts *facts, int seat);
