/* For the position log's reader alone: one robot's path, put together from its rows. Rows that come
 * in the order of their rounds take a third of a byte each; others wait whole until their turn. */
#pragma once

#include "common/array.h"
#include "schema/formats/line_reader.h"
#include "schema/match/grid.h"

typedef struct {
    uint32_t line;
    int32_t round; /* as written */
    Point at;      /* as written */
} LogRow;

/* Zeroed is empty. */
typedef struct {
    LogRow first, last;    /* of the rows joined so far; `line` is 0 until there is one */
    ARRAY(uint8_t) moves;  /* three to a byte, by round from 1 */
    ARRAY(LogRow) waiting; /* for the rounds before them */
} LogPath;

void log_path_destroy(LogPath *path);

/* These two fail on a jump or a repeated round, and set *bad to the row at fault. The message names
 * neither the line nor the robot. */
bool log_path_add(LogPath *path, LogRow row, LogRow *bad, Error *err);
/* Also fails unless the path has every round from `first` to `last`. */
bool log_path_finish(LogPath *path, int first, int last, LogRow *bad, Error *err);

/* The move that led to this round's position. */
char log_path_move(const LogPath *path, int round);
