/* Position logs: CSV with a row for each robot and round. docs/files.md describes them. */
#pragma once

#include "schema/formats/draft.h"
#include "schema/formats/log_rows.h"

/* Makes a draft of one match of those that log_read_rows gave, and frees that match's rows.
 * The draft starts empty; destroy it whatever this returns. */
bool position_log_draft(LogMatch *logged, int origin, const LineReader *source, Draft *draft,
                        Error *err);

/* The match needs LOAD_PLAY. */
bool position_log_write(const Match *match, FILE *stream, Error *err);
