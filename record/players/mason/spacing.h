/* Keeping teammates off each other's cells, which under the 2002 rules they would blank. */
#pragma once

#include "record/players/strategy.h"

/* Changes moves, but not those with a declared intent. Robots that move go before those that rest.
 * A robot with no free cell in reach keeps its move. */
void spacing_keep(const Team *team, const Game *game, char *moves);
