/* Transactions, which may nest. */
#include <assert.h>

#include "common/interrupt.h"
#include "schema/store/sql.h"

static bool run(Store *store, const char *sql, Error *err) {
    Query query = query_start(store, sql);
    return query_execute(&query, err);
}

static bool fail_rolled_back(const Store *store, Error *err) {
    return FAIL(err, "%s: an earlier failure undid this transaction", store->path);
}

/* Only the outermost level is a real transaction: savepoints would copy every page they touch. */
static bool begin(Store *store, bool is_write, Error *err) {
    assert(store->depth < MAX_LEVELS && (store->depth == 0 || store->is_write[0] || !is_write));
    /* Turning a read into a write fails at once when the file is busy, so lock it now. */
    bool ok = store->depth == 0
                  ? run(store, is_write ? "BEGIN IMMEDIATE" : "BEGIN", err)
                  : !is_write || !sqlite3_get_autocommit(store->db) || fail_rolled_back(store, err);
    if (ok && is_write && store->depth == 0) {
        /* Dying in mid-write would leave a journal beside the file, so Ctrl-C waits for the end. */
        interrupt_defer_begin();
    }
    if (ok) {
        store->is_write[store->depth++] = is_write;
    }
    return ok;
}

bool store_begin_read(Store *store, Error *err) {
    return begin(store, false, err);
}

bool store_begin_write(Store *store, Error *err) {
    return begin(store, true, err);
}

bool store_end(Store *store, bool ok, Error *err) {
    assert(store->depth > 0);
    bool is_write = store->is_write[--store->depth];
    if (store->depth > 0) {
        store->must_roll_back |= is_write && !ok;
        return ok;
    }
    if (ok && is_write) {
        ok = store->must_roll_back ? fail_rolled_back(store, err) : run(store, "COMMIT", err);
    }
    store->must_roll_back = false;
    /* SQLite may have rolled back already, as it does on a full disk. */
    if (!sqlite3_get_autocommit(store->db)) {
        Error ignored;
        run(store, "ROLLBACK", &ignored);
    }
    if (is_write) {
        interrupt_defer_end();
    }
    return ok;
}
