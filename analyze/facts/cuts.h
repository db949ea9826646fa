/* Finds the outlines that were cut, as a match is replayed, and marks the steps that drew them.
 *
 * There are two ways to see a cut. A seat that finishes the outline regardless closes it in a game
 * of its own, played beside the real one without the other seats. A seat that gives up is seen at
 * the cut itself, by following its paint away from that cell. */
#pragma once

#include "analyze/facts/steps.h"

/* An outline that was a few cells from scoring when an opponent's robot broke it. */
typedef struct {
    Box outline;
    int seat;
    int worth; /* the unfilled cells inside when it was finished, or else when it was cut */
    int lost;  /* those of them that its seat never filled */
    int round;
    int drawn_until; /* the round in which the seat finished it regardless, or else `round` */
    Point at;
    int cutter_seat, cutter_robot;
} Cut;

typedef ARRAY(Cut) Cuts;

enum { CUTS_KEPT = 8 }; /* a seat */

typedef struct {
    Steps *steps;
    Game solos[MAX_SEATS];
    Stroke *visits; /* by cell, then seat: its last robot there, in a round one too high */
    Cut largest[MAX_SEATS][CUTS_KEPT]; /* in no order */
    int owned[MAX_SEATS][CUTS_KEPT];   /* the cells inside that the seat had filled by then */
} CutFinder;

/* Destroy the finder whatever this returns. */
bool cut_finder_init(CutFinder *finder, Steps *steps, Error *err);
void cut_finder_destroy(CutFinder *finder);

/* Call it after every round from 0. One in which nothing moved or changed may be left out. */
void cut_finder_watch(CutFinder *finder, const Game *game);
/* Of the rounds watched so far. Its round is NO_ROUND if the seat has never been there. */
Stroke cut_finder_last_visit(const CutFinder *finder, const Game *game, int seat, Point at);
/* Appends the cuts that cost something, from the game after its last round. */
bool cut_finder_report(const CutFinder *finder, const Game *game, Cuts *cuts, Error *err);
