#include "schema/store/tournaments.h"

#include <inttypes.h>

#include "common/number.h"
#include "schema/store/sql.h"

bool tournament_register(Store *store, const char *tournament, Error *err) {
    Query query = query_start(store, "INSERT OR IGNORE INTO tournament_records (name) VALUES (?)");
    query_bind_text(&query, tournament);
    return query_execute(&query, err);
}

bool tournament_find_occupant(Store *store, const char *tournament, int64_t slot,
                              Occupant *occupant, Error *err) {
    Query query =
        query_start(store, "SELECT match_id, ending != 'interrupted', rounds"
                           " FROM match_records"
                           " WHERE slot = ?2 AND tournament_id = " TOURNAMENT_NAMED("?1"));
    query_bind_text(&query, tournament);
    query_bind_int(&query, slot);
    *occupant = (Occupant){.rounds = NO_ROUND};
    if (query_next(&query)) {
        occupant->id = query_int64(&query);
        occupant->is_finished = query_int(&query);
        occupant->rounds = query_int(&query);
    }
    return query_finish(&query, err);
}

bool occupant_check(Store *store, Occupant *occupant, Error *err) {
    bool is_sound = true;
    bool ok = occupant->id == 0 || store_check_sound(store, occupant->id, &is_sound, err);
    occupant->is_damaged = !is_sound;
    return ok;
}

/* Reads a batch at a time, so that writers get their turn. */
static bool drop_damaged(Store *store, SlotResults *results, Error *err) {
    enum { BATCH_MATCHES = 256 };
    size_t kept = 0;
    bool ok = true;
    for (size_t next = 0; ok && next < results->count;) {
        if (!store_begin_read(store, err)) {
            return false;
        }
        for (int i = 0; ok && i < BATCH_MATCHES && next < results->count; i++) {
            SlotResult result = results->items[next++];
            bool is_sound = false;
            ok = store_check_sound(store, result.id, &is_sound, err);
            if (is_sound) {
                results->items[kept++] = result;
            } else if (ok) {
                observer_warn(store->observer,
                              "match %" PRId64 " is damaged, so it counts as not played",
                              result.id);
            }
        }
        ok = store_end(store, ok, err);
    }
    results->count = kept;
    return ok;
}

bool tournament_list_finished(Store *store, const char *tournament, const char *player,
                              SlotResults *results, Error *err) {
    Query query =
        query_start(store, "SELECT slot, match_id, CASE WHEN ?2 IS NOT NULL THEN"
                           " (SELECT rank FROM seat_records"
                           "  WHERE match_id = m.match_id AND player = ?2) END"
                           " FROM match_records m WHERE ending != 'interrupted'"
                           " AND tournament_id = " TOURNAMENT_NAMED("?1") " ORDER BY slot");
    query_bind_text(&query, tournament);
    query_bind_text(&query, player);
    bool ok = true;
    while (ok && query_next(&query)) {
        SlotResult result;
        result.slot = query_int64(&query);
        result.id = query_int64(&query);
        result.rank = query_real(&query);
        ok = ARRAY_PUSH(results, result) || FAIL_MEMORY(err);
    }
    return query_finish(&query, err) && ok && drop_damaged(store, results, err);
}

static int compare_slots(const void *a, const void *b) {
    return COMPARE(((const SlotResult *)a)->slot, ((const SlotResult *)b)->slot);
}

const SlotResult *slot_results_find(const SlotResults *results, int64_t slot) {
    SlotResult wanted = {.slot = slot};
    return results->count > 0
               ? bsearch(&wanted, results->items, results->count, sizeof wanted, compare_slots)
               : NULL;
}

bool tournament_count_repeats(Store *store, const char *tournament, int64_t *repeats,
                              int64_t *finished, Error *err) {
    Query query = query_start(store, "SELECT count(*) - count(DISTINCT fingerprint), count(*)"
                                     " FROM match_records WHERE ending != 'interrupted'"
                                     " AND tournament_id = " TOURNAMENT_NAMED("?"));
    query_bind_text(&query, tournament);
    if (query_next(&query)) {
        *repeats = query_int64(&query);
        *finished = query_int64(&query);
    }
    return query_finish(&query, err);
}

bool tournament_list_names(Store *store, NameIndex *names, Error *err) {
    Query query = query_start(store, "SELECT name FROM tournament_records ORDER BY tournament_id");
    bool ok = true;
    while (ok && query_next(&query)) {
        const char *name = query_text(&query);
        int number = 0;
        ok = !name || name_index_add(names, name, &number, err);
    }
    return query_finish(&query, err) && ok;
}
