/* Finding matches in the store. */
#pragma once

#include "schema/store/store.h"

typedef ARRAY(int64_t) MatchIds;

/* An open database and the ids chosen from it: in the order named, each once. */
typedef struct {
    Store *store;
    MatchIds ids;
} Selection;

/* A NULL or false field narrows nothing. */
typedef struct {
    const char *tournament;
    const char *player;
    const char *against; /* in another seat than the player's */
    const Shapes *shapes;
    bool without_branches; /* and without saved trials, unless `tournament` names them */
} Filter;

/* Appends, in rising order, the ids from `first` to `last` that pass the filter. */
bool store_search(Store *store, const Filter *filter, int64_t first, int64_t last, MatchIds *ids,
                  Error *err);
/* Fails if the database is empty. */
bool store_last_id(Store *store, int64_t *id, Error *err);

/* Each fails, suggesting the nearest name, unless the store knows this one. */
bool store_check_tournament(Store *store, const char *name, Error *err);
bool store_check_player(Store *store, const char *name, Error *err);
