/* Takes a branch's referee to any round of the parent, so that many games can be played on from
 * there without the opponents thinking through the earlier rounds each time. A bot's process cannot
 * be taken back, so the match must have none. Only the branch's result is kept right, and not its
 * history, so it must not be stored. */
#pragma once

#include "record/referee/referee.h"

/* The referee after one of the parent's rounds. It is zeroed until that is saved. */
typedef struct {
    Game game;
    Match match; /* a shallow copy, for its counts and results */
    Buffer teams;
} RewindPoint;

enum { REWIND_PARTS = 8 };

/* It borrows the referee. Zeroed, it may be destroyed. */
typedef struct {
    Referee *referee;
    int new_seat;
    RewindPoint parts[REWIND_PARTS]; /* at the start of each equal part of the parent */
    RewindPoint latest;              /* where it was last taken */
} Rewinder;

/* The referee is fresh from referee_start, and its players have all joined by then.
 * Destroy the rewinder whatever this returns. */
bool rewinder_init(Rewinder *rewinder, Referee *referee, int new_seat, Error *err);
void rewinder_destroy(Rewinder *rewinder);

/* Goes to the end of a round, no earlier than the referee's first, and gives the new seat to a
 * built-in player with this seed. */
bool rewinder_go(Rewinder *rewinder, int round, const Player *player, int64_t seed, Error *err);
