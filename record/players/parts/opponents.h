/* The opponents' robots: who stands on a cell, and where each stood a round ago.
 * Robots are known by their index in Game.robots. */
#pragma once

#include "record/players/strategy.h"

enum { NOBODY = -1 };

typedef struct {
    Point *now, *before; /* by robot index */
    int sightings;       /* calls of opponents_update so far */
    int size;
    int16_t *first_on; /* by cell: a robot index plus one, or 0 */
    int16_t *next;     /* by robot index: another on the same cell, or NOBODY */
} Opponents;

void opponents_init(Opponents *opponents, Team *team);
/* Call once a round, before any question. */
void opponents_update(Opponents *opponents, const Team *team, const Game *game);

/* An opponent's robot on this cell of the board, or NOBODY. */
static inline int opponents_first_on(const Opponents *opponents, Point cell) {
    return opponents->first_on[cell.y * opponents->size + cell.x] - 1;
}

/* The next opponent's robot on the same cell, or NOBODY. */
static inline int opponents_next(const Opponents *opponents, int robot) {
    return opponents->next[robot];
}

/* In the last round. At the first sighting a robot has neither moved nor stopped. */
static inline bool opponents_has_moved(const Opponents *opponents, int robot) {
    return opponents->sightings > 1 &&
           !point_equal(opponents->now[robot], opponents->before[robot]);
}

static inline bool opponents_has_stopped(const Opponents *opponents, int robot) {
    return opponents->sightings > 1 && point_equal(opponents->now[robot], opponents->before[robot]);
}

/* An opponent's robot on this cell or one step away, or NOBODY. */
int opponents_touching(const Opponents *opponents, Point cell);
