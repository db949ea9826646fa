/* Roles pooled by player, over any number of matches. */
#pragma once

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

typedef struct {
    char *player;
    char *definition;    /* the last known; NULL if none is */
    Settings defined_in; /* those of the match that gave it */
    int64_t games;       /* seats taken */
    RoleCount roles[ROLE_COUNT];
    int64_t chases_suffered, chases_answered, halts_faced, halts_prowled;
} PlayerRoles;

/* Zeroed is empty. */
typedef struct {
    void *tree;
} RoleTally;

bool role_tally_add(RoleTally *tally, const Match *match, const Analysis *analysis, Error *err);
void role_tally_destroy(RoleTally *tally);

/* In order of name. */
void role_tally_visit(const RoleTally *tally,
                      void (*visit)(void *context, const PlayerRoles *player), void *context);

/* Yes if it showed the role in a tenth of the games that tested it. A player may need an occasion,
 * such as being behind; and one game in very many is more likely the detectors' mistake. */
Verdict role_count_verdict(const RoleCount *count);
