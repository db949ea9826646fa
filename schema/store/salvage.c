#include "schema/store/salvage.h"

#include "common/number.h"
#include "schema/store/store_parts.h"

static bool add_ids(Store *store, const char *sql, MatchIds *ids, Error *err) {
    Query query = query_start(store, sql);
    bool ok = true;
    while (ok && query_next(&query)) {
        int64_t id = query_int64(&query);
        ok = id <= 0 || ARRAY_PUSH(ids, id) || FAIL_MEMORY(err);
    }
    return query_finish(&query, err) && ok;
}

bool salvage_list_ids(Store *store, MatchIds *ids, Error *err) {
    /* Sorting by the other column is what makes SQLite read the index. */
    static const char from_table[] = "SELECT match_id FROM match_records NOT INDEXED";
    static const char from_index[] = "SELECT match_id FROM match_records ORDER BY identity";
    bool has_table = add_ids(store, from_table, ids, err);
    if ((!has_table && err->is_system) ||
        (!add_ids(store, from_index, ids, err) && (!has_table || err->is_system))) {
        return false;
    }
    ARRAY_SORT(ids, compare_int64);
    size_t kept = 0;
    for (size_t i = 0; i < ids->count; i++) {
        if (kept == 0 || ids->items[i] != ids->items[kept - 1]) {
            ids->items[kept++] = ids->items[i];
        }
    }
    ids->count = kept;
    return true;
}

typedef struct {
    const char *read_forwards, *read_backwards, *insert;
    int64_t keys_per_match; /* what its first column is divided by to give the id; 0 for all rows */
} MatchTable;

#define READ(table, order) "SELECT * FROM " table " ORDER BY 1 " order
#define INSERT(table, values) "INSERT OR IGNORE INTO " table " VALUES (" values ")"
#define STATEMENTS(table, values) READ(table, "ASC"), READ(table, "DESC"), INSERT(table, values)

static const MatchTable tables[] = {
    {STATEMENTS("tournament_records", "?,?"), 0},
    {STATEMENTS("match_records", "?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?"), 1},
    {STATEMENTS("seat_records", "?,?,?,?,?,?,?,?,?"), 1},
    {STATEMENTS("seat_details", "?,?,?,?,?,?,?,?,?"), 1},
    {STATEMENTS("tracks", "?,?,?,?"), TRACK_KEYS_PER_MATCH},
    {STATEMENTS("score_runs", "?,?,?,?,?,?"), 1},
    {STATEMENTS("checkpoints", "?,?"), 1},
    {STATEMENTS("bot_logs", "?,?,?,?,?,?,?,?"), 1},
    {STATEMENTS("note_records", "?,?,?,?"), 1},
};

static bool is_wanted(const MatchTable *table, int64_t key, const MatchIds *ids) {
    int64_t id = table->keys_per_match ? key / table->keys_per_match : 0;
    return table->keys_per_match == 0 ||
           bsearch(&id, ids->items, ids->count, sizeof id, compare_int64);
}

static bool copy_rows(Store *store, const MatchTable *table, const char *read, const MatchIds *ids,
                      Store *copy, Error *err) {
    Query from = query_start(store, read);
    Query to = query_start(copy, table->insert);
    while (query_next(&from)) {
        if (is_wanted(table, query_int64(&from), ids)) {
            query_bind_row(&to, &from);
            query_run(&to);
        }
    }
    bool is_read = query_finish(&from, err);
    return query_finish(&to, err) && is_read;
}

/* A walk ends at a page or row that cannot be read, so then it starts again from the far end. */
static bool copy_table(Store *store, const MatchTable *table, const MatchIds *ids, Store *copy,
                       Error *err) {
    return copy_rows(store, table, table->read_forwards, ids, copy, err) ||
           (!err->is_system &&
            (copy_rows(store, table, table->read_backwards, ids, copy, err) || !err->is_system));
}

Store *salvage_matches(Store *store, const MatchIds *ids, Error *err) {
    /* A file with no name is SQLite's own, and goes when it is closed. */
    Store *copy = sql_connect("", store->path, SQLITE_OPEN_CREATE, err);
    bool ok = copy && store_begin_write(copy, err);
    if (ok) {
        for (int i = 0; ok && i < COUNT_OF(tables); i++) {
            ok = copy_table(store, &tables[i], ids, copy, err);
        }
        ok = store_end(copy, ok, err);
    }
    if (!ok) {
        sql_disconnect(copy);
        return NULL;
    }
    return copy;
}
