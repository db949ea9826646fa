/* For schema/ alone: writing and reading the parts of a match. All run inside a transaction. */
#pragma once

#include "schema/store/sql.h"

/* See the key of `tracks` in sql/1/matches.sql. */
enum { TRACK_KEYS_PER_MATCH = 100000000 };

/* The writers add what lies after match->stored_rounds, which is NO_ROUND for a new match. */
bool store_moves_save(Store *store, const Match *match, Error *err);
bool store_scores_save(Store *store, const Match *match, Error *err);
bool store_seat_details_save(Store *store, const Match *match, Error *err);
bool store_bot_logs_save(Store *store, const Match *match, Error *err);

/* Writes a match that has no id under this one, in place of whatever is there. */
bool store_overwrite(Store *store, int64_t id, Match *match, Error *err);

/* The readers fail when there is nothing sound to return, and note lesser damage in `damage`. */
bool store_moves_load(Store *store, Match *match, Damage *damage, Error *err);
bool store_scores_load(Store *store, Match *match, Error *err);
bool store_seat_details_load(Store *store, Match *match, Error *err);
bool store_bot_logs_load(Store *store, Match *match, Error *err);

/* Removes the blocks of moves that change as a match grows past `round`; with NO_ROUND, all. */
bool store_moves_forget_after(Store *store, int64_t id, int round, Error *err);
/* Removes whatever the detectors found in the match. */
bool analysis_forget(Store *store, int64_t id, Error *err);
/* Removes the match's kept playouts. */
bool experiments_forget(Store *store, int64_t id, Error *err);
