/* The matches in a text file, which may be a transcript or a position log. Its content tells. */
#pragma once

#include "schema/formats/position_log.h"

typedef struct {
    LineReader source;
    bool is_log;
    LogHeader header;
    LogOptions options;
} Reader;

/* Borrows the stream and its name, and reads past any title. Destroy the reader whatever this
 * returns. */
bool reader_init(Reader *reader, FILE *stream, const char *name, LogOptions options, Error *err);
void reader_destroy(Reader *reader);

/* True at first: a file with no match does not get past reader_init. */
bool reader_has_more(const Reader *reader);
/* The draft starts empty; destroy it whatever this returns. */
bool reader_next(Reader *reader, Draft *draft, Error *err);
