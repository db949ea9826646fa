/* Stops building when one opponent keeps near it. Until that one has gone it runs straight,
 * wanders, or keeps to filled ground. */
#include "tests/accuracy/families/family_kit.h"

enum { STYLE, PATIENCE, RADIUS };
enum { RUNS, WANDERS, HIDES };

static char flee(FamilyRobot *robot) {
    int style = habit(robot, STYLE, RUNS, HIDES);
    if (style == WANDERS) {
        return random_step(robot);
    }
    if (style == HIDES) {
        char heading = roll(robot, 0, 2) ? robot->heading : random_step(robot);
        for (int tries = 0; tries < 4; tries++, heading = turn_right(heading)) {
            if (cell_is_filled(game_cell_at(robot->game, point_step(robot->at, heading)))) {
                return robot->heading = heading;
            }
        }
    }
    if (!can_step(robot, robot->heading)) {
        robot->heading = move_opposite(robot->heading);
    }
    return robot->heading;
}

static char step(FamilyRobot *robot) {
    int patience = habit(robot, PATIENCE, 6, 11);
    int radius = habit(robot, RADIUS, 2, 4) + (robot->count >= patience ? 3 : 0);
    if (robot->other != NOBODY && gap_to(robot, robot->other) <= radius) {
        robot->count++;
    } else {
        robot->other = nearest_opponent(robot);
        robot->count = 0;
    }
    if (robot->count < patience) {
        return build_nearby(robot, 8);
    }
    robot->lap.steps_left = 0;
    return declare(robot, INTENT_EVADE, flee(robot));
}

DEFINE_FAMILY(fleeing_evader, place_at_random, step);
