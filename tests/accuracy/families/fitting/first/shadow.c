/* Stays within a band of distances from its target, and inside the band replays the moves that the
 * target made a round or two before. Two robots in three chase. It builds around a stopped target.
 */
#include "tests/accuracy/families/family_kit.h"

enum { NEAR, WIDTH, DELAY, GUARDS };

static char step(FamilyRobot *robot) {
    if (robot->other == NOBODY && robot->number % 3 != 2) {
        robot->other = nearest_free_opponent(robot);
    }
    if (robot->other == NOBODY) {
        return build_nearby(robot, 9);
    }
    int gap = gap_to(robot, robot->other);
    int still = still_rounds(robot, robot->other);
    if (still > 0 && robot->reached != NOBODY) {
        return habit(robot, GUARDS, 0, 2) == 0
                   ? declare(robot, INTENT_STANDOFF, MOVE_STAY)
                   : declare(robot, INTENT_PROWL, build_nearby(robot, 5));
    }
    robot->lap.steps_left = 0;
    int near = habit(robot, NEAR, 2, 3);
    if (gap > near + habit(robot, WIDTH, 1, 3) || still > 1) {
        robot->mode = 0;
    } else if (gap <= near) {
        robot->mode = 1;
    }
    Point aim = robot->game->robots[robot->other];
    return declare(robot, INTENT_CHASE,
                   robot->mode ? seen_step(robot, robot->other, habit(robot, DELAY, 0, 1))
                               : steer_axis_first(robot->at, aim, AXIS_NORTH_SOUTH));
}

DEFINE_FAMILY(shadow, place_at_random, step);
