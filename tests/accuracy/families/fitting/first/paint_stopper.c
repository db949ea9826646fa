/* Stops a robot whose last cells have been painted over, and may stop its teammates too. It resumes
 * when the painter has kept away for a while. */
#include "tests/accuracy/families/family_kit.h"

enum { CELLS, CALM, WHOLE_TEAM };

static int count_repainted(const FamilyRobot *robot) {
    int count = 0;
    for (int ago = 1; ago <= 9; ago++) {
        Cell cell = game_cell_at(robot->game, seen_at(robot, robot->index, ago));
        count += seen_step(robot, robot->index, ago - 1) != MOVE_STAY && cell_is_painted(cell) &&
                 cell_owner(cell) != robot->team->seat;
    }
    return count;
}

static bool is_teammate_stopped(const FamilyRobot *robot) {
    for (int number = 0; number < robot->team->settings.robots; number++) {
        if (robot->shared->robots[number].other != NOBODY) {
            return true;
        }
    }
    return false;
}

static char step(FamilyRobot *robot) {
    if (robot->other == NOBODY && count_repainted(robot) >= habit(robot, CELLS, 3, 6)) {
        robot->other = nearest_opponent(robot);
        robot->timer = 0;
    }
    if (robot->other != NOBODY) {
        robot->timer = gap_to(robot, robot->other) <= 4 ? 0 : robot->timer + 1;
        if (robot->timer <= habit(robot, CALM, 2, 10)) {
            return declare(robot, INTENT_COUNTER_STOP, MOVE_STAY);
        }
        robot->other = NOBODY;
    }
    if (habit(robot, WHOLE_TEAM, 0, 3) == 0 && is_teammate_stopped(robot)) {
        return MOVE_STAY;
    }
    return build_nearby(robot, 9);
}

DEFINE_FAMILY(paint_stopper, place_in_pairs, step);
