/* Sets up a match that shares its first rounds with a stored one, for the referee to play on. */
#pragma once

#include "record/referee/referee.h"

/* Zeroed, it may be destroyed. */
typedef struct {
    Match match;
    Player players[MAX_SEATS]; /* one with no name repeats the parent's moves */
    bool plays_on[MAX_SEATS];  /* as in MatchSetup */
} Branch;

/* Keeps rounds 0 to `round` of a parent loaded with LOAD_PLAY. A seed or limit that the parent
 * lacks gets the default of a new match. Destroy the branch whatever this returns. */
bool branch_init(Branch *branch, const Match *parent, int round, Error *err);
void branch_destroy(Branch *branch);

/* Frees a seat for a new player, which the caller puts in the branch or in the setup. */
void branch_hand_over(Branch *branch, int seat);
/* Hands a seat to a new player, from "SEAT=PLAYER". */
bool branch_replace(Branch *branch, const char *text, Error *err);
/* Lets the built-in strategy that had this seat play on. The seat is left alone if it is replaced
 * or faulted, or was not a strategy's: a command from a database is never run. */
bool branch_revive(Branch *branch, int seat, Error *err);

/* Fills in the setup's players, which it borrows from the branch. */
void branch_fill_setup(const Branch *branch, MatchSetup *setup);
