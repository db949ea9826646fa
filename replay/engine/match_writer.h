/* Writes a match down as it is played. After every call the match is whole and can be stored:
 * its scores, fingerprint and checkpoints are those of the game, and its ending is the one that
 * the rules give, or ENDING_INTERRUPTED while they give none. */
#pragma once

#include "replay/engine/game.h"

/* Plays round 0 from match->starts. The match has no rounds yet, and the game its settings. */
bool match_writer_place(Match *match, Game *game, Error *err);
/* Plays and records one more round. */
bool match_writer_play(Match *match, Game *game, const char *moves, Error *err);
/* Sets every seat's rank. Call it last, once the faults are known. */
void match_writer_rank(Match *match);

/* The fingerprint after round 0, and after each later round from the one before. It covers the
 * size, rules, seats, starts, moves and boards; not the names, seed or limits. */
uint64_t fingerprint_first(const Game *game);
uint64_t fingerprint_next(uint64_t previous, const Game *game, const char *moves);
