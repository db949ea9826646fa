/* Stops a robot when a close opponent has stepped towards it in most of the last rounds; perhaps
 * only while its seat leads. It resumes when no opponent is near. */
#include "tests/accuracy/families/family_kit.h"

enum { WINDOW, ONLY_AHEAD, CLEAR };

static bool is_steering_after(const FamilyRobot *robot, int other) {
    int window = habit(robot, WINDOW, 6, 11);
    int towards = 0;
    for (int ago = 0; ago < window; ago++) {
        Point self = seen_at(robot, robot->index, ago + 1);
        int after = point_distance(seen_at(robot, other, ago), self);
        towards += after <= 5 && after < point_distance(seen_at(robot, other, ago + 1), self);
    }
    return towards >= window - 1;
}

static char step(FamilyRobot *robot) {
    int nearest = nearest_opponent(robot);
    if (robot->other != NOBODY && gap_to(robot, nearest) > habit(robot, CLEAR, 5, 9)) {
        robot->other = NOBODY;
    } else if (robot->other == NOBODY && nearest != NOBODY && is_steering_after(robot, nearest) &&
               (habit(robot, ONLY_AHEAD, 0, 3) > 0 || is_leading(robot))) {
        robot->other = nearest;
    }
    if (robot->other == NOBODY) {
        return build_nearby(robot, robot->game->round < 20 ? 4 : 9);
    }
    return declare(robot, INTENT_COUNTER_STOP, MOVE_STAY);
}

DEFINE_FAMILY(watchman, place_at_random, step);
