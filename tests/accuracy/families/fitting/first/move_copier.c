/* Comes near a target and then repeats its last move, from wherever that leaves it. It wanders
 * about a stopped target. */
#include "tests/accuracy/families/family_kit.h"

enum { LOCK_GAP, START, WAIT };
enum { APPROACHING, COPYING, PROWLING };

static char step(FamilyRobot *robot) {
    if (robot->other == NOBODY && robot->game->round >= habit(robot, START, -20, 30)) {
        robot->other = nearest_free_opponent(robot);
    }
    if (robot->other == NOBODY) {
        return build_nearby(robot, 7);
    }
    int gap = gap_to(robot, robot->other);
    int still = still_rounds(robot, robot->other);
    int lock_gap = habit(robot, LOCK_GAP, 2, 5);
    if (still > 0 && (robot->mode == PROWLING || gap <= 1)) {
        if (robot->mode != PROWLING && still < habit(robot, WAIT, -6, 12)) {
            return declare(robot, INTENT_STANDOFF, MOVE_STAY);
        }
        robot->mode = PROWLING;
        return declare(robot, INTENT_PROWL, random_step(robot));
    }
    if (still > 1 || gap > lock_gap + 2 || robot->mode == PROWLING) {
        robot->mode = APPROACHING;
    } else if (gap <= lock_gap) {
        robot->mode = COPYING;
    }
    return declare(robot, INTENT_CHASE,
                   robot->mode == COPYING
                       ? seen_step(robot, robot->other, 0)
                       : steer_towards(robot->at, robot->game->robots[robot->other]));
}

DEFINE_FAMILY(move_copier, place_at_random, step);
