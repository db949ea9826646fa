/* Chasing, for a robot that would earn less by building. A chase lasts a spell, and is then weighed
 * again. At a stopped target the robot holds still if its seat leads, and prowls if not.
 * It declares the intents chase, standoff and prowl. */
#pragma once

#include "record/players/mason/rivals.h"

typedef struct {
    int target; /* a robot index, or NOBODY */
    int last_round;
    bool is_prowling;
} Hunter;

typedef struct {
    Hunter *hunters; /* by own robot */
    bool *is_hunted; /* by robot index */
    int scores[MAX_SEATS];
    int yields[MAX_SEATS]; /* what a robot of each seat has lately earned, as in Plan.yield */
} Hunt;

void hunt_init(Hunt *hunt, Team *team);
/* Call once a round, after opponents_update. */
void hunt_update(Hunt *hunt, const Opponents *opponents, const Team *team, const Game *game);

/* True while the robot's spell lasts. */
static inline bool hunt_holds(const Hunt *hunt, const Game *game, int robot) {
    return hunt->hunters[robot].target != NOBODY && game->round < hunt->hunters[robot].last_round;
}

/* Begins a spell if some target promises more than `yield`; otherwise ends the robot's chase. */
void hunt_offer(Hunt *hunt, const Rivals *rivals, const Team *team, const Game *game, int robot,
                int yield);
void hunt_release(Hunt *hunt, int robot);

/* The move of a robot that it holds. */
char hunt_step(Hunt *hunt, const Opponents *opponents, Team *team, const Game *game, int robot);
