/* Hunts two to one: one robot on the heels of the target, and one in the next lane. At a stopped
 * target the first stands guard, and the second seeks cells to paint. */
#include "tests/accuracy/families/family_kit.h"

enum { LANE, BOTH_GUARD };

static char seek_fresh_cell(FamilyRobot *robot) {
    for (int tries = 0; tries < 4; tries++) {
        Cell ahead = game_cell_at(robot->game, point_step(robot->at, robot->heading));
        if (ahead != CELL_OUTSIDE && ahead != cell_painted_by(robot->team->seat) &&
            !cell_is_filled(ahead) && roll(robot, 0, 4) > 0) {
            return robot->heading;
        }
        robot->heading = turn_right(robot->heading);
    }
    return random_step(robot);
}

static char step(FamilyRobot *robot) {
    bool is_second = robot->number % 2 == 1;
    if (robot->other == NOBODY) {
        robot->other = is_second ? robot[-1].other : nearest_free_opponent(robot);
    }
    if (robot->other == NOBODY) {
        return build_nearby(robot, 7);
    }
    Point aim = robot->game->robots[robot->other];
    if (still_rounds(robot, robot->other) > 0) {
        if (is_second && robot->reached != NOBODY && habit(robot, BOTH_GUARD, 0, 2) > 0) {
            return declare(robot, INTENT_PROWL, seek_fresh_cell(robot));
        }
        if (gap_to(robot, robot->other) <= 1) {
            return declare(robot, INTENT_STANDOFF, MOVE_STAY);
        }
    } else if (is_second) {
        char side = turn_right(seen_step(robot, robot->other, 0));
        for (int i = habit(robot, LANE, 1, 2); i > 0; i--) {
            aim = point_move(aim, side, robot->team->settings.size);
        }
    }
    return declare(robot, INTENT_CHASE, steer_towards(robot->at, aim));
}

DEFINE_FAMILY(pair_hunter, place_in_pairs, step);
