/* Keeping the playouts of a match's experiments, as a cache. */
#pragma once

#include "schema/match/playout.h"
#include "schema/store/store.h"

typedef struct {
    const Match *match; /* from this store */
    int seat;
    uint64_t terms; /* a hash of all else that the results depend on */
} ExperimentKey;

/* Fills an empty list by stand-in, round and seed. It stays empty if nothing is kept under this
 * key, or if what is kept is damaged. */
bool store_load_playouts(Store *store, const ExperimentKey *key, Playouts *playouts, Error *err);

/* Replaces what was kept for the seat, as store_write_cache does. They are in the order above. */
void store_keep_playouts(Store *store, const ExperimentKey *key, const Playouts *playouts);
