/* Matches that continue others: a longer copy of an interrupted match, and a branch. */
#pragma once

#include "schema/store/search.h"

/* True if `start` is an interrupted record of `whole`: the same as far as it goes.
 * Both need LOAD_PLAY. */
bool match_is_start_of(const Match *start, const Match *whole);

/* Appends the ids of matches outside tournaments that might be a start of this one or, if it is
 * itself interrupted, might continue it. */
bool lineage_find_candidates(Store *store, const Match *match, MatchIds *ids, Error *err);

/* Stores a match that has no id, in place of another. It gets a new id, and inherits those of the
 * other's branches that it agrees with. */
bool lineage_replace(Store *store, int64_t old_id, Match *match, Error *err);

/* Gives a branch that has no parent this one, if they agree up to the branch's round. */
bool lineage_link(Store *store, int64_t branch, int64_t parent, Error *err);
