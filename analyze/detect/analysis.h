/* What the behaviour model finds in one match. It reads the moves and faults, never names or notes.
 * For a stored match, analyze/cache.h does the same and keeps the result. */
#pragma once

#include "schema/store/store_analyses.h"

/* The match needs LOAD_PLAY. Safe on any thread. Destroy the analysis whatever this returns.
 * The episodes agree with the roles: a seat has chases and standoffs only if it is a chaser, and
 * likewise for counter-stops, prowls and evasions. */
bool analysis_run(const Match *match, Analysis *analysis, Error *err);

/* The detector's revision and a hash of all its numbers. An analysis kept under another is stale.
 */
typedef struct {
    char text[32];
} DetectorVersion;

DetectorVersion analysis_version(void);
