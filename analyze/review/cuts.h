/* For outlines.c alone: finds the outlines that were cut, as a match is replayed.
 *
 * There are two ways to see a cut. A seat that finishes the outline regardless closes it in a game
 * of its own, played beside the real one without the other seats. A seat that gives up is seen at
 * the cut itself, by following its paint away from that cell. */
#pragma once

#include "analyze/review/outlines.h"
#include "replay/engine/game.h"

enum { CUTS_KEPT = 8 };

typedef struct {
    const Match *match;
    const Phases *phases; /* by seat */
    Game solos[MAX_SEATS];
    int *changed_in;  /* by cell: the round in which it last changed */
    uint16_t *denied; /* by cell: a bit for each seat whose cut outline lay around it */
    int counts[MAX_SEATS];
    Cut largest[MAX_SEATS][CUTS_KEPT]; /* in no order */
} CutFinder;

/* Destroy the finder whatever this returns. */
bool cut_finder_init(CutFinder *finder, const Match *match, const Phases *phases, Error *err);
void cut_finder_destroy(CutFinder *finder);

/* Call it after every round from 0. */
void cut_finder_watch(CutFinder *finder, const Game *game);
/* Sets the fields about cuts, from the game after its last round. */
void cut_finder_report(const CutFinder *finder, const Game *game, SeatOutlines *seats);
