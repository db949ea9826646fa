/* A builder whose robots rest at random, whoever is about. */
#include "tests/accuracy/families/family_kit.h"

enum { WAKING_ROUNDS, MAX_NAP, SIDE };

static char step(FamilyRobot *robot) {
    if (robot->timer > 0) {
        robot->timer--;
        return MOVE_STAY;
    }
    if (roll(robot, 0, habit(robot, WAKING_ROUNDS, 20, 70)) == 0) {
        robot->timer = roll(robot, 3, habit(robot, MAX_NAP, 6, 30));
    }
    return build_nearby(robot, habit(robot, SIDE, 5, 10));
}

DEFINE_FAMILY(napper, place_at_random, step);
