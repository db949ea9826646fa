/* For schema/ alone: the database's format version, and the way from one to the next. */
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

/* Fails on a foreign database or one newer than `formats`. An empty one is version 0. */
bool format_read_version(Store *store, const Formats *formats, int *version, Error *err);
/* Brings the database to the newest format, in one transaction. */
bool format_upgrade(Store *store, const Formats *formats, Error *err);
