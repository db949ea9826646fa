/* A builder that chases a passer-by for 6 to 20 rounds, and then builds for a while whoever passes.
 */
#include "tests/accuracy/families/family_kit.h"

enum { REACH, REST, SIDE };

static char step(FamilyRobot *robot) {
    if (robot->other == NOBODY && --robot->count <= 0) {
        int passer = nearest_opponent(robot);
        if (passer != NOBODY && still_rounds(robot, passer) == 0 &&
            gap_to(robot, passer) <= habit(robot, REACH, 2, 5)) {
            robot->other = passer;
            robot->timer = roll(robot, 6, 20);
        }
    }
    if (robot->other != NOBODY && robot->timer-- > 0) {
        Point aim = robot->game->robots[robot->other];
        return declare(robot, INTENT_CHASE, steer_towards(robot->at, aim));
    }
    if (robot->other != NOBODY) {
        robot->other = NOBODY;
        robot->count = habit(robot, REST, 12, 40);
        robot->lap.steps_left = 0;
    }
    return build_nearby(robot, habit(robot, SIDE, 5, 10));
}

DEFINE_FAMILY(ambusher, place_at_random, step);
