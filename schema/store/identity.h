/* Whether a match is stored already. Two matches are the same when their settings, seed, names,
 * start positions, moves and faults all agree. */
#pragma once

#include "schema/store/store.h"

typedef enum {
    SAME_PLAY,         /* wherever it was played */
    SAME_PLAY_AND_SLOT /* and in the same slot of the same tournament, or both in none */
} Sameness;

/* The same settings, names and start positions, and the same moves as far as `start` goes.
 * Faults are not compared. Both need LOAD_PLAY. */
bool match_begins_with(const Match *whole, const Match *start);
/* Both need their starts and moves (LOAD_PLAY). */
bool match_is_same(const Match *a, const Match *b, Sameness sameness);

/* Sets *id to the first sound copy of the match in the store, or to 0. To add the match if there
 * is none, ask and save inside one write transaction. */
bool store_find_same(Store *store, const Match *match, Sameness sameness, int64_t *id, Error *err);
