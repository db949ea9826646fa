/* A match as what the engine did in each round, so that a page can replay it without the rules.
 *
 *     steps     a letter for each robot in each round from 1: the step taken, so '.' at a wall
 *     changes   runs of neighbouring cells that became the same thing, in the order that they did:
 *               places (y * size + x of a run's first cell), lengths and letters, and runCounts,
 *               which says how many runs each round from 0 has
 */
#pragma once

#include "schema/match/match.h"

/* Appends those two members of a JSON object. The match needs LOAD_PLAY. */
bool round_deltas_write(const Match *match, Buffer *out, Error *err);
