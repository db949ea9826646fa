/* Position logs: CSV with a row for each robot and round. docs/files.md describes them. */
#pragma once

#include "schema/formats/draft.h"
#include "schema/formats/log_rows.h"

typedef struct {
    LogMatches matches;
    bool ignores_match_column; /* one such as `game` changes, but gives no whole matches */
} PositionLog;

/* Reads every row from the table's current line on. There is at least one match if this is true;
 * destroy the matches whatever it returns. */
bool position_log_read(PositionLog *log, TableReader *table, const LogHeader *header,
                       const LogOptions *options, Error *err);

/* Makes a draft of one of those matches, and frees its rows. The draft starts empty; destroy it
 * whatever this returns. */
bool position_log_draft(LogMatch *logged, int origin, Draft *draft, Error *err);

/* The match needs LOAD_PLAY. */
bool position_log_write(const Match *match, FILE *stream, Error *err);
