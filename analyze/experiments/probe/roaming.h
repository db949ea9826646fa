/* How a script's robot moves when it is after nobody. It keeps away from the player's robots, in
 * short legs with random turns, so that only a robot that steers after it stays near. */
#pragma once

#include "record/players/strategy.h"

/* Zeroed is ready. */
typedef struct {
    char heading;
    int steps_taken, steps_left; /* of this leg */
    Box lap;
    int place, lap_steps_left;
} Roaming;

/* The distance to the player's nearest robot. */
int clearance(const Game *game, Point at);

/* It avoids painted cells, and so seldom closes or cuts an outline. Once it seems to be chased
 * it stops keeping away: a robot that flees is followed, by chance, by any that walks its way. */
char roaming_walk(Roaming *roaming, Team *team, const Game *game, Point at, bool is_chased);
/* Laps rectangles. It gives one up when a robot comes near, unless it is chased already. */
char roaming_build(Roaming *roaming, Team *team, const Game *game, Point at, bool is_chased);
/* Has roaming_build lap the smallest rectangle first, away from the player's starts, and returns
 * where to begin. */
Point roaming_start_small_lap(Roaming *roaming, Team *team, const Point *theirs);
