/* Analyses of stored matches: read from the database if they are there and current, else made and
 * kept. Keeping may be skipped (see store_write_cache); the results are the same.
 * Open the store as STORE_UPDATE. */
#pragma once

#include "analyze/detect/analysis.h"
#include "schema/store/scan.h"

/* The match came from this store, with LOAD_PLAY. Call it outside any transaction.
 * Destroy the analysis whatever this returns. */
bool analysis_obtain(Store *store, const Match *match, Analysis *analysis, Error *err);

/* One match on its way through an AnalysisScan. All of it is gone once `finish` returns. */
typedef struct {
    const Match *match;
    const Analysis *analysis;
    void *result; /* AnalysisScan.result_size bytes, zero at first */
} Finding;

/* A Scan (see schema/store/scan.h) in which every match comes with its analysis. */
typedef struct {
    void *context;
    LoadParts parts;              /* that the callbacks need; LOAD_SUMMARY is quickest */
    AnalysisParts analysis_parts; /* with ROLES_ONLY, the episodes may be missing */
    size_t result_size;

    /* Optional. Any thread. A failure is that match's alone. */
    bool (*work)(const void *context, const Finding *finding, Error *err);
    /* Calling thread, in the order selected. Failing ends the scan. */
    bool (*finish)(void *context, const Finding *finding, Error *err);
    /* Optional. Frees what a result holds. */
    void (*release)(void *result);
} AnalysisScan;

/* As scan_run: print what was gathered, then call scan_check. */
bool analysis_scan(const Selection *selection, const AnalysisScan *scan, int threads,
                   int64_t *bad_count, Error *err);
