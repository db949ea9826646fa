/* Roles pooled by player, over any number of matches. Whatever speaks of a player's roles takes
 * them from here, so that a table, a figure and a sentence agree. */
#pragma once

#include "common/name_index.h"
#include "common/statistics.h"
#include "schema/store/store_analyses.h"

/* A role shown in under this part of the games that tested it is rare. */
enum { RARE_PARTS = 10 };

typedef struct {
    int64_t match; /* 0 if there is none */
    int round;     /* or NO_ROUND */
} RoleExample;

typedef struct {
    int64_t shown, tested; /* seats in which the verdict was yes, and yes or no */
    RoleExample first_yes, first_no;
} RoleCount;

/* Zeroed is empty. Only a RoleTally sets, and owns, the first three fields. */
typedef struct {
    const char *player;
    char *definition, *directory; /* as in the last Seat that had a definition; or NULL */
    int64_t games;                /* seats taken */
    RoleCount roles[ROLE_COUNT];

    /* Sums of SeatRoles' fields. */
    int64_t chases_suffered, chases_answered, resumed, chases_evaded, halts_faced, halts_prowled;
    int64_t points_taken, points_lost;
    /* A value a game; `mean` is the player's share. chase_share includes prowl_share, and
     * stop_share includes counter_stop_share. */
    Sample chase_share, stop_share, counter_stop_share, prowl_share, evade_share, loop_share;
    Sample reaction_rounds; /* a value for each game in which it reacted */
} PlayerRoles;

/* Adds one seat of the match with this id. */
void player_roles_add(PlayerRoles *player, int64_t match, const SeatRoles *roles);

/* No if it showed the role in under a tenth of the games that tested it: a player may need an
 * occasion, such as being behind, but fewer are more likely the detector's mistakes. Otherwise yes,
 * unless that rests on one game among more than ten played, which leaves it untested. So is a
 * counter-counter-chaser that is no chaser. */
Verdict player_roles_verdict(const PlayerRoles *player, Role role);
/* Where to see the verdict: the behaviour if it is yes, or else an occasion passed up. */
RoleExample player_roles_example(const PlayerRoles *player, Role role);
/* The mean over its games; NAN unless it is a counter-chaser or an evader. */
double player_roles_reaction_rounds(const PlayerRoles *player);

/* Zeroed is empty. */
typedef struct {
    NameIndex names;
    ARRAY(PlayerRoles) players; /* in the order first met */
} RoleTally;

bool role_tally_add(RoleTally *tally, const Match *match, const Analysis *analysis, Error *err);
void role_tally_destroy(RoleTally *tally);

/* In order of name. Fails only for lack of memory. */
bool role_tally_visit(const RoleTally *tally,
                      void (*visit)(void *context, const PlayerRoles *player), void *context,
                      Error *err);
