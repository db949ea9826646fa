/* One strategy in seat 0, against opponents whose every move the test dictates. */
#pragma once

#include "tests/support/testing.h"

typedef struct {
    Game game;
    Game seen; /* what the strategy is shown: `game`, with the cells of drill_fill */
    ARRAY(Box) fills;
    Team team;
    char moves[MAX_SEATS * MAX_ROBOTS]; /* of the last round */
} Drill;

/* `starts` has a place for every robot of every seat. */
void drill_init(Drill *drill, const char *player, Settings settings, const Point *starts);
/* The strategy places its own robots, and all the others stand on one cell. */
void drill_init_placed(Drill *drill, const char *player, Settings settings, Point others);
void drill_destroy(Drill *drill);

/* `others` has letters for the opponents' first robots; the rest stay. */
void drill_step(Drill *drill, const char *others);
/* Plays rounds in which the opponents stay. */
void drill_run(Drill *drill, int rounds);
/* Plays as many rounds as `expected` has letters, and checks one robot's moves against them. */
void drill_expect(Drill *drill, int robot, const char *expected);

/* From now on the strategy sees these cells as filled, corners included. The engine does not. */
void drill_fill(Drill *drill, Box box);
/* How many of the strategy's robots declared this intent in the last round. */
int drill_count(const Drill *drill, IntentKind kind);

#define assert_at(point, x, y) require(point_equal(point, point_at(x, y)))
