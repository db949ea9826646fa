#include "schema/store/migrations.h"

#include <stdio.h>

#include "common/number.h"
#include "schema/store/sql.h"

extern const char sql_format_1[], sql_format_2[];

static const char *const scripts[] = {sql_format_1, sql_format_2};

const Formats known_formats = {scripts, COUNT_OF(scripts)};

typedef struct {
    int application, version;
} Header;

static bool read_header(Store *store, Header *header, Error *err) {
    return sql_read_int(store, "PRAGMA application_id", &header->application, err) &&
           sql_read_int(store, "PRAGMA user_version", &header->version, err);
}

static bool header_is_newest(Header header, const Formats *formats) {
    return header.application == APPLICATION_ID && header.version == formats->newest;
}

/* The sqlite3 shell's .dump and .clone lose the header. 0 if the tables are not ours. */
static bool read_version_from_tables(Store *store, int *version, Error *err) {
    static const char find[] =
        "SELECT ifnull((SELECT max(CAST(replace(name, 'rect_format_', '') AS INTEGER))"
        "               FROM sqlite_schema WHERE name GLOB 'rect_format_[1-9]*'), 1)"
        " WHERE (SELECT count(*) = 5 FROM sqlite_schema WHERE type = 'table' AND name IN"
        "        ('match_records', 'seat_records', 'tracks', 'score_runs', 'checkpoints'))";
    return sql_read_int(store, find, version, err);
}

bool format_read_version(Store *store, const Formats *formats, int *version, Error *err) {
    Header header;
    if (!read_header(store, &header, err)) {
        return false;
    }
    *version = header.version;
    if (header.version < formats->newest) {
        int from_tables = 0;
        if (!read_version_from_tables(store, &from_tables, err)) {
            return false;
        }
        *version = max_int(header.version, from_tables);
    }
    int changes = 0;
    if (!sql_read_int(store, "PRAGMA schema_version", &changes, err)) {
        return false;
    }
    bool is_ours = header.application == APPLICATION_ID
                       ? *version > 0
                       : header.application == 0 && header.version == 0 && (*version || !changes);
    if (!is_ours) {
        return FAIL(err, "%s is not a rect database: it belongs to another program", store->path);
    }
    return *version <= formats->newest ||
           FAIL(err, "%s is in format %d, and rect %s reads up to format %d; use a newer rect",
                store->path, *version, RECT_VERSION, formats->newest);
}

static bool run_scripts(Store *store, const Formats *formats, int from, int to, Error *err) {
    bool ok = true;
    for (int version = from; ok && version < to; version++) {
        ok = sql_run_script(store, formats->scripts[version], err);
    }
    return ok;
}

/* Runs on `store` the script that a query of `source` gives, if it gives one. */
static bool run_script_from(Store *source, const char *sql, Store *store, Error *err) {
    Query query = query_start(source, sql);
    char *script = sqlite3_mprintf("%s", query_next(&query) ? query_text(&query) : NULL);
    bool ok = query_finish(&query, err) && (script || FAIL_MEMORY(err)) &&
              sql_run_script(store, script, err);
    sqlite3_free(script);
    return ok;
}

/* Upgrades an empty database in memory, to see which tables differ afterwards. SQLite looks for a
 * name among the temporary tables first. */
bool format_add_stand_ins(Store *store, const Formats *formats, int version, Error *err) {
    static const char remember[] = "CREATE TEMP TABLE old AS SELECT sql FROM main.sqlite_schema"
                                   " WHERE type = 'table'";
    static const char stand_ins[] =
        "SELECT group_concat('CREATE TEMP' || substr(sql, length('CREATE ')), ';')"
        " FROM main.sqlite_schema WHERE type = 'table' AND sql NOT IN old";
    Store *model = sql_connect(":memory:", store->path, SQLITE_OPEN_CREATE, err);
    bool ok = model && run_scripts(model, formats, 0, version, err) &&
              sql_run_script(model, remember, err) &&
              run_scripts(model, formats, version, formats->newest, err) &&
              run_script_from(model, stand_ins, store, err);
    sql_disconnect(model);
    store->has_stand_ins = ok;
    return ok;
}

bool format_upgrade(Store *store, const Formats *formats, Error *err) {
    static const char drop_stand_ins[] =
        "SELECT group_concat(printf('DROP TABLE temp.\"%w\"', name), ';')"
        " FROM temp.sqlite_schema WHERE type = 'table'";
    /* Read under the lock: another process may have done the work already. */
    Header header;
    int version = 0;
    if ((store->has_stand_ins && !run_script_from(store, drop_stand_ins, store, err)) ||
        !read_header(store, &header, err) || !format_read_version(store, formats, &version, err)) {
        return false;
    }
    char stamp[96];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, formats->newest);
    return header_is_newest(header, formats) ||
           ((run_scripts(store, formats, version, formats->newest, err) ||
             (version > 0 && FAIL_IN(err, "format %d cannot be upgraded", version))) &&
            sql_run_script(store, stamp, err));
}
