/* The first robot of each three searches for open ground anywhere on the board, and the others lap
 * the same rectangle, often in file behind it. Its bug: with nothing worth building they push
 * against a wall. */
#include "tests/accuracy/families/family_kit.h"

enum { SIDE, SULK };

static bool find_ground(FamilyRobot *robot) {
    int best = 0;
    for (int i = 0; i < 14; i++) {
        Box box = random_box(robot, robot->team->settings.size / 2, habit(robot, SIDE, 7, 14));
        int gain = unpainted_outline(robot, box) < 0 ? 0 : unfilled_inside(robot->game, box);
        if (gain > best) {
            best = gain;
            lap_start(robot, box);
        }
    }
    return best > 0;
}

static char step(FamilyRobot *robot) {
    const FamilyRobot *leader = robot - robot->number % 3;
    if (robot->timer > 0) {
        robot->timer--;
        return robot->heading;
    }
    if (robot->lap.steps_left <= 0) {
        if (leader != robot && leader->lap.steps_left > 0) {
            robot->lap = leader->lap;
        } else if (!find_ground(robot)) {
            robot->timer = habit(robot, SULK, 10, 40);
            return robot->heading;
        }
    }
    return lap_step(robot);
}

DEFINE_FAMILY(convoy, place_in_pairs, step);
