#include "schema/store/search.h"

#include <inttypes.h>
#include <string.h>

#include "common/text.h"
#include "schema/store/sql.h"
#include "schema/store/tournament_config.h"

static bool has_shape(const Shapes *shapes, Shape shape) {
    for (size_t i = 0; i < shapes->count; i++) {
        if (shape_equal(shapes->items[i], shape)) {
            return true;
        }
    }
    return false;
}

#define SEARCH(ids)                                                                                \
    "SELECT match_id, robots, seats, size FROM match_records m WHERE " ids                         \
    " AND (?3 IS NULL OR tournament_id = (SELECT tournament_id FROM tournament_records WHERE "     \
    "name = ?3))"                                                                                  \
    " AND (?4 IS NULL OR EXISTS (SELECT 1 FROM seat_records"                                       \
    "      WHERE match_id = m.match_id AND player = ?4))"                                          \
    " AND (?5 IS NULL OR (SELECT count(*) FROM seat_records"                                       \
    "      WHERE match_id = m.match_id AND player = ?5) > (?4 IS ?5))"                             \
    " AND NOT (?6 AND branch_round IS NOT NULL)"                                                   \
    " AND NOT (?6 AND ?3 IS NULL AND " HOLDS_TRIALS("m.tournament_id") ") ORDER BY match_id"

/* Ids may be named by the thousand, and stale statistics can turn a range into a scan. */
static const char search_one[] = SEARCH("match_id = ?1");
static const char search_range[] = SEARCH("match_id BETWEEN ?1 AND ?2");

/* A damaged id would hide one match and might count another twice. */
static bool fail_out_of_order(const Store *store, int64_t previous, Error *err) {
    return FAIL(err,
                "%s is damaged near match %" PRId64
                "; 'rect record merge' can copy its sound matches into a new file",
                store->path, previous);
}

bool store_search(Store *store, const Filter *filter, int64_t first, int64_t last, MatchIds *ids,
                  Error *err) {
    Query query = query_start(store, first == last ? search_one : search_range);
    query_bind_int(&query, first);
    query_bind_int(&query, last);
    query_bind_text(&query, filter->tournament);
    query_bind_text(&query, filter->player);
    query_bind_text(&query, filter->against);
    query_bind_int(&query, filter->without_branches);
    bool ok = true;
    for (int64_t previous = first - 1; ok && query_next(&query);) {
        int64_t id = query_int64(&query);
        ok = id > previous || fail_out_of_order(store, previous, err);
        previous = id;
        Shape shape;
        shape.robots = query_int(&query);
        shape.seats = query_int(&query);
        shape.size = query_int(&query);
        if (ok && (!filter->shapes || has_shape(filter->shapes, shape))) {
            ok = ARRAY_PUSH(ids, id) || FAIL_MEMORY(err);
        }
    }
    return query_finish(&query, err) && ok;
}

bool store_last_id(Store *store, int64_t *id, Error *err) {
    Query query = query_start(store, "SELECT max(match_id) FROM match_records");
    *id = query_next(&query) ? query_int64(&query) : 0;
    return query_finish(&query, err) && (*id > 0 || FAIL(err, "%s holds no match", store->path));
}

static bool check_name(Store *store, const char *sql, const char *what, const char *name,
                       Error *err) {
    Query query = query_start(store, sql);
    Suggestion suggestion = {.typed = name};
    bool is_known = false;
    while (!is_known && query_next(&query)) {
        const char *candidate = query_text(&query);
        if (candidate) {
            is_known = strcmp(candidate, name) == 0;
            suggestion_offer(&suggestion, candidate);
        }
    }
    return query_finish(&query, err) && (is_known || FAIL(err, "there is no %s '%s' in %s%s", what,
                                                          name, store->path, suggestion.hint));
}

bool store_check_tournament(Store *store, const char *name, Error *err) {
    return check_name(store, "SELECT name FROM tournament_records", "tournament", name, err);
}

bool store_check_player(Store *store, const char *name, Error *err) {
    return check_name(store, "SELECT DISTINCT player FROM seat_records", "player", name, err);
}
