/* Runs level with its target, a fixed number of rows or columns away. It stands beside a stopped
 * target until it tires, and then spirals outwards. */
#include "tests/accuracy/families/family_kit.h"

enum { OFFSET, SIDE, PATIENCE, START };

static char spiral(FamilyRobot *robot) {
    if (--robot->timer <= 0 || !can_step(robot, robot->heading)) {
        do {
            robot->heading = turn_right(robot->heading);
        } while (!can_step(robot, robot->heading));
        robot->timer = 1 + robot->count++ / 2 % 9;
    }
    return robot->heading;
}

static char step(FamilyRobot *robot) {
    if (robot->other == NOBODY && robot->game->round >= habit(robot, START, -20, 40)) {
        robot->other = nearest_free_opponent(robot);
    }
    if (robot->other == NOBODY) {
        return build_nearby(robot, 10);
    }
    Point aim = robot->game->robots[robot->other];
    int still = still_rounds(robot, robot->other);
    if (still == 0) {
        robot->count = 0;
        robot->timer = 0;
        for (int i = habit(robot, OFFSET, 1, 2); i > 0; i--) {
            aim =
                point_move(aim, MOVE_LETTERS[habit(robot, SIDE, 0, 3)], robot->team->settings.size);
        }
    } else if (robot->reached != NOBODY && still > habit(robot, PATIENCE, 4, 40)) {
        return declare(robot, INTENT_PROWL, spiral(robot));
    } else if (gap_to(robot, robot->other) <= 1) {
        return declare(robot, INTENT_STANDOFF, MOVE_STAY);
    }
    return declare(robot, INTENT_CHASE, steer_axis_first(robot->at, aim, AXIS_EAST_WEST));
}

DEFINE_FAMILY(escort, place_at_random, step);
