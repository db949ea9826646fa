/* Keeps a fixed distance from its target, backing away if need be. When the target has stopped it
 * walks up to it, and guards it or builds. */
#include "tests/accuracy/families/family_kit.h"

enum { GAP, BACKS_AWAY, BUILDS, AXIS };

static char keep_gap(FamilyRobot *robot, Point target) {
    int excess = point_distance(robot->at, target) - habit(robot, GAP, 2, 5);
    int axis = habit(robot, AXIS, 0, 3);
    char towards = axis < 2 ? steer_axis_first(robot->at, target, (Axis)axis)
                            : steer_towards(robot->at, target);
    if (excess >= 0) {
        return towards;
    }
    return excess < -1 && habit(robot, BACKS_AWAY, 0, 1) ? move_opposite(towards) : MOVE_STAY;
}

static char step(FamilyRobot *robot) {
    if (robot->other == NOBODY) {
        robot->other = nearest_free_opponent(robot);
    }
    if (robot->other == NOBODY || (robot->reached != NOBODY && habit(robot, BUILDS, 0, 1) &&
                                   still_rounds(robot, robot->other) > 0)) {
        return build_nearby(robot, 6);
    }
    robot->lap.steps_left = 0;
    Point target = robot->game->robots[robot->other];
    if (still_rounds(robot, robot->other) < 2) {
        return declare(robot, INTENT_CHASE, keep_gap(robot, target));
    }
    return gap_to(robot, robot->other) <= 1
               ? declare(robot, INTENT_STANDOFF, MOVE_STAY)
               : declare(robot, INTENT_CHASE, steer_towards(robot->at, target));
}

DEFINE_FAMILY(gap_keeper, place_half_central, step);
