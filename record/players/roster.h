/* Players from a CSV file. */
#pragma once

#include "record/players/player.h"

/* Appends the rows of a CSV file with the columns name, player and directory. A relative
 * directory starts from the file's own folder. */
bool players_load_roster(Players *players, const char *path, Error *err);
