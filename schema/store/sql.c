#include "schema/store/sql.h"

#include <assert.h>
#include <limits.h>
#include <math.h>
#include <string.h>

Store *sql_connect(const char *file, const char *path, int create_flag, Error *err) {
    Store *store = calloc(1, sizeof *store);
    bool ok = (store && (store->path = strdup(path))) || FAIL_MEMORY(err);
    if (ok) {
        int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | create_flag;
        int code = sqlite3_open_v2(file, &store->db, flags, NULL);
        ok = code == SQLITE_OK || sql_fail(store, code, err);
    }
    if (!ok) {
        sql_disconnect(store);
        return NULL;
    }
    sqlite3_extended_result_codes(store->db, 1);
    /* Databases get passed around, so nothing in one may run: we read only tables. */
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    return store;
}

void sql_disconnect(Store *store) {
    if (!store) {
        return;
    }
    for (size_t i = 0; i < store->prepared.count; i++) {
        sqlite3_finalize(store->prepared.items[i].statement);
    }
    ARRAY_DESTROY(&store->prepared);
    sqlite3_close(store->db);
    free(store->path);
    free(store);
}

/* SQLite reports a read that failed with EIO as corruption, but the file remembers it. */
static bool fail_corrupt(const Store *store, Error *err) {
    int system_error = 0;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_LAST_ERRNO, &system_error);
    return system_error
               ? FAIL_SYSTEM(err, "cannot read %s: %s", store->path, strerror(system_error))
               : FAIL(err, "%s is damaged or cut short", store->path);
}

bool sql_fail(const Store *store, int code, Error *err) {
    const char *path = store->path;
    int system_error = sqlite3_system_errno(store->db);
    switch (code & 0xff) {
    case SQLITE_CORRUPT:
    case SQLITE_TOOBIG: /* the length of a value is damaged */
        return fail_corrupt(store, err);
    case SQLITE_NOTADB:
        return FAIL_SYSTEM(err, "%s is not a rect database", path);
    case SQLITE_BUSY:
        return FAIL_SYSTEM(err, "%s is locked by another program", path);
    case SQLITE_READONLY:
        return code == SQLITE_READONLY_ROLLBACK
                   ? FAIL_SYSTEM(err,
                                 "%s holds a write that was cut short, and is read-only; to undo"
                                 " that write, open it once where it and its journal are writable",
                                 path)
                   : FAIL_SYSTEM(err, "cannot write to %s: it or its folder is read-only", path);
    case SQLITE_FULL:
        return FAIL_SYSTEM(err, "cannot write to %s: the disk is full", path);
    case SQLITE_NOMEM:
        return FAIL_MEMORY(err);
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
        return FAIL_SYSTEM(err, "cannot %s %s: %s", code == SQLITE_IOERR_WRITE ? "write to" : "use",
                           path,
                           system_error                 ? strerror(system_error)
                           : code == SQLITE_IOERR_WRITE ? "a size limit or quota, or a failing disk"
                                                        : sqlite3_errstr(code));
    default:
        return FAIL_SYSTEM(err, "cannot use %s: SQLite says: %s", path, sqlite3_errmsg(store->db));
    }
}

bool sql_read_int(Store *store, const char *sql, int *number, Error *err) {
    Query query = query_start(store, sql);
    *number = query_next(&query) ? query_int(&query) : 0;
    return query_finish(&query, err);
}

bool sql_run_script(Store *store, const char *script, Error *err) {
    int code = sqlite3_exec(store->db, script, NULL, NULL, NULL);
    return code == SQLITE_OK || sql_fail(store, code, err);
}

bool sql_run_for_id(Store *store, const char *sql, int64_t id, Error *err) {
    Query query = query_start(store, sql);
    query_bind_int(&query, id);
    return query_execute(&query, err);
}

bool sql_run_for_pair(Store *store, const char *sql, int64_t first, int64_t second, Error *err) {
    Query query = query_start(store, sql);
    query_bind_int(&query, first);
    query_bind_int(&query, second);
    return query_execute(&query, err);
}

