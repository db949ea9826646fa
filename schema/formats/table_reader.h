/* A table as people save it: perhaps a title or a spreadsheet's "sep=;" line, then a header, then
 * rows. Position logs and rosters are both read through this. */
#pragma once

#include "schema/formats/csv_row.h"
#include "schema/formats/line_reader.h"

enum { MAX_TITLE_LINES = 100 };

/* How well these cells would do as the header; the higher the better. */
typedef int (*HeaderRating)(const CsvRow *cells, const void *context);

/* Start it as `{.source = ..., .separators = ...}`. */
typedef struct {
    LineReader *source;
    const char *separators; /* those to try, the likeliest first */

    CsvRow cells;    /* of the header, and then of each row */
    LineNumber line; /* on which those cells start */
    char separator;
    int width; /* of the header, unnamed cells too */

    /* Private. */
    char declared[2]; /* by a "sep=" line */
    Buffer header;
} TableReader;

void table_reader_destroy(TableReader *table);

/* Takes the current line as the header, split by the separator that gets the best rating. It stays
 * on that line, so the caller can go on to the next and try that instead. */
bool table_reader_try_header(TableReader *table, HeaderRating rate, const void *context,
                             Error *err);
/* Reads a row from the current line on, and leaves the source on the line after it. Empty rows are
 * passed over, and so is the header, which a program that appends to its file may write again. */
bool table_reader_next(TableReader *table, bool *has_row, Error *err);
