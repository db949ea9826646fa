/* For the position log's reader alone: what one row says, whichever match it belongs to. */
#pragma once

#include "schema/formats/log_header.h"

/* Set the first two fields and zero the rest. The texts last until the table's next row. */
typedef struct {
    TableReader *table;
    const LogHeader *header;
    int64_t row_count; /* so far, without comments */
    int shift; /* of cells from their headings: 1 where R counts rows in a column with none */

    bool is_comment; /* and then it says nothing */
    int round;
    int size, rules; /* 0 for an empty cell */
    int seat;        /* or NO_SEAT_GIVEN */
    const char *player, *robot;
    int64_t x, y; /* as written, so perhaps off the board */

    char seat_name[16]; /* the player, where the log names none */
} LogCells;

/* Reads the table's current row. A failure names its line. */
bool log_cells_read(LogCells *row, Error *err);
/* The row's cell in one of the header's match columns. */
const char *log_cells_key(const LogCells *row, int index);

/* Whether a line could be the first row below this header. */
bool log_is_row(const TableReader *table, const LogHeader *header, const char *line);
