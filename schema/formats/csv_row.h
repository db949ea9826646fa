/* Splits lines into the cells of a CSV row, with libcsv. */
#pragma once

#include <csv.h>

#include "common/array.h"
#include "common/buffer.h"

/* Zeroed, it may be destroyed. */
typedef struct {
    bool is_row_open; /* the last line ended inside quotes, so the row goes on in the next */

    /* Private. */
    struct csv_parser parser;
    Buffer text;          /* each cell, ending with a NUL */
    ARRAY(size_t) starts; /* in the text */
    size_t row_bytes;
} CsvRow;

/* With a space as the separator, a run of spaces counts as one. */
void csv_row_init(CsvRow *cells, char separator);
void csv_row_destroy(CsvRow *cells);

/* Starts a row with this line, or adds it to the open one. A row is held to a line's limit. */
bool csv_row_split(CsvRow *cells, const char *line, Error *err);

/* How many cells the row has. */
int csv_row_width(const CsvRow *cells);
/* The same, not counting empty cells at its end, so an empty row has none. */
int csv_row_count(const CsvRow *cells);
/* Without quotes, or spaces at either end. Empty past the last. The caller may shorten it. */
char *csv_row_text(const CsvRow *cells, int column);
/* Makes one cell of this one and the next, which must exist, with a comma between them. */
void csv_row_join(CsvRow *cells, int column);
