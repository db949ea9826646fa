/* Where robots were when it mattered. These follow the moves, and need no board. */
#pragma once

#include "analyze/facts/facts.h"

/* The robot is numbered within its seat. */
Point robot_position(const Match *match, int seat, int robot, int round);

/* One robot's run of rounds that drew nothing. With no rounds, there was none. */
typedef struct {
    TimeUse use; /* TIME_STOPPED or TIME_LOOP for an episode; TIME_TRAVEL for a walk */
    int seat, robot;
    RoundStretch rounds;
    Point at;        /* where it stood or set out; in a loop, the contested cell if there is one */
    int route_cells; /* the different cells of a loop; 0 for a long one */
    int other_seat, other_robot; /* an opponent that kept coming to `at`, or NO_SEAT */
} Waste;

Waste waste_of_episode(const Facts *facts, const Episode *episode);
/* The seat's longest unbroken run of steps of one use within the stretch. */
Waste waste_longest_walk(const Facts *facts, int seat, StepUse use, RoundStretch within);
/* The seat's run with most rounds within the stretch, cut to that stretch. */
Waste waste_find_worst(const Facts *facts, int seat, RoundStretch within);

/* The last moment at which a robot was still near enough to reach an outline before it closed. */
typedef struct {
    int robot; /* NO_ROBOT if none ever was, while it was being drawn */
    int round, distance;
} NearMiss;

NearMiss near_miss_find(const Match *match, int seat, const Rectangle *rectangle);
