/* For schema/ alone: running SQL on a Store.
 *
 *     Query query = query_start(store, "SELECT seat FROM seat_records WHERE match_id = ?");
 *     query_bind_int(&query, id);
 *     while (query_next(&query)) { use(query_int(&query)); }
 *     return query_finish(&query, err);
 *
 * Parameters are bound, and columns read, from left to right. The first failure sticks, and
 * query_finish reports it, so an error is never taken for the last row. */
#pragma once

#include <sqlite3.h>

#include "schema/store/store.h"

typedef struct {
    const char *sql;
    sqlite3_stmt *statement;
} Prepared;

enum { MAX_LEVELS = 8 };

typedef enum { WAIT_TO_READ, WAIT_TO_WRITE, WAIT_NEVER } WaitKind;

typedef struct {
    WaitKind kind;
    int64_t started_at; /* microseconds */
    bool is_announced;
} LockWait;

struct Store {
    sqlite3 *db;
    char *path;
    bool is_writable;
    bool has_stand_ins; /* see migrations.h */
    const Observer *observer;
    bool has_warned_of_cache;
    LockWait wait;
    bool is_as_left;           /* see store_is_as_left */
    int data_version;          /* SQLite's count of others' commits, at our last write */
    int depth;                 /* of transactions */
    bool is_write[MAX_LEVELS]; /* each one's kind, outermost first */
    bool must_roll_back;       /* an inner write failed, so the whole must roll back */
    ARRAY(Prepared) prepared;
};

/* Connects to `file`, a name as SQLite takes it; messages name `path`. NULL on failure. Even a
 * reader asks to write, so that it can roll back what a killed writer left; SQLite settles for
 * reading when it must. */
Store *sql_connect(const char *file, const char *path, int create_flag, Error *err);
void sql_disconnect(Store *store);

typedef struct {
    Store *store;
    sqlite3_stmt *statement;
    int code;
    int parameter, column;
} Query;

/* `sql` must be a literal or static: it is prepared once and found again by its address.
 * The same statement cannot be in use twice at once. */
Query query_start(Store *store, const char *sql);
bool query_next(Query *query);
/* Runs a statement that gives no rows, and makes it ready to be bound again. */
void query_run(Query *query);
bool query_finish(Query *query, Error *err);
/* query_run, then query_finish. */
bool query_execute(Query *query, Error *err);

void query_bind_int(Query *query, int64_t value);
/* Binds NULL if the value is `none`. */
void query_bind_int_or_null(Query *query, int64_t value, int64_t none);
/* NAN binds NULL. */
void query_bind_real(Query *query, double value);
/* NULL binds NULL. Text and bytes are not copied, so they must last until the statement has run. */
void query_bind_text(Query *query, const char *text);
void query_bind_letters(Query *query, const char *letters, size_t length);
void query_bind_blob(Query *query, const void *bytes, size_t length);
/* Binds every parameter to the column of the same place in the other query's row. */
void query_bind_row(Query *query, const Query *row);

int64_t query_int64(Query *query);
int64_t query_int64_or(Query *query, int64_t if_null);
/* Saturates, so that a wild value fails the caller's range check. */
int query_int(Query *query);
int query_int_or(Query *query, int if_null);
/* NAN for NULL. */
double query_real(Query *query);
/* NULL for NULL. Text and bytes last until the next row. */
const char *query_text(Query *query);
const void *query_bytes(Query *query, size_t *length);

/* The first value that a statement with no parameters gives, or 0. */
bool sql_read_int(Store *store, const char *sql, int *number, Error *err);
/* Runs statements that take no parameters and give no rows. */
bool sql_run_script(Store *store, const char *script, Error *err);
/* Runs a statement whose one parameter is an id. */
bool sql_run_for_id(Store *store, const char *sql, int64_t id, Error *err);
/* The same with two integer parameters. */
bool sql_run_for_pair(Store *store, const char *sql, int64_t first, int64_t second, Error *err);
/* Puts SQLite's result code into words about this file. Always false. All but damage
 * counts as a failure of the system. */
bool sql_fail(const Store *store, int code, Error *err);
