/* The schedule in which every group of entrants meets in every setting. It gives game 1 of every
 * group before any game 2. With many groups, draw.h is the even one.
 *
 * Stored tournaments are extended and merged by the slots and seeds made here, so those must never
 * change. They depend on the entrants' names, and not on the order in which they were given. */
#pragma once

#include "record/tournament/field.h"

typedef struct {
    const TournamentField *field; /* borrowed */
    int games;                    /* for each group and setting */
    int game;
    size_t setting;
    int chosen[MAX_SEATS]; /* rising indexes into the field's choices */
} RoundRobin;

/* How many matches there are, which may be too many for an integer. */
double round_robin_count(const TournamentField *field, int games);
/* They must be at most MAX_TOURNAMENT_MATCHES. The schedule keeps its place in `round_robin`. */
Schedule round_robin_schedule(RoundRobin *round_robin, const TournamentField *field, int games);
