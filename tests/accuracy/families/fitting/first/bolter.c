/* Grows uneasy as an opponent stays close, and then bolts for a set time: in straight runs or
 * stairs, or drifting at random. It bolts again if it is still followed. */
#include "tests/accuracy/families/family_kit.h"

enum { NERVE, TIME, STYLE };
enum { STRAIGHT, STAIRS, DRIFT };

static char bolt(FamilyRobot *robot) {
    int style = habit(robot, STYLE, STRAIGHT, DRIFT);
    if (style == DRIFT && roll(robot, 0, 1)) {
        robot->heading = random_step(robot);
    }
    char aside = turn_right(robot->heading);
    if (style == STAIRS && robot->timer % 2 == 0 && can_step(robot, aside)) {
        return aside;
    }
    if (!can_step(robot, robot->heading)) {
        robot->heading = move_opposite(robot->heading);
    }
    return robot->heading;
}

static char step(FamilyRobot *robot) {
    int nearest = nearest_opponent(robot);
    int nerve = habit(robot, NERVE, 14, 26);
    int unease = nearest == NOBODY ? -3 : clamp_int(4 - gap_to(robot, nearest), -3, 3);
    robot->count = clamp_int(robot->count + unease, 0, nerve);
    if (robot->timer == 0 && robot->count == nerve) {
        robot->other = nearest;
        robot->timer = habit(robot, TIME, 12, 30);
        robot->heading = random_step(robot);
        robot->lap.steps_left = 0;
    }
    if (robot->timer == 0) {
        return build_nearby(robot, 8);
    }
    robot->timer--;
    return declare(robot, INTENT_EVADE, bolt(robot));
}

DEFINE_FAMILY(bolter, place_in_pairs, step);