Query query_start(Store *store, const char *sql) {
    Query query = {.store = store};
    for (size_t i = 0; i < store->prepared.count; i++) {
        if (store->prepared.items[i].sql == sql) {
            query.statement = store->prepared.items[i].statement;
            assert(!sqlite3_stmt_busy(query.statement));
            return query;
        }
    }
    query.code =
        sqlite3_prepare_v3(store->db, sql, -1, SQLITE_PREPARE_PERSISTENT, &query.statement, NULL);
    if (query.code == SQLITE_OK &&
        !ARRAY_PUSH(&store->prepared, (Prepared){sql, query.statement})) {
        sqlite3_finalize(query.statement);
        query = (Query){.store = store, .code = SQLITE_NOMEM};
    }
    return query;
}

bool query_next(Query *query) {
    if (query->code != SQLITE_OK) {
        return false;
    }
    int code = sqlite3_step(query->statement);
    query->code = code == SQLITE_ROW || code == SQLITE_DONE ? SQLITE_OK : code;
    query->column = 0;
    return code == SQLITE_ROW;
}

void query_run(Query *query) {
    query_next(query);
    if (query->code == SQLITE_OK) {
        sqlite3_reset(query->statement);
    }
    query->parameter = 0;
}

bool query_finish(Query *query, Error *err) {
    bool ok = query->code == SQLITE_OK || sql_fail(query->store, query->code, err);
    sqlite3_reset(query->statement);
    return ok;
}

bool query_execute(Query *query, Error *err) {
    query_run(query);
    return query_finish(query, err);
}

static void note_code(Query *query, int code) {
    if (query->code == SQLITE_OK) {
        query->code = code;
    }
}

void query_bind_int(Query *query, int64_t value) {
    note_code(query, sqlite3_bind_int64(query->statement, ++query->parameter, value));
}

void query_bind_int_or_null(Query *query, int64_t value, int64_t none) {
    if (value == none) {
        query_bind_text(query, NULL);
    } else {
        query_bind_int(query, value);
    }
}

void query_bind_real(Query *query, double value) {
    note_code(query, sqlite3_bind_double(query->statement, ++query->parameter, value));
}

void query_bind_text(Query *query, const char *text) {
    query_bind_letters(query, text, text ? strlen(text) : 0);
}

void query_bind_letters(Query *query, const char *letters, size_t length) {
    note_code(query, sqlite3_bind_text64(query->statement, ++query->parameter, letters, length,
                                         SQLITE_STATIC, SQLITE_UTF8));
}

/* No bytes are stored as empty text: the shell's .clone takes an empty blob for NULL. */
void query_bind_blob(Query *query, const void *bytes, size_t length) {
    if (length == 0) {
        query_bind_text(query, "");
    } else {
        note_code(query, sqlite3_bind_blob64(query->statement, ++query->parameter, bytes, length,
                                             SQLITE_STATIC));
    }
}

void query_bind_row(Query *query, const Query *row) {
    for (int i = 0; i < sqlite3_bind_parameter_count(query->statement); i++) {
        note_code(query, sqlite3_bind_value(query->statement, i + 1,
                                            sqlite3_column_value(row->statement, i)));
    }
}

static bool skip_null(Query *query) {
    bool is_null = sqlite3_column_type(query->statement, query->column) == SQLITE_NULL;
    query->column += is_null;
    return is_null;
}

int64_t query_int64(Query *query) {
    return sqlite3_column_int64(query->statement, query->column++);
}

int64_t query_int64_or(Query *query, int64_t if_null) {
    return skip_null(query) ? if_null : query_int64(query);
}

int query_int(Query *query) {
    int64_t value = query_int64(query);
    return value > INT_MAX ? INT_MAX : value < INT_MIN ? INT_MIN : (int)value;
}

int query_int_or(Query *query, int if_null) {
    return skip_null(query) ? if_null : query_int(query);
}

double query_real(Query *query) {
    return skip_null(query) ? NAN : sqlite3_column_double(query->statement, query->column++);
}

/* SQLite gives NULL both for an empty value and when it lacks the memory to hand one over. */
static const void *check_memory(Query *query, const void *value) {
    if (!value && sqlite3_errcode(query->store->db) == SQLITE_NOMEM) {
        note_code(query, SQLITE_NOMEM);
    }
    return value;
}

const char *query_text(Query *query) {
    return check_memory(query, sqlite3_column_text(query->statement, query->column++));
}

const void *query_bytes(Query *query, size_t *length) {
    const void *bytes = check_memory(query, sqlite3_column_blob(query->statement, query->column));
    *length = bytes ? (size_t)sqlite3_column_bytes(query->statement, query->column) : 0;
    query->column++;
    return bytes ? bytes : "";
}
