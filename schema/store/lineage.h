/* Matches that stand for or continue others: a sound copy of a damaged match, a longer copy of an
 * interrupted one, and a branch. */
#pragma once

#include "schema/store/store.h"

/* True if `start` is an interrupted record of `whole`: the same as far as it goes.
 * Both need LOAD_PLAY. */
bool match_is_start_of(const Match *start, const Match *whole);

/* Each of these three looks among the matches outside tournaments, and sets *id to 0 if there is
 * no such match. Call them in a write transaction, with a match that has LOAD_PLAY. */

/* A damaged match that was once this one. */
bool lineage_find_damaged(Store *store, const Match *match, int64_t *id, Error *err);
/* A sound, interrupted record of this one. */
bool lineage_find_start(Store *store, const Match *match, int64_t *id, Error *err);
/* A sound match of which this one is an interrupted record. */
bool lineage_find_continuation(Store *store, const Match *match, int64_t *id, Error *err);

/* Stores a match that has no id, in place of another. If the other was once the same match, it
 * takes over the id and the branches. Otherwise it gets a new id, and inherits those of the other's
 * branches that it agrees with. */
bool lineage_replace(Store *store, int64_t old_id, Match *match, Error *err);

/* Gives a branch that has no parent this one, if they agree up to the branch's round. */
bool lineage_link(Store *store, int64_t branch, int64_t parent, Error *err);
