#include "schema/store/migrations.h"

#include <stdio.h>

#include "schema/store/sql.h"

extern const char sql_format_1[];

static const char *const scripts[] = {sql_format_1};

const Formats known_formats = {scripts, COUNT_OF(scripts)};

static bool read_number(Store *store, const char *sql, int *number, Error *err) {
    Query query = query_start(store, sql);
    *number = query_next(&query) ? query_int(&query) : 0;
    return query_finish(&query, err);
}

bool format_read_version(Store *store, const Formats *formats, int *version, Error *err) {
    if (!store_begin_read(store, err)) {
        return false;
    }
    int application = 0;
    int changes = 0;
    bool ok = read_number(store, "PRAGMA application_id", &application, err) &&
              read_number(store, "PRAGMA user_version", version, err) &&
              read_number(store, "PRAGMA schema_version", &changes, err);
    if (!store_end(store, ok, err)) {
        return false;
    }
    bool is_empty = application == 0 && *version == 0 && changes == 0;
    if (!is_empty && (application != APPLICATION_ID || *version < 1)) {
        return FAIL(err, "%s is not a rect database: it belongs to another program", store->path);
    }
    return *version <= formats->newest ||
           FAIL(err, "%s is in format %d, and rect %s reads up to format %d; use a newer rect",
                store->path, *version, RECT_VERSION, formats->newest);
}

bool format_upgrade(Store *store, const Formats *formats, Error *err) {
    if (!store_begin_write(store, err)) {
        return false;
    }
    /* Read it under the lock: another process may have done the work already. */
    int version = 0;
    bool ok = format_read_version(store, formats, &version, err);
    for (; ok && version < formats->newest; version++) {
        char stamp[96];
        snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                 APPLICATION_ID, version + 1);
        ok = sql_run_script(store, formats->scripts[version], err) &&
             sql_run_script(store, stamp, err);
    }
    return store_end(store, ok, err);
}
