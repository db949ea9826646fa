/* For the position log's reader alone: a log's rows, each sound in itself, sorted into matches. */
#pragma once

#include "schema/formats/log_cells.h"
#include "schema/formats/log_players.h"

enum { MAX_LOG_MATCHES = 50000, MAX_LOG_ROBOTS = 1000000 };

/* What the user says about logs. Zeroed says nothing. */
typedef struct {
    int size, rules; /* where a log has the column too, they must agree */
    int origin;      /* the coordinate of the north-west corner: 0 or 1 */
    ColumnMap map;
    const char *encoding; /* of a transcript too; NULL if it is not given */
} LogOptions;

/* A setting that a column or an option gives. */
typedef struct {
    int value;       /* 0 while unknown */
    LineNumber line; /* 0 if an option gave it */
} LogSetting;

typedef struct {
    char *key; /* the values that tell it from the log's other matches */
    LogPlayers players;
    LogSetting size, rules;
    int lowest_round, highest_round;
    LogRow widest; /* the first row with the highest coordinate */
} LogMatch;

/* In the order in which they first appear. */
typedef ARRAY(LogMatch *) LogMatches;

void log_matches_destroy(LogMatches *matches);

/* Set the first three fields and zero the rest. Several may take the rows of one table. */
typedef struct {
    const LogCells *cells;
    const LogOptions *options;
    int key_column_count; /* how many of the header's match columns it sorts the rows by */

    LogMatches matches;
    int64_t robot_count;

    void *matches_by_key;
    LogMatch *match; /* that of the last row */
    Buffer key;
} RowReader;

/* Takes the row that `cells` holds. After a failure, the reader can only be destroyed. */
bool row_reader_add(RowReader *reader, Error *err);
/* Fails unless the rows make one or more whole matches, which are then seated. */
bool row_reader_finish(RowReader *reader, LineNumber header_line, Error *err);
/* May be called twice. */
void row_reader_destroy(RowReader *reader);

/* Says that the board's size is not given. Always false. */
bool log_fail_for_size(const LineReader *source, LineNumber line, Error *err);
