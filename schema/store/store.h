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

/* NULL on failure. A foreign or newer database is refused and left as it is. An older one is
 * read as it is, and upgraded by the first write. */
Store *store_open(const char *path, StoreMode mode, Error *err);
/* The same, with someone to hear of long waits for a lock, and of the warnings and progress of
 * scans, caches and merges on this store. */
Store *store_open_observed(const char *path, StoreMode mode, const Observer *observer, Error *err);
/* Rolls back what is not committed. NULL is allowed. */
void store_close(Store *store);

const char *store_path(const Store *store);
bool store_is_writable(const Store *store);
const Observer *store_observer(const Store *store);

/* Transactions group several calls, and may nest. Each begin that succeeds needs one store_end.
 * A write cannot begin inside a read. Either kind holds up other processes: keep them short, and
 * wait for nothing else meanwhile. They wait up to a minute for other programs' locks. */
bool store_begin_read(Store *store, Error *err);
bool store_begin_write(Store *store, Error *err);
/* Commits if `ok`, else rolls back and leaves the error as it is. True if it committed.
 * An inner write that fails takes the whole transaction with it. */
bool store_end(Store *store, bool ok, Error *err);

/* In a write: true if this store's previous write was committed, and nobody else has written
 * since, so that whatever was checked or saved then still stands. */
bool store_is_as_left(const Store *store);

typedef bool CacheWriter(Store *store, const void *context, Error *err);

/* Runs `write` in a transaction of its own, for what can be computed again. It never waits, and
 * skips a read-only file. If the file is in use or the write fails, the observer hears, once, that
 * "the `what` is not kept". Call it outside any transaction. */
void store_write_cache(Store *store, const char *what, CacheWriter *write, const void *context);

/* How much of a match to load. Settings, seats, rounds, ending and fingerprint always are.
 * Results are held to their checksums however little is loaded. */
typedef enum {
    LOAD_SUMMARY = 0,
    LOAD_SCORES = 1,             /* score_changes */
    LOAD_PLAY = 2 | LOAD_SCORES, /* starts, moves and checkpoints */
    LOAD_LOGS = 4,               /* each seat's BotLog */
    LOAD_ALL = LOAD_PLAY | LOAD_LOGS
} LoadParts;

/* Fails on a missing or damaged match. Destroy the match whatever this returns. */
bool store_load(Store *store, int64_t id, LoadParts parts, Match *match, Error *err);

/* As store_load, but describes damage that leaves something to replay, and does not fail on it. */
bool store_load_damaged(Store *store, int64_t id, LoadParts parts, Match *match, Damage *damage,
                        Error *err);

/* As store_load, but fails only if the system does; *is_sound tells whether the match loaded. */
bool store_load_if_sound(Store *store, int64_t id, LoadParts parts, Match *match, bool *is_sound,
                         Error *err);
/* The same for all parts, without keeping them. */
bool store_check_sound(Store *store, int64_t id, bool *is_sound, Error *err);

/* A match with no id is added and gets one. One with an id must have come from an earlier
 * store_save or a LOAD_ALL, and have only grown since; what is new is written. If an enclosing
 * transaction is rolled back, the match's id means nothing. */
bool store_save(Store *store, Match *match, Error *err);

/* Its branches are whole in themselves and stay; they lose only the link. A tournament that is
 * left with no match goes too. */
bool store_delete(Store *store, int64_t id, Error *err);
