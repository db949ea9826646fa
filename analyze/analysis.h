/* What the detectors find in one match. They read its moves and faults, never names or notes. */
#pragma once

#include "schema/episode.h"
#include "schema/match.h"

/* Zeroed, it may be destroyed. */
typedef struct {
    Episodes episodes;
} Analysis;

/* The match needs LOAD_PLAY. Safe on any thread. Destroy the analysis whatever this returns. */
bool analysis_run(const Match *match, Analysis *analysis, Error *err);
void analysis_destroy(Analysis *analysis);
