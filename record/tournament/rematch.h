/* The schedule of --like: one entrant's matches in an older tournament, with the same settings,
 * seeds, seats and slots, and a new player under that entrant's name. */
#pragma once

#include "common/cli/args.h"
#include "record/tournament/definition.h"
#include "record/tournament/schedule.h"
#include "schema/store/search.h"

/* Zeroed, it may be destroyed. */
typedef struct {
    Store *store; /* a connection of its own, since the sink's is used from other threads */
    TournamentConfig old_terms;
    MatchIds ids;
    size_t position;
    const Players *players;
} Rematch;

/* Reads --like and --replace, and fills the empty `players`: the new player first, then its
 * opponents. Strategies are made from their stored definitions. Bots must be on the command line,
 * because a stored command is never run. Destroy the rematch whatever this returns. */
bool rematch_init(Rematch *rematch, const Args *args, Players *players, Error *err);
void rematch_destroy(Rematch *rematch);
Schedule rematch_schedule(Rematch *rematch);

/* Takes the old tournament's limits where the options give none. */
void rematch_inherit_limits(const Rematch *rematch, const Args *args, TimeLimits *limits);
/* Adds the terms that tie a definition, which has its players, to the old tournament.
 * Warns of each opponent that has changed since. */
bool rematch_define(const Rematch *rematch, const Args *args, Definition *definition, Error *err);
