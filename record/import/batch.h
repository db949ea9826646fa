/* The matches of one file, which are stored together or not at all. The whole file is read and
 * checked before the database is touched, so a slow pipe holds no lock. Memory stays bounded:
 * past a budget, matches wait in a temporary file. */
#pragma once

#include "record/import/spool.h"
#include "schema/formats/reader.h"
#include "schema/store/match_batch.h"
#include "schema/store/search.h"

/* Zeroed is empty. */
typedef struct {
    MatchBatch held;
    Spool overflow;         /* the matches after those held */
    bool overrides_options; /* a transcript has another size or rules than the options for logs */

    MatchIds ids;        /* after batch_store: one for each match, in the file's order */
    int64_t known_count; /* how many of them were in the database already */
} Batch;

bool batch_read(Batch *batch, Reader *reader, Error *err);
/* In one transaction, which a caught Ctrl-C rolls back. */
bool batch_store(Batch *batch, Store *store, Error *err);
void batch_destroy(Batch *batch);
