/* Players from a CSV file. */
#pragma once

#include "record/players/player.h"
#include "schema/formats/line_reader.h"

/* Appends the rows of a CSV file with the columns name, player and directory. A relative
 * directory starts from the file's own folder. The encoding may be NULL; it and *assumed_line are
 * as in a LineReader. */
bool roster_load(Players *players, const char *path, const char *encoding, LineNumber *assumed_line,
                 Error *err);
