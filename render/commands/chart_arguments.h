/* The rounds and episodes that a figure of one match shows. */
#pragma once

#include "common/cli/args.h"
#include "render/chart/round_axis.h"
#include "schema/store/store_analyses.h"

/* --rounds. */
extern const Option round_span_options[];

/* `first` is NO_ROUND if the option is absent. */
bool round_span_from_args(RoundSpan *span, const Args *args, Error *err);

/* Reads or makes the analysis of a match that was loaded, with LOAD_PLAY, from the command's
 * database. That may write to the database, so check the rest of the request first.
 * Destroy the analysis whatever this returns. */
bool episodes_load(const Args *args, const Match *match, Analysis *analysis, Error *err);
