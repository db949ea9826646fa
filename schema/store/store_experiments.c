#include "schema/store/store_experiments.h"

#include "common/hash.h"
#include "schema/match/lead.h"
#include "schema/store/store_parts.h"

enum { PLAYOUT_COLUMNS = 8 };

typedef struct {
    int values[PLAYOUT_COLUMNS];
} PlayoutRow;

static PlayoutRow row_of(const Playout *playout) {
    return (PlayoutRow){{(int)playout->stand_in, playout->round, playout->seed, playout->score,
                         playout->rival_score, playout->seats_ahead, playout->is_complete,
                         playout->is_same_for_all}};
}

static int64_t checksum(const ExperimentKey *key, const Playouts *playouts) {
    uint64_t hash = hash_integer(key->terms, key->seat);
    for (size_t i = 0; i < playouts->count; i++) {
        PlayoutRow row = row_of(&playouts->items[i]);
        for (int column = 0; column < PLAYOUT_COLUMNS; column++) {
            hash = hash_integer(hash, row.values[column]);
        }
    }
    return (int64_t)hash;
}

bool store_load_playouts(Store *store, const ExperimentKey *key, Playouts *playouts, Error *err) {
    Query query = query_start(
        store, "SELECT checksum, stand_in, round, seed, score, rival_score, seats_ahead, "
               "is_complete, is_same_for_all "
               "FROM experiment_records JOIN playout_records USING (match_id, seat) "
               "WHERE match_id = ? AND seat = ? ORDER BY stand_in, round, seed");
    query_bind_int(&query, key->match->id);
    query_bind_int(&query, key->seat);
    int64_t kept_checksum = 0;
    bool has_memory = true;
    while (has_memory && query_next(&query)) {
        kept_checksum = query_int64(&query);
        Playout playout = {.stand_in = (StandIn)query_int(&query)};
        playout.round = query_int(&query);
        playout.seed = query_int(&query);
        playout.score = query_int(&query);
        playout.rival_score = query_int(&query);
        playout.seats_ahead = query_int(&query);
        playout.is_complete = query_int(&query) != 0;
        playout.is_same_for_all = query_int(&query) != 0;
        has_memory = ARRAY_PUSH(playouts, playout);
    }
    if (kept_checksum != checksum(key, playouts)) {
        playouts->count = 0;
    }
    return query_finish(&query, err) && (has_memory || FAIL_MEMORY(err));
}

/* NO_SEAT stands for every seat. */
static bool forget_seat(Store *store, int64_t id, int seat, Error *err) {
    static const char playouts[] =
        "DELETE FROM playout_records WHERE match_id = ?1 AND ?2 IN (seat, -1)";
    static const char experiments[] =
        "DELETE FROM experiment_records WHERE match_id = ?1 AND ?2 IN (seat, -1)";
    return sql_run_for_pair(store, playouts, id, seat, err) &&
           sql_run_for_pair(store, experiments, id, seat, err);
}

bool experiments_forget(Store *store, int64_t id, Error *err) {
    return forget_seat(store, id, NO_SEAT, err);
}

typedef struct {
    const ExperimentKey *key;
    const Playouts *playouts;
} Keeping;

/* If the match has since been deleted or has grown, each statement inserts nothing. */
static bool write_playouts(Store *store, const void *context, Error *err) {
    const ExperimentKey *key = ((const Keeping *)context)->key;
    const Playouts *playouts = ((const Keeping *)context)->playouts;
    if (!forget_seat(store, key->match->id, key->seat, err)) {
        return false;
    }
    Query query = query_start(store, "INSERT INTO experiment_records SELECT match_id, ?, ? "
                                     "FROM match_records WHERE match_id = ? AND rounds = ?");
    query_bind_int(&query, key->seat);
    query_bind_int(&query, checksum(key, playouts));
    query_bind_int(&query, key->match->id);
    query_bind_int(&query, key->match->rounds);
    if (!query_execute(&query, err)) {
        return false;
    }
    query = query_start(store,
                        "INSERT INTO playout_records SELECT match_id, seat, ?, ?, ?, ?, ?, ?, ?, ? "
                        "FROM experiment_records WHERE match_id = ? AND seat = ?");
    for (size_t i = 0; i < playouts->count; i++) {
        PlayoutRow row = row_of(&playouts->items[i]);
        for (int column = 0; column < PLAYOUT_COLUMNS; column++) {
            query_bind_int(&query, row.values[column]);
        }
        query_bind_int(&query, key->match->id);
        query_bind_int(&query, key->seat);
        query_run(&query);
    }
    return query_finish(&query, err);
}

void store_keep_playouts(Store *store, const ExperimentKey *key, const Playouts *playouts) {
    store_write_cache(store, "experiment", write_playouts, &(Keeping){key, playouts});
}
