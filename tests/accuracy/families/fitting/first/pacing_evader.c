/* Paces up and down a short line while an opponent that has walked on its trail is near. */
#include "tests/accuracy/families/family_kit.h"

enum { PATIENCE, LENGTH };

static int find_on_trail(const FamilyRobot *robot) {
    int other = nearest_opponent(robot);
    for (int ago = 1; other != NOBODY && ago <= 5; ago++) {
        if (point_equal(robot->game->robots[other], seen_at(robot, robot->index, ago))) {
            return other;
        }
    }
    return NOBODY;
}

static char step(FamilyRobot *robot) {
    if (robot->other == NOBODY) {
        int suspect = find_on_trail(robot);
        robot->count = suspect != NOBODY ? robot->count + 1 : max_int(robot->count - 1, 0);
        if (robot->count >= habit(robot, PATIENCE, 3, 6)) {
            robot->other = suspect;
            robot->count = 0;
            robot->timer = 0;
            robot->heading = random_step(robot);
        }
    } else if (gap_to(robot, robot->other) > 6) {
        robot->other = NOBODY;
    }
    if (robot->other == NOBODY) {
        return build_nearby(robot, 9);
    }
    if (robot->timer++ % habit(robot, LENGTH, 1, 4) == 0 || !can_step(robot, robot->heading)) {
        robot->heading = move_opposite(robot->heading);
    }
    return declare(robot, INTENT_EVADE, robot->heading);
}

DEFINE_FAMILY(pacing_evader, place_at_random, step);
