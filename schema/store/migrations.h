/* For schema/ alone: the database's format version, and the way from one to the next.
 *
 * An older file is read as it is, and upgraded by the first transaction that writes to it. That
 * works because a new format never changes a table that holds matches: it adds tables, and may
 * change those of a cache. Until the upgrade, an empty temporary table stands in for each of these.
 */
#pragma once

#include "schema/store/store.h"

/* "RECT" */
enum { APPLICATION_ID = 0x52454354 };

/* Script n, from sql/n/, turns format n - 1 into format n; an empty file is format 0. A new
 * database runs them all, so it is the same as a migrated one. A released script never changes. */
typedef struct {
    const char *const *scripts;
    int newest;
} Formats;

extern const Formats known_formats;

/* In a transaction. Fails on a foreign database or one newer than `formats`. */
bool format_read_version(Store *store, const Formats *formats, int *version, Error *err);
/* Outside any transaction: lets a file of this older version be read as one of the newest. */
bool format_add_stand_ins(Store *store, const Formats *formats, int version, Error *err);
/* In a write transaction: brings the file to the newest format, unless it is there already. */
bool format_upgrade(Store *store, const Formats *formats, Error *err);
