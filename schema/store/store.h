/* The database of matches: one SQLite file. A Store is for one thread at a time, and a forked
 * child must never touch it. Every function is atomic: it does all of its work, or none. */
#pragma once

#include "common/observer.h"
#include "schema/match/match.h"
#include "schema/store/damage.h"

typedef struct Store Store;

typedef enum {
    STORE_READ,   /* changes nothing */
    STORE_UPDATE, /* writes if the file allows it; see store_is_writable */
    STORE_CREATE  /* makes the file if need be, and must be able to write */
} StoreMode;

/* NULL on failure. A foreign or newer database is refused and left as it is. */
Store *store_open(const char *path, StoreMode mode, Error *err);
/* Rolls back what is not committed. NULL is allowed. */
void store_close(Store *store);

const char *store_path(const Store *store);
bool store_is_writable(const Store *store);

/* Who hears the warnings and progress of scans, caches and merges on this store. Nobody at first.
 */
void store_set_observer(Store *store, const Observer *observer);
const Observer *store_observer(const Store *store);

/* Transactions group several calls, and may nest. Each begin that succeeds needs one store_end.
 * A write cannot begin inside a read. Either kind holds up other processes: keep them short, and
 * wait for nothing else meanwhile. */
bool store_begin_read(Store *store, Error *err);
bool store_begin_write(Store *store, Error *err);
/* Commits if `ok`, else rolls back and leaves the error as it is. True if it committed.
 * An inner write that fails takes the whole transaction with it. */
bool store_end(Store *store, bool ok, Error *err);

/* How much of a match to load. Settings, seats, rounds, ending and fingerprint always are. */
typedef enum {
    LOAD_SUMMARY = 0,
    LOAD_SCORES = 1,             /* score_changes */
    LOAD_PLAY = 2 | LOAD_SCORES, /* starts, moves and checkpoints, held to the checksum */
    LOAD_LOGS = 4,               /* each seat's BotLog */
    LOAD_ALL = LOAD_PLAY | LOAD_LOGS
} LoadParts;

/* Fails on a missing or damaged match. Destroy the match whatever this returns. */
bool store_load(Store *store, int64_t id, LoadParts parts, Match *match, Error *err);

/* As store_load, but describes damage that leaves something to replay, and does not fail on it. */
bool store_load_damaged(Store *store, int64_t id, LoadParts parts, Match *match, Damage *damage,
                        Error *err);

/* A match with no id is added and gets one. One with an id must have come from an earlier
 * store_save or a LOAD_ALL, and have only grown since; what is new is written. If an enclosing
 * transaction is rolled back, the match's id means nothing. */
bool store_save(Store *store, Match *match, Error *err);

/* Its branches are whole in themselves and stay; they lose only the link. A tournament that is
 * left with no match goes too. */
bool store_delete(Store *store, int64_t id, Error *err);
