/* The matches in a text file, which may be a transcript or a position log. Its content tells. */
#pragma once

#include "schema/formats/position_log.h"

/* Not to be moved once it is started. */
typedef struct {
    LineReader source;
    LogOptions options;

    /* Noted by whoever plays the matches: transcripts that stop with no `ending` or `result` line
     * before the rules end them, and the last line of the first. */
    int64_t cut_short_count;
    LineNumber cut_short_line;

    TableReader table;
    LogHeader header;
    PositionLog log; /* with no matches for a transcript */
    size_t taken;    /* of those */
} Reader;

/* Borrows the stream and its name. Reads past any title, and all the rows of a log. Destroy the
 * reader whatever this returns. */
bool reader_init(Reader *reader, FILE *stream, const char *name, LogOptions options, Error *err);
void reader_destroy(Reader *reader);

/* True at first: a file with no match does not get past reader_init. */
bool reader_has_more(const Reader *reader);
/* The draft starts empty; destroy it whatever this returns. */
bool reader_next(Reader *reader, Draft *draft, Error *err);
