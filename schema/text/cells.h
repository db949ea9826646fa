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
} Cells;

void cells_init(Cells *cells, char separator);
void cells_destroy(Cells *cells);

/* Starts a row with this line, or adds it to the open one. A row is held to a line's limit. */
bool cells_split(Cells *cells, const char *line, Error *err);

/* How many cells the row has. */
int cells_width(const Cells *cells);
/* The same, not counting empty cells at its end, so an empty row has none. */
int cells_count(const Cells *cells);
/* Without quotes, or spaces at either end. Empty past the last. The caller may shorten it. */
char *cells_text(const Cells *cells, int column);
