/* Goes through many matches on several threads, in bounded memory. One bad match does not block
 * the rest: it is named to the store's observer, and the scan fails once the others are done. A
 * failure of the system (see Error) is no match's fault, and ends the scan. */
#pragma once

#include "schema/store/search.h"

/* One match on its way through a scan. */
typedef struct {
    int64_t id;
    Match match;
    Damage damage;
    void *result; /* Scan.result_size bytes, zero at first */
} Visit;

typedef struct {
    void *context;
    const char *label; /* for the progress bar; NULL for none */
    LoadParts parts;
    bool accepts_damage; /* pass a damaged match on, described in Visit.damage */
    size_t result_size;

    /* All of these are optional. A failure in the first two is that match's alone. */

    /* Calling thread, inside a read transaction, before loading; it may change *parts. */
    bool (*prepare)(void *context, Visit *visit, LoadParts *parts, Error *err);
    /* Any thread. */
    bool (*work)(const void *context, Visit *visit, Error *err);
    /* Calling thread, in the order selected, outside any transaction. Failing ends the scan. */
    bool (*finish)(void *context, Visit *visit, Error *err);
    /* Frees what a result holds; called for every result, whatever happened. */
    void (*release)(void *result);
} Scan;

/* *bad_count is how many matches were named and passed over. This is false only if the scan
 * itself stopped, so print what was gathered and then call scan_check. */
bool scan_run(const Selection *selection, const Scan *scan, int threads, int64_t *bad_count,
              Error *err);
/* Fails if any match was passed over. */
bool scan_check(int64_t bad_count, Error *err);
