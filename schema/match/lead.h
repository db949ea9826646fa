/* Who was ahead, and when. Everything here needs only LOAD_SCORES. */
#pragma once

#include "schema/match/match.h"

enum { NO_SEAT = -1 };

/* Goes through the rounds in which a score changed. Start it as `{.match = match}`. */
typedef struct {
    const Match *match;
    size_t next;
    int round;
    int scores[MAX_SEATS]; /* after `round` */
} ScoreWalk;

/* False when no score changes again. */
bool score_walk_next(ScoreWalk *walk);
/* The best-scoring seat other than `seat`, which may be NO_SEAT; the first of equals.
 * NO_SEAT if there is no other. */
int score_walk_best_other(const ScoreWalk *walk, int seat);
/* The last round in which a score changed, or NO_ROUND. */
int score_last_round(const Match *match);
/* The seat's score after a round. */
int score_after(const Match *match, int seat, int round);
/* The inner cells that nobody has filled after a round. */
int score_unfilled_after(const Match *match, int round);

/* A seat goes ahead of all the others, and was not the last to be. Drawing level changes nothing.
 */
typedef struct {
    int round, seat, score;
    int previous_seat;           /* who led last; NO_SEAT for the match's first lead */
    int rival_seat, rival_score; /* the best of the others in that round */
} LeadChange;

typedef ARRAY(LeadChange) LeadChanges;

/* Appends them in time order. A match of one seat has none. */
bool lead_changes_find(const Match *match, LeadChanges *changes, Error *err);

/* How far a seat was behind the leader at its worst, and the first round in which it was. */
typedef struct {
    int points; /* 0 if it never trailed, and then the rest mean nothing */
    int round, score;
    int leader;
} Deficit;

Deficit lead_worst_deficit(const Match *match, int seat);
/* The round from which the seat stayed ahead of all others, or NO_ROUND if it did not end so. */
int lead_kept_from(const Match *match, int seat);
/* The same, for staying ahead of one rival. */
int lead_passed_for_good(const Match *match, int seat, int rival);
/* The seat's score less the rival's, after a round. */
int lead_margin(const Match *match, int seat, int rival, int round);
