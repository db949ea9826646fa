/* The schedule of --like: one entrant's matches in an older tournament, with the same settings,
 * seeds, seats and slots, and a new player under that entrant's name. */
#pragma once

#include "record/tournament/definition.h"
#include "record/tournament/schedule.h"
#include "schema/store/search.h"

/* What to play again. It borrows everything, and `old_name` must outlast the rematch. */
typedef struct {
    const char *old_name;
    const char *replacement; /* NAME=PLAYER */
    const Players *given;    /* the players that the user named */
    int argument_count;      /* so many of them, from the first, must be old entrants */
} RematchPlan;

/* Zeroed, it may be destroyed. */
typedef struct {
    Store *store; /* a connection of its own, since the sink's is used from other threads */
    const char *old_name;
    TournamentConfig old_config;
    MatchIds ids;
    size_t position;
    const Players *players;
    NameIndex names; /* of the players, by their places */
} Rematch;

/* Takes the store over, and fills the empty `players`: the new player first, then its
 * opponents. Strategies are made from their stored definitions. Bots must be among those given,
 * because a stored command is never run. Destroy the rematch whatever this returns. */
bool rematch_init(Rematch *rematch, Store *store, const RematchPlan *plan, Players *players,
                  Error *err);
void rematch_destroy(Rematch *rematch);
Schedule rematch_schedule(Rematch *rematch);

/* Overwrites each limit that the old tournament has. */
void rematch_inherit_limits(const Rematch *rematch, TimeLimits *limits);
/* Adds the entries that tie a definition, which has its players, to the old tournament. Warns of
 * each opponent that has changed since. */
bool rematch_define(const Rematch *rematch, Definition *definition, const Observer *observer,
                    Error *err);
