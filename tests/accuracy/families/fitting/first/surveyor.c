/* Searches a lattice of squares over the whole board for the most points a step, so that rivals and
 * teammates often head for the same ground. Its bug: it overlooks filled cells on an outline, and
 * laps such a square again and again. */
#include "tests/accuracy/families/family_kit.h"

enum { SIDE, OVERLOOKS };

static char step(FamilyRobot *robot) {
    if (robot->lap.steps_left > 0) {
        return lap_step(robot);
    }
    int size = robot->team->settings.size;
    int side = min_int(habit(robot, SIDE, 4, 8) + robot->number % 3, size - 1);
    Box best = random_box(robot, size, side);
    int best_worth = 0;
    for (int top = 0; top + side < size; top += side) {
        for (int left = 0; left + side < size; left += side) {
            Box box = {left, top, left + side, top + side};
            int steps = point_distance(robot->at, point_at(left, top)) + box_perimeter(box);
            int worth = 1000 * unfilled_inside(robot->game, box) / steps;
            if (worth > best_worth &&
                (habit(robot, OVERLOOKS, 0, 1) || unpainted_outline(robot, box) >= 0)) {
                best = box;
                best_worth = worth;
            }
        }
    }
    lap_start(robot, best);
    return lap_step(robot);
}

DEFINE_FAMILY(surveyor, place_in_pairs, step);
