/* The episodes that a figure marks. */
#pragma once

#include "common/cli/args.h"
#include "schema/store/store_analyses.h"

/* Reads or makes the analysis of a match that was loaded, with LOAD_PLAY, from the command's
 * database. That may write to the database, so check the rest of the request first.
 * Destroy the analysis whatever this returns. */
bool episodes_load(const Args *args, const Match *match, Analysis *analysis, Error *err);
