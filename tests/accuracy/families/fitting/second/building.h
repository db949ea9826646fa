/* Ways to build. A builder is a plan, which picks the next rectangle, and a walk, which paints it.
 * Their habits take the labels from BUILDING_HABITS up. */
#pragma once

#include "tests/accuracy/families/fitting/second/notes.h"

enum { BUILDING_HABITS = 100 };

typedef Box (*BuildingPlan)(FamilyRobot *robot);

/* With this north-west corner and these steps a side, moved and cut to fit the board. */
Box fitted_box(const FamilyRobot *robot, int left, int top, int across, int down);
/* The points for closing it; 0 if a filled cell breaks it. */
int box_worth(const FamilyRobot *robot, Box box);
int distance_to_box(Point from, Box box);
/* Hundredths of a point for each step that it would take to get there and close it. */
int worth_per_step(const FamilyRobot *robot, Box box);
/* The best by worth_per_step of `tries` random rectangles. */
Box best_random_box(FamilyRobot *robot, int tries, int reach, int max_side);
bool is_own_paint(const FamilyRobot *robot, Point cell);

Box plan_by_value(FamilyRobot *robot);  /* the best of a sample nearby */
Box plan_by_corner(FamilyRobot *robot); /* the largest with a corner at the robot */
Box plan_ladder(FamilyRobot *robot);    /* one that shares a side with the last */
Box plan_tiles(FamilyRobot *robot);     /* a near square of a fixed grid */
Box plan_growing(FamilyRobot *robot);   /* the last, grown from its corner */
Box plan_strips(FamilyRobot *robot);    /* long and thin */
Box plan_far_away(FamilyRobot *robot);  /* anywhere on the board */

/* A walk gives MOVE_STAY when it has done with Notes.plan. */
char walk_lap(FamilyRobot *robot);          /* once round, from the nearest cell */
char walk_corners(FamilyRobot *robot);      /* once round, from a corner */
char walk_gaps(FamilyRobot *robot);         /* to the nearest cell that lacks its paint */
char walk_until_closed(FamilyRobot *robot); /* round and round */

void adopt_plan(FamilyRobot *robot, Box plan);
/* Never stays: it looks farther if the plan is worth nothing, and drifts if that fails too. */
char build_with(FamilyRobot *robot, BuildingPlan plan, FamilyStep walk);
/* With a plan and a walk that the seed picks. */
char build_by_habit(FamilyRobot *robot);
/* Without a plan: turns the same way after legs of random length, and so meets its own trail. */
char build_by_turning(FamilyRobot *robot);
