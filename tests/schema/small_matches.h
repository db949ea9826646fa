/* Matches of one robot that cost next to nothing to make. */
#pragma once

#include "schema/store/store.h"

/* An interrupted match with no seed, and a round for each letter. The caller destroys it. */
Match small_match(const char *player, const char *moves);
/* Stores one in a slot of the tournament, or with NULL in none. */
int64_t save_small_match(Store *store, const char *player, const char *moves,
                         const char *tournament, int64_t slot);
