/* For the position log's reader alone: a log's rows, each sound in itself, sorted into matches. */
#pragma once

#include "schema/formats/log_header.h"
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

/* Reads every row from the table's current line on. There is at least one match if this is true;
 * destroy them whatever it returns. */
bool log_read_rows(LogMatches *matches, TableReader *table, const LogHeader *header,
                   const LogOptions *options, Error *err);
void log_matches_destroy(LogMatches *matches);

/* Whether a line could be the first row below this header. */
bool log_is_row(const TableReader *table, const LogHeader *header, const char *line);
