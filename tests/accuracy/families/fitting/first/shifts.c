/* Works by the clock, whoever is about: it builds, then hugs the wall or shuttles along a row, and
 * then the whole team rests. */
#include "tests/accuracy/families/family_kit.h"

enum { WORK, CHORE, REST, SHUTTLE };

static char step(FamilyRobot *robot) {
    int work = habit(robot, WORK, 20, 50);
    int chore = habit(robot, CHORE, 15, 50);
    int time = robot->game->round % (work + chore + habit(robot, REST, 4, 18));
    if (time < work) {
        return build_nearby(robot, 7);
    }
    robot->lap.steps_left = 0;
    if (time >= work + chore) {
        return MOVE_STAY;
    }
    if (robot->number % 2 == 0) {
        return steer_patrol(robot->at, robot->team->settings.size);
    }
    return time / habit(robot, SHUTTLE, 1, 6) % 2 ? MOVE_EAST : MOVE_WEST;
}

DEFINE_FAMILY(shifts, place_at_random, step);
