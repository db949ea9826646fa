/* Results over the matches that a command line names. A table under `analyze` and its figure under
 * `render` both get their numbers here, and their warnings. */
#pragma once

#include "analyze/results/placings.h"
#include "analyze/results/score_curves.h"
#include "analyze/results/trend.h"
#include "analyze/results/versions.h"
#include "common/cli/args.h"

/* --only. */
extern const Option only_options[];
/* True for every player, unless --only names some. */
bool only_includes(const Args *args, const char *player);
/* Fails, suggesting the nearest name, if --only names somebody else than these. */
bool only_check(const Args *args, const NameIndex *players, Error *err);

/* --by and --measure. */
extern const Option trend_options[];

/* The command must declare selection_options, and for all but the first only_options, which are
 * checked and left for it to apply. *bad_count is for scan_check. Destroy the result whatever these
 * return. */
bool standings_from_args(Standings *standings, const Args *args, int64_t *bad_count, Error *err);
bool placings_from_args(Placings *placings, const Args *args, int64_t *bad_count, Error *err);
bool score_curves_from_args(ScoreCurves *curves, const Args *args, int64_t *bad_count, Error *err);
bool trend_from_args(Trend *trend, const Args *args, int64_t *bad_count, Error *err);

/* These write on standard error, a line for each caveat. */
void caveats_warn(const Caveats *caveats);
/* Those that bear on who finished ahead of whom. */
void head_to_head_warn(const Standings *standings);
/* Each under its setting; one that holds in every setting is said once. */
void standings_list_warn(const StandingsList *list);
/* If there are any. */
void mixed_versions_warn(const MixedNames *mixed);
