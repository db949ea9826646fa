/* A whole match as one JSON object. docs/files.md lists the fields. */
#pragma once

#include <stdio.h>

#include "schema/match/match.h"

/* The match needs LOAD_PLAY, and LOAD_LOGS for its notes. `board` has a letter for each cell at
 * the end of the match, row by row. Memory does not grow with the output. */
bool match_json_write(const Match *match, const char *board, FILE *stream, Error *err);
