/* Improves its rectangle every few rounds by hill climbing on the sides, and mends the first gap
 * clockwise from the corner. Its bugs: it dithers between plans, and is drawn back to any cell that
 * it loses. */
#include "tests/accuracy/families/family_kit.h"

enum { SIDE, PERIOD };

static int worth(const FamilyRobot *robot, Box box) {
    int size = robot->team->settings.size;
    int side = habit(robot, SIDE, 5, 10);
    if (box.left < 0 || box.top < 0 || box.right >= size || box.bottom >= size ||
        box.right - box.left < 2 || box.bottom - box.top < 2 || box.right - box.left > side ||
        box.bottom - box.top > side) {
        return -1;
    }
    int missing = unpainted_outline(robot, box);
    return missing <= 0 ? 0 : 64 * unfilled_inside(robot->game, box) / (missing + 4);
}

static void climb(FamilyRobot *robot) {
    Box *plan = &robot->lap.box;
    int best = worth(robot, *plan);
    for (int i = 0; i < 10; i++) {
        Box box = *plan;
        int16_t *sides[] = {&box.left, &box.top, &box.right, &box.bottom};
        *sides[i % 4] += roll(robot, -2, 2);
        if (best <= 0) {
            box = random_box(robot, i, 5);
        }
        int value = worth(robot, box);
        if (value > best) {
            best = value;
            *plan = box;
        }
    }
}

static char step(FamilyRobot *robot) {
    if (robot->timer++ % habit(robot, PERIOD, 3, 8) == 0) {
        climb(robot);
    }
    for (int place = 0; place < box_perimeter(robot->lap.box); place++) {
        Point cell = box_outline_cell(robot->lap.box, place);
        if (game_cell_at(robot->game, cell) != cell_painted_by(robot->team->seat) &&
            !cell_is_filled(game_cell_at(robot->game, cell)) && !point_equal(cell, robot->at)) {
            return steer_towards(robot->at, cell);
        }
    }
    robot->timer = 0;
    return random_step(robot);
}

DEFINE_FAMILY(climber, place_at_random, step);
