/* Transactions, which may nest, and waiting for other programs' locks. */
#include "schema/store/store_transaction.h"

#include <assert.h>
#include <unistd.h>

#include "common/clock.h"
#include "common/interrupt.h"
#include "schema/store/migrations.h"
#include "schema/store/sql.h"

/* In microseconds. */
enum {
    MAX_WAIT = 60000000,
    MAX_WAIT_INTERRUPTED = 1000000, /* to save what there is after Ctrl-C */
    MAX_SILENT_WAIT = 1000000,
    /* SQLite's own handler backs off to long sleeps, in which busier processes starve a waiter. */
    RETRY_PAUSE = 3000,
    /* A waiting writer turns new readers away for this long in each period: enough for brief reads
     * to end, and little enough that a long query does not hold up all the others through it. */
    WRITER_PRIORITY = 50000,
    WRITER_PERIOD = 2500000
};

/* False once it is time to give up. */
static bool pause_for_lock(Store *store) {
    int64_t waited = clock_microseconds() - store->wait.started_at;
    if (waited >= (interrupt_requested() ? MAX_WAIT_INTERRUPTED : MAX_WAIT)) {
        return false;
    }
    if (waited >= MAX_SILENT_WAIT && !store->wait.is_announced) {
        store->wait.is_announced = true;
        observer_warn(store->observer, "waiting up to a minute for another program to release %s",
                      store->path);
    }
    usleep(RETRY_PAUSE);
    return true;
}

int store_on_busy(void *context, int retries) {
    Store *store = context;
    switch (store->wait.kind) {
    case WAIT_TO_READ:
        if (retries == 0) {
            store->wait = (LockWait){.started_at = clock_microseconds()};
        }
        return pause_for_lock(store);
    case WAIT_TO_WRITE:
        return (clock_microseconds() - store->wait.started_at) % WRITER_PERIOD < WRITER_PRIORITY &&
               pause_for_lock(store);
    default:
        return false;
    }
}

/* Takes the whole lock at once. A writer that put this off until its commit would have to keep
 * readers out for as long as it waited; a BEGIN that fails lets go of everything. */
static bool lock_for_writing(Store *store, WaitKind kind, Error *err) {
    store->wait = (LockWait){.kind = kind, .started_at = clock_microseconds()};
    int code = SQLITE_OK;
    do {
        code = sqlite3_exec(store->db, "BEGIN EXCLUSIVE", NULL, NULL, NULL);
    } while ((code & 0xff) == SQLITE_BUSY && kind == WAIT_TO_WRITE && pause_for_lock(store));
    store->wait.kind = WAIT_TO_READ;
    return code == SQLITE_OK || sql_fail(store, code, err);
}

/* What ANALYZE found turns false as the tables grow, and SQLite would go on scanning those that
 * were once small. Our queries and views need no statistics. Resetting makes it forget them. */
static bool drop_statistics(Store *store, Error *err) {
    static const char find[] = "SELECT count(*) FROM sqlite_schema WHERE name = 'sqlite_stat1'";
    static const char drop[] = "DROP TABLE sqlite_stat1; DROP TABLE IF EXISTS sqlite_stat4;"
                               " PRAGMA writable_schema = RESET";
    int found = 0;
    return sql_read_int(store, find, &found, err) && (!found || sql_run_script(store, drop, err));
}

static bool prepare_for_writing(Store *store, Error *err) {
    int data_version = 0;
    if (!sql_read_int(store, "PRAGMA data_version", &data_version, err)) {
        return false;
    }
    store->is_as_left = store->is_as_left && data_version == store->data_version;
    store->data_version = data_version;
    return store->is_as_left ||
           (format_upgrade(store, &known_formats, err) && drop_statistics(store, err));
}

static bool run(Store *store, const char *sql, Error *err) {
    Query query = query_start(store, sql);
    return query_execute(&query, err);
}

static bool fail_rolled_back(const Store *store, Error *err) {
    return FAIL(err, "%s: an earlier failure undid this transaction", store->path);
}

static void push_level(Store *store, bool is_write) {
    assert(store->depth < MAX_LEVELS && (store->depth == 0 || store->is_write[0] || !is_write));
    store->is_write[store->depth++] = is_write;
}

static bool begin_outermost_write(Store *store, WaitKind kind, Error *err) {
    assert(store->depth == 0);
    if (!lock_for_writing(store, kind, err)) {
        return false;
    }
    /* Dying in mid-write would leave a journal beside the file, so Ctrl-C waits for the end. */
    interrupt_defer_begin();
    push_level(store, true);
    return prepare_for_writing(store, err) || store_end(store, false, err);
}

/* Only the outermost level is a real transaction: savepoints would copy every page they touch. */
bool store_begin_read(Store *store, Error *err) {
    if (store->depth == 0 && !run(store, "BEGIN", err)) {
        return false;
    }
    push_level(store, false);
    return true;
}

bool store_begin_write(Store *store, Error *err) {
    if (store->depth == 0) {
        return begin_outermost_write(store, WAIT_TO_WRITE, err);
    }
    if (sqlite3_get_autocommit(store->db)) {
        return fail_rolled_back(store, err);
    }
    push_level(store, true);
    return true;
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
        store->is_as_left = ok;
        store->has_stand_ins &= !ok;
        interrupt_defer_end();
    }
    return ok;
}

bool store_is_as_left(const Store *store) {
    return store->is_as_left;
}

void store_write_cache(Store *store, const char *what, CacheWriter *write, const void *context) {
    Error why;
    bool has_failed = store->is_writable && !(begin_outermost_write(store, WAIT_NEVER, &why) &&
                                              store_end(store, write(store, context, &why), &why));
    if (has_failed && !store->has_warned_of_cache) {
        store->has_warned_of_cache = true;
        observer_warn(store->observer, "the %s is not kept: %s", what, why.message);
    }
}
