/* What the detectors found in a match, and keeping it in the store. */
#pragma once

#include "schema/match/episode.h"
#include "schema/match/role.h"
#include "schema/store/store.h"

/* Zeroed, it may be destroyed. */
typedef struct {
    Episodes episodes;
    SeatRoles roles[MAX_SEATS]; /* by seat */
} Analysis;

void analysis_destroy(Analysis *analysis);

/* Of every field, as it is stored. A kept analysis that no longer gives them has been edited. */
int64_t analysis_roles_checksum(const Analysis *analysis, int seats);
int64_t analysis_episodes_checksum(const Analysis *analysis);

/* One state of one match, and the detectors that looked at it. */
typedef struct {
    int64_t id;
    int seats, rounds;
    uint64_t fingerprint;
    const char *detector; /* their version and settings; borrowed */
} AnalysisKey;

static inline AnalysisKey analysis_key(const Match *match, const char *detector) {
    return (AnalysisKey){match->id, match->settings.seats, match->rounds, match->fingerprint,
                         detector};
}

typedef enum { ROLES_ONLY, ROLES_AND_EPISODES } AnalysisParts;

/* Sets *is_found if the store has an analysis of the match as it now is, by these detectors, and
 * then *key too. One that is stale or damaged is not found, and leaves the analysis empty. */
bool store_load_analysis(Store *store, int64_t id, const char *detector, AnalysisParts parts,
                         Analysis *analysis, AnalysisKey *key, bool *is_found, Error *err);

/* Replaces what was kept. Does nothing if the match has since been deleted or has grown. */
bool store_save_analysis(Store *store, const AnalysisKey *key, const Analysis *analysis,
                         Error *err);
