/* What the detectors find in one match. They read its moves and faults, never names or notes.
 * For a stored match, analyze/cache.h does the same and keeps the result. */
#pragma once

#include "schema/store/store_analyses.h"

/* The match needs LOAD_PLAY. Safe on any thread. Destroy the analysis whatever this returns. */
bool analysis_run(const Match *match, Analysis *analysis, Error *err);

/* The detectors' version and settings. An analysis kept under another is stale. */
typedef struct {
    char text[32];
} DetectorVersion;

DetectorVersion analysis_version(void);
