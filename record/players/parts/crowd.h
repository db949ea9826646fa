/* The opponents' robots: who stands on a cell, and where each stood a round ago.
 * Robots are known by their index in Game.robots. */
#pragma once

#include "record/players/strategy.h"

enum { NOBODY = -1 };

typedef struct {
    Point *now, *before; /* by robot index */
    int sightings;       /* calls of crowd_update so far */
    int size;
    int16_t *first_on; /* by cell: a robot index plus one, or 0 */
    int16_t *next;     /* by robot index: another on the same cell, or NOBODY */
} Crowd;

void crowd_init(Crowd *crowd, Team *team);
/* Call once a round, before any question. */
void crowd_update(Crowd *crowd, const Team *team, const Game *game);

/* An opponent's robot on this cell of the board, or NOBODY. */
static inline int crowd_first_on(const Crowd *crowd, Point cell) {
    return crowd->first_on[cell.y * crowd->size + cell.x] - 1;
}

/* The next opponent's robot on the same cell, or NOBODY. */
static inline int crowd_next(const Crowd *crowd, int robot) {
    return crowd->next[robot];
}

/* In the last round. At the first sighting a robot has neither moved nor halted. */
static inline bool crowd_has_moved(const Crowd *crowd, int robot) {
    return crowd->sightings > 1 && !point_equal(crowd->now[robot], crowd->before[robot]);
}

static inline bool crowd_has_halted(const Crowd *crowd, int robot) {
    return crowd->sightings > 1 && point_equal(crowd->now[robot], crowd->before[robot]);
}

/* An opponent's robot on this cell or one step away, or NOBODY. */
int crowd_touching(const Crowd *crowd, Point cell);
