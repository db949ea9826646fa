/* Scores each step by nearness to its target and by the paint that it would take over. It drops a
 * target that has long stood still for one that moves. */
#include "tests/accuracy/families/family_kit.h"

enum { NOISE, PATIENCE, LAG };

static int nearest_mover(const FamilyRobot *robot) {
    int best = robot->other;
    for (int i = 0; i < settings_all_robots(&robot->team->settings); i++) {
        if (is_opponent(robot, i) && still_rounds(robot, i) == 0 &&
            (best == robot->other || gap_to(robot, i) < gap_to(robot, best))) {
            best = i;
        }
    }
    return best;
}

static char step(FamilyRobot *robot) {
    if (robot->other == NOBODY) {
        robot->other = nearest_free_opponent(robot);
    } else if (still_rounds(robot, robot->other) > habit(robot, PATIENCE, 8, 40)) {
        robot->other = nearest_mover(robot);
    }
    if (robot->other == NOBODY) {
        return build_nearby(robot, 6);
    }
    Point aim = seen_at(robot, robot->other, habit(robot, LAG, 0, 2));
    if (point_equal(robot->at, aim)) {
        return declare(robot, INTENT_CHASE, MOVE_STAY);
    }
    Cell scent = cell_painted_by(robot->other / robot->team->settings.robots);
    char best = MOVE_STAY;
    int best_score = INT16_MIN;
    for (int way = 0; way < 4; way++) {
        Point to = point_step(robot->at, MOVE_LETTERS[way]);
        int score = -10 * point_distance(to, aim) + 8 * (game_cell_at(robot->game, to) == scent) +
                    roll(robot, 0, habit(robot, NOISE, 3, 26));
        if (can_step(robot, MOVE_LETTERS[way]) && score > best_score) {
            best = MOVE_LETTERS[way];
            best_score = score;
        }
    }
    return declare(robot, INTENT_CHASE, best);
}

DEFINE_FAMILY(hound, place_at_random, step);
