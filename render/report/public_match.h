/* A match with nothing in it that a bot's author may want kept private: no notes, standard error,
 * commands or directories, and of a fault only its kind. Pages for everyone are made from this
 * alone, so no sentence or script of theirs can quote what was taken out. */
#pragma once

#include "schema/match/match.h"

typedef char PlayerName[MAX_NAME_BYTES + 1];

/* Borrows the moves from the original and points into itself: never copy or destroy it. */
typedef struct {
    Match match;
    PlayerName names[MAX_SEATS];
} PublicMatch;

void public_match_init(PublicMatch *public, const Match *original);

/* A bot that was given no name goes by its command. It gets one such as "bot-3fa2c1d0", the same
 * in every match. Any other name is copied as it is. */
void public_name(const char *name, PlayerName public);
