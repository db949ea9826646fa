/* Copies into one database the matches of another that it lacks. */
#pragma once

#include "record/merge/admit.h"

/* What became of the source's matches. */
typedef struct {
    int64_t admissions[ADMISSION_COUNT];
    int64_t damaged;             /* named to the observer of `into`, and left out */
    bool has_damaged_definition; /* of a tournament; named likewise */
    bool has_write_failed;       /* the failure lies with the destination, not with this source */
} MergeCounts;

/* A source that contradicts a tournament's definition is refused before anything is copied.
 * Matches are committed in batches, so after a failure or Ctrl-C, merging again does the rest. */
bool merge_stores(Store *into, Store *source, MergeCounts *counts, Error *err);
