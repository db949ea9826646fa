/* The match that a command line names, with its analysis. */
#pragma once

#include "analyze/cache.h"
#include "replay/commands/match_arguments.h"

/* As selection_load_one, with the analysis too. LOAD_PLAY is added to the parts.
 * Destroy both whatever this returns. */
bool analysis_load_one(const Args *args, const char *word, LoadParts parts, Match *match,
                       Analysis *analysis, Error *err);
