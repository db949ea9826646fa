/* Builds, and drives off a robot that comes to its rectangle: it follows for 6 to 20 rounds, and
 * then returns to finish its lap. */
#include "tests/accuracy/families/family_kit.h"

enum { MARGIN, SIDE, LAG };

static int find_intruder(const FamilyRobot *robot) {
    int other = nearest_opponent(robot);
    if (other == NOBODY || robot->lap.steps_left <= 0 || still_rounds(robot, other) > 0) {
        return NOBODY;
    }
    int margin = habit(robot, MARGIN, 0, 2);
    Box box = robot->lap.box;
    Box ground = {box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
    return box_contains(ground, robot->game->robots[other]) && gap_to(robot, other) <= 6 ? other
                                                                                         : NOBODY;
}

static char step(FamilyRobot *robot) {
    if (--robot->timer < -18) {
        robot->other = find_intruder(robot);
        if (robot->other != NOBODY) {
            robot->timer = roll(robot, 6, 20);
        }
    }
    if (robot->timer <= 0) {
        robot->other = NOBODY;
        return build_nearby(robot, habit(robot, SIDE, 6, 12));
    }
    Point aim = seen_at(robot, robot->other, habit(robot, LAG, 0, 1));
    return declare(robot, INTENT_CHASE, steer_axis_first(robot->at, aim, (Axis)roll(robot, 0, 1)));
}

DEFINE_FAMILY(warden, place_at_random, step);
