/* Opening and closing. */
#include "schema/store/store.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "schema/store/migrations.h"
#include "schema/store/sql.h"
#include "schema/store/store_transaction.h"

static Store *connect_to(const char *file, const char *path, int create_flag, Error *err) {
    /* With a folder in front, names such as "file:x" and ":memory:" are plain files. */
    char *plain_file = sqlite3_mprintf("%s%s", file[0] == '/' ? "" : "./", file);
    Store *store =
        plain_file || FAIL_MEMORY(err) ? sql_connect(plain_file, path, create_flag, err) : NULL;
    sqlite3_free(plain_file);
    if (store) {
        sqlite3_busy_handler(store->db, store_on_busy, store);
    }
    return store;
}

/* Any write brings the file to the newest format. */
static bool create_tables(Store *store, Error *err) {
    return store_begin_write(store, err) && store_end(store, true, err);
}

/* Builds the database under another name and links it into place, so that nobody ever finds it
 * half made. Where that cannot be done, store_open makes it in place or says what is wrong. */
static void create_whole(const char *path) {
    char *draft = sqlite3_mprintf("%s.%d.new", path, (int)getpid());
    Error ignored;
    Store *store = draft ? connect_to(draft, path, SQLITE_OPEN_CREATE, &ignored) : NULL;
    /* Pages of twice the usual size take half the system calls to write. */
    static const char setup[] = "PRAGMA page_size = 8192; PRAGMA journal_mode = MEMORY";
    if (store) {
        bool is_built = sql_run_script(store, setup, &ignored) && create_tables(store, &ignored);
        store_close(store);
        if (is_built && link(draft, path) != 0) {
            errno = 0; /* another recorder came first, or this file system has no links */
        }
        unlink(draft);
    }
    sqlite3_free(draft);
}

/* A journal left from a deleted database would be played into one that appears whole.
 * SQLite discards it when it makes the file itself. */
static bool has_journal(const char *path) {
    char *journal = sqlite3_mprintf("%s-journal", path);
    bool exists = !journal || access(journal, F_OK) == 0;
    sqlite3_free(journal);
    return exists;
}

static bool check_file(const char *path, StoreMode mode, Error *err) {
    struct stat status;
    if (!*path) {
        return FAIL_USAGE(err, "--db needs the name of a file");
    }
    if (stat(path, &status) == 0) {
        return S_ISREG(status.st_mode) || FAIL(err, "%s is not a database file", path);
    }
    if (errno != ENOENT) {
        return FAIL_ERRNO(err, "cannot open %s", path);
    }
    if (mode != STORE_CREATE) {
        return FAIL(err, "there is no database at %s; 'rect record' makes one, and --db names one",
                    path);
    }
    if (!has_journal(path)) {
        create_whole(path);
    }
    return true;
}

/* A write needs the folder too, for the journal. */
static bool can_write(const Store *store) {
    const char *file = sqlite3_db_filename(store->db, "main");
    char *folder = sqlite3_mprintf("%.*s", (int)(strrchr(file, '/') - file + 1), file);
    bool can = !sqlite3_db_readonly(store->db, "main") && folder && access(folder, W_OK) == 0;
    sqlite3_free(folder);
    return can;
}

/* SQLite notices lost pages, but reads the lost end of a page as zeros. Needs a read lock. */
static bool check_whole_pages(Store *store, Error *err) {
    Query query = query_start(store, "PRAGMA page_size");
    int page_size = query_next(&query) ? query_int(&query) : 1;
    struct stat status;
    return query_finish(&query, err) &&
           (stat(store->path, &status) != 0 || status.st_size % page_size == 0 ||
            sql_fail(store, SQLITE_CORRUPT, err));
}

static bool make_ready(Store *store, StoreMode mode, Error *err) {
    /* Readers go through matches once each, so a large cache would be memory wasted. */
    static const char reading_only[] = "PRAGMA query_only = ON; PRAGMA cache_size = 32";
    /* Room for a batch of matches, since each spill from the cache syncs the journal again. */
    static const char writing[] = "PRAGMA cache_size = -3500";
    if (!store_begin_read(store, err)) {
        return false;
    }
    int version = 0;
    bool is_sound =
        format_read_version(store, &known_formats, &version, err) && check_whole_pages(store, err);
    if (!store_end(store, is_sound, err)) {
        return false;
    }
    if (version == 0 && mode != STORE_CREATE) {
        return FAIL(err, "%s is empty, not a rect database", store->path);
    }
    store->is_writable = mode != STORE_READ && can_write(store);
    if (mode == STORE_CREATE && !store->is_writable) {
        return sql_fail(store, SQLITE_READONLY, err);
    }
    return (version == known_formats.newest ||
            (version == 0 ? create_tables(store, err)
                          : format_add_stand_ins(store, &known_formats, version, err))) &&
           sql_run_script(store, store->is_writable ? writing : reading_only, err);
}

Store *store_open(const char *path, StoreMode mode, Error *err) {
    return store_open_observed(path, mode, NULL, err);
}

Store *store_open_observed(const char *path, StoreMode mode, const Observer *observer, Error *err) {
    /* Counting memory takes a lock for every allocation. Only the first call has an effect. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    if (!check_file(path, mode, err)) {
        return NULL;
    }
    Store *store = connect_to(path, path, mode == STORE_CREATE ? SQLITE_OPEN_CREATE : 0, err);
    if (!store) {
        return NULL;
    }
    store->observer = observer;
    if (!make_ready(store, mode, err)) {
        store_close(store);
        return NULL;
    }
    return store;
}

void store_close(Store *store) {
    sql_disconnect(store);
}

const char *store_path(const Store *store) {
    return store->path;
}

bool store_is_writable(const Store *store) {
    return store->is_writable;
}

const Observer *store_observer(const Store *store) {
    return store->observer;
}
