/* Aims where its target will be if it keeps its heading, and changes to a much nearer target. It
 * leaves a stopped target to build, and may come back to look. */
#include "tests/accuracy/families/family_kit.h"

enum { LOOK_AHEAD, OUTING, GUARDS_LEAD };

static void choose_target(FamilyRobot *robot) {
    if (robot->other != NOBODY && (robot->game->round % 10 != 0 || robot->timer > 0)) {
        return;
    }
    int nearest = nearest_free_opponent(robot);
    if (robot->other == NOBODY || gap_to(robot, nearest) + 5 < gap_to(robot, robot->other)) {
        robot->other = nearest;
    }
}

static char step(FamilyRobot *robot) {
    choose_target(robot);
    if (robot->other == NOBODY) {
        return build_nearby(robot, 7);
    }
    int gap = gap_to(robot, robot->other);
    if (still_rounds(robot, robot->other) == 0) {
        robot->timer = 0;
    } else if (robot->timer == 0 && gap <= 1) {
        if (is_leading(robot) && habit(robot, GUARDS_LEAD, 0, 1)) {
            return declare(robot, INTENT_STANDOFF, MOVE_STAY);
        }
        robot->timer = habit(robot, OUTING, 20, 120);
        robot->lap.steps_left = 0;
    }
    if (robot->timer > 0) {
        robot->timer--;
        return declare(robot, INTENT_PROWL, build_nearby(robot, 7));
    }
    Point aim = robot->game->robots[robot->other];
    for (int i = min_int(habit(robot, LOOK_AHEAD, 1, 5), max_int(gap, 1)); i > 0; i--) {
        aim = point_move(aim, seen_step(robot, robot->other, 0), robot->team->settings.size);
    }
    return declare(robot, INTENT_CHASE, steer_towards(robot->at, aim));
}

DEFINE_FAMILY(interceptor, place_at_random, step);
