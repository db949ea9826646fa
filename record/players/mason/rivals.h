/* What the opponents' moves show of them: who is chasing, and how much of a threat each one is. */
#pragma once

#include "record/players/parts/opponents.h"

/* An opponent's latest run of moves, each of them towards the nearest of our robots. */
typedef struct {
    int moves;
    int signs; /* of a chase: the turns among those moves, and those that ended on our heels */
    char heading;
} Approach;

/* The opponents on one cell, who can cut no more together than alone. */
typedef struct {
    Point at, before;
    bool is_chasing;
    int menace; /* the most risk that it adds to an outline which it is not on; see risk.h */
} Threat;

typedef struct {
    Opponents opponents;
    Approach *approaches; /* by robot index */
    int signs_of_a_chase;
    Threat *threats;
    int threat_count;
} Rivals;

/* In a duel a lead, once taken, can be held, so mason is warier there than with more seats. */
static inline bool is_duel(const Team *team) {
    return team->settings.seats == 2;
}

void rivals_init(Rivals *rivals, Team *team);
/* Call first in every round. */
void rivals_update(Rivals *rivals, const Team *team, const Game *game);

/* True if it has kept coming at our robots, and not just by walking straight on. */
static inline bool rivals_is_chasing(const Rivals *rivals, int other) {
    return rivals->approaches[other].signs >= rivals->signs_of_a_chase;
}

/* As far as can be told: it has just moved, and is not chasing. */
static inline bool rivals_is_building(const Rivals *rivals, int other) {
    return opponents_has_moved(&rivals->opponents, other) && !rivals_is_chasing(rivals, other);
}

/* The move, or another that keeps the robot from touching a passer-by, which might give chase. */
char rivals_give_way(const Rivals *rivals, Point at, char move);
