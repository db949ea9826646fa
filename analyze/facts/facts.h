/* Everything that a review or a profile knows about one match, before any of it is judged or put
 * in words. All of it is counted, from one pass over the replay and from the episodes. */
#pragma once

#include "analyze/facts/conduct.h"
#include "analyze/facts/outlines.h"
#include "analyze/facts/phases.h"
#include "schema/store/store_analyses.h"

/* Where robot-rounds go, as users are told: each is a few kinds of StepUse. */
typedef enum {
    TIME_SCORED,
    TIME_CUT_OR_STOLEN,
    TIME_TRAVEL,
    TIME_CHASING,
    TIME_STOPPED,
    TIME_LOOP,
    TIME_USE_COUNT
} TimeUse;

/* As JSON spells it, such as "cut_or_stolen". */
const char *time_use_name(TimeUse use);
/* For a heading, such as "cut or stolen". */
const char *time_use_label(TimeUse use);
/* To follow "spent 40% of their time", such as "on outlines that scored". */
const char *time_use_phrase(TimeUse use);

/* They add up to the score. */
typedef struct {
    int own, stolen;
    int inherited; /* scored before the player took the seat over in a branch */
} Points;

/* One seat's points and time in one stretch. Its rectangles are borrowed from the facts. */
typedef struct {
    Points points;
    int stolen_from[MAX_SEATS];
    int owed_to[MAX_SEATS];          /* the part of that from rectangles that owe their victim */
    int points_lost;                 /* that others stole from it */
    int own_rectangles;              /* those that it drew itself */
    const Rectangle *largest;        /* of its own, or NULL */
    const Rectangle *second_largest; /* the next, or NULL */
    int robot_rounds;
    int steps[STEP_USE_COUNT]; /* these add up to robot_rounds, */
    int time[TIME_USE_COUNT];  /* and so do these */
} SeatAccount;

static inline int points_of(const Rectangle *rectangle) {
    return rectangle ? rectangle->points : 0;
}

static inline int account_points(const SeatAccount *account) {
    return account->points.own + account->points.stolen;
}

/* The robot-rounds that went on opponents, standoffs and loops around them included. */
static inline int account_pursuit(const SeatAccount *account) {
    const int *steps = account->steps;
    return steps[STEP_CHASE] + steps[STEP_LOOP_CHASING] + steps[STEP_STANDOFF];
}

/* Over the rounds in which its present player had the seat. */
typedef struct {
    RoundStretch rounds;
    Points points;
    double time[TIME_USE_COUNT]; /* shares that sum to 1, or all 0 if there were no such rounds */
    RoundStretch team_stop;      /* the longest, in the whole match */
    Phases phases;
} SeatFacts;

/* Borrows the match and the analysis. Zeroed, it may be destroyed. */
typedef struct {
    const Match *match;
    const Analysis *analysis;
    int order[MAX_SEATS]; /* the seats from first to last */
    SeatFacts seats[MAX_SEATS];
    Rectangles rectangles;
    Cuts cuts;
    CutLoops cut_loops;
    Steps steps;
    RoundStretch standstill; /* the longest */
} Facts;

/* The match needs LOAD_PLAY. Destroy the facts whatever this returns. */
bool facts_gather(Facts *facts, const Match *match, const Analysis *analysis, Error *err);
void facts_destroy(Facts *facts);

SeatAccount facts_account(const Facts *facts, int seat, RoundStretch stretch);
/* The seat's score as the stretch begins. */
int facts_score_before(const Facts *facts, int seat, RoundStretch stretch);
/* By how much the seat leads the other as a round begins. */
int facts_lead_before(const Facts *facts, int seat, int other, int round);

/* These look within a stretch, and give NULL if there is none. Victim or thief may be NO_SEAT for
 * any. */
const Rectangle *facts_largest_theft(const Facts *facts, int victim, int thief,
                                     RoundStretch stretch);
const Cut *facts_worst_cut(const Facts *facts, int seat, RoundStretch stretch);
const CutLoop *facts_longest_cut_loop(const Facts *facts, int seat, RoundStretch stretch);

/* Splits `whole`, such as 100, in the ratio of the shares, into parts that add up to it. */
void time_round_shares(const double shares[TIME_USE_COUNT], int whole, int parts[TIME_USE_COUNT]);
