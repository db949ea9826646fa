/* Finds the outlines that one robot walked all the way round to no avail, as a match is replayed,
 * and marks the steps that drew them. Unlike a cut, such a lap may be far from closing. */
#pragma once

#include "analyze/facts/steps.h"

/* One robot's last four turning points, oldest first. Zeroed, it has made no turn. */
typedef struct {
    Point corners[4];
    int rounds[4]; /* in which it left each */
    int turns;
    Point at;
    char heading;
} LapFinder;

/* Call it after every round from 0 in which the robot, an index, may have moved. */
void lap_finder_watch(LapFinder *finder, Steps *steps, const Game *game, int robot);
