/* Builds for a while, and then walks in the steps of one target, some rounds behind it. It slips
 * now and then, and sits on a stopped target or stands beside it. */
#include "tests/accuracy/families/family_kit.h"

enum { START, LAG, SLIPS, GUARD_GAP, SHARE };

static char step(FamilyRobot *robot) {
    bool is_chaser = robot->number % habit(robot, SHARE, 1, 2) == 0;
    if (is_chaser && robot->other == NOBODY && robot->game->round >= habit(robot, START, -30, 50)) {
        robot->other = nearest_free_opponent(robot);
    }
    if (robot->other == NOBODY) {
        return build_nearby(robot, 8);
    }
    if (still_rounds(robot, robot->other) > 0 &&
        gap_to(robot, robot->other) <= habit(robot, GUARD_GAP, 0, 1)) {
        return declare(robot, INTENT_STANDOFF, MOVE_STAY);
    }
    if (roll(robot, 1, 100) <= habit(robot, SLIPS, -5, 8)) {
        return declare(robot, INTENT_CHASE, roll(robot, 0, 1) ? random_step(robot) : MOVE_STAY);
    }
    Point aim = seen_at(robot, robot->other, habit(robot, LAG, 0, 3));
    return declare(robot, INTENT_CHASE, steer_towards(robot->at, aim));
}

DEFINE_FAMILY(trail_follower, place_at_random, step);
