/* For the position log's reader alone: the rows of a log, each sound in itself. */
#pragma once

#include "schema/formats/log_players.h"
#include "schema/formats/position_log.h"

typedef struct {
    uint32_t line;
    int32_t round; /* as written */
    Point at;      /* counted from 0 */
    int32_t robot; /* an actor of the cast, until it is replaced by the robot's index */
} LogRow;

/* A setting that a column or an option gives. */
typedef struct {
    int value;       /* 0 while unknown */
    LineNumber line; /* 0 if an option gave it */
} LogSetting;

/* Zeroed is empty. */
typedef struct {
    ARRAY(LogRow) rows; /* at least one, in the file's order, all on the board */
    LogPlayers cast;
    LogSetting size, rules;
    int origin;
    int lowest_round, highest_round;
} Log;

/* Destroy the log whatever this returns. */
bool log_read_rows(Log *log, LineReader *source, const LogHeader *header, const LogOptions *options,
                   Error *err);
void log_destroy(Log *log);
