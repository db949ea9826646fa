/* Paces up and down, or walks a tiny ring, whoever is about. It may build first. */
#include "tests/accuracy/families/family_kit.h"

enum { START, LENGTH, RING };

static char step(FamilyRobot *robot) {
    if (robot->game->round < habit(robot, START, -60, 60)) {
        return build_nearby(robot, 6);
    }
    bool is_ring = habit(robot, RING, 0, 3) == 0;
    if (is_ring || robot->timer++ % habit(robot, LENGTH, 1, 5) == 0) {
        robot->heading = is_ring ? turn_right(robot->heading) : move_opposite(robot->heading);
    }
    return robot->heading;
}

DEFINE_FAMILY(pacer, place_at_random, step);
