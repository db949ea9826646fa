/* What a sparring robot does when no chase concerns it. */
#pragma once

#include "tests/accuracy/variants.h"

enum { MAX_WAYPOINTS = 5 };

/* One robot's plan. Zeroed, it has none. */
typedef struct {
    Point waypoints[MAX_WAYPOINTS]; /* the last is next */
    int waypoint_count;
    int heading;    /* an index into MOVE_LETTERS */
    int legs_left;  /* steps until a rammer turns, or in a spiral's last leg */
    Point stair;    /* a zigzagger's run and rise */
    bool goes_back; /* a sweeper's bands run north or west */
} ErrandPlan;

void errand_place(Team *team, Errand errand, Point *starts);
char errand_move(Team *team, const Game *game, Errand errand, int robot, ErrandPlan *plan);

/* A step that closes on the goal, or MOVE_STAY on it. `last` is the robot's last move. */
char step_towards(Team *team, Point from, Point goal, AxisOrder axis, char last);
char step_at_random(Team *team);
