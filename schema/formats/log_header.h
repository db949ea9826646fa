/* Recognises a position log's header: which column is which. */
#pragma once

#include "schema/formats/table_reader.h"

typedef enum {
    FIELD_ROUND,
    FIELD_PLAYER, /* a seat can stand in for it */
    FIELD_X,
    FIELD_Y,
    FIELD_ROBOT,    /* without it, each player has one robot */
    FIELD_POSITION, /* x and y in one cell */
    FIELD_SEAT,
    FIELD_SIZE,
    FIELD_RULES,
    FIELD_MATCH,
    FIELD_COUNT
} Field;

enum { NO_COLUMN = -1, MAX_HEADING_BYTES = 100, MAX_MATCH_COLUMNS = 8 };

/* The headings that the user gave with --map. Zeroed gives none. */
typedef struct {
    bool is_given[FIELD_COUNT];
    char headings[FIELD_COUNT][MAX_HEADING_BYTES + 1]; /* empty: the log has no such column */
} ColumnMap;

/* Adds a list such as "round=ticks,robot=who". A mistake is a usage error. */
bool column_map_parse(ColumnMap *map, const char *list, Error *err);

/* How far a line is from being a log's header. */
typedef enum {
    HEADER_NONE,
    HEADER_UNKNOWN,    /* several cells that might be headings */
    HEADER_INCOMPLETE, /* known headings, but too few, or of a shape that we do not read */
    HEADER_LIKELY,     /* enough of them, but a title could say as much */
    HEADER_CERTAIN
} HeaderFit;

typedef struct {
    HeaderFit fit;
    int columns[FIELD_COUNT]; /* from 0, or NO_COLUMN */
    int rivals[FIELD_COUNT];  /* a second column with as good a claim, or NO_COLUMN */

    /* The columns whose values together may tell one match from another. The sure ones, such as
     * `game`, come first; one such as `seed` may as well differ from seat to seat. */
    int match_columns[MAX_MATCH_COLUMNS];
    int match_column_count, sure_column_count;

    bool starts_with_mark; /* a lone #, which NumPy puts before the headings and not above a cell */

    const char *other_shape; /* what the table is, if it is of a kind that we do not read */
} LogHeader;

/* Those that a log may use. */
#define LOG_SEPARATORS ",;\t| "

/* Reads the table's current line, whatever it is, as a header. Fails only when memory runs out. */
bool log_header_read(LogHeader *header, TableReader *table, const ColumnMap *map, Error *err);
/* Fails, saying why, unless every needed or mapped field has one column. */
bool log_header_check(const LogHeader *header, const ColumnMap *map, Error *err);
