/* Searches for the rectangle with the most points for each cell left to paint, and walks to its
 * nearest missing cell. Its bug: it never gives up a cell that an opponent keeps taking back. */
#include "tests/accuracy/families/family_kit.h"

enum { SIDE, TRIES };

static void search(FamilyRobot *robot) {
    int best = -1;
    for (int i = habit(robot, TRIES, 12, 30); i > 0; i--) {
        Box box = random_box(robot, best > 0 ? 3 : 12, habit(robot, SIDE, 6, 12));
        int missing = unpainted_outline(robot, box);
        int worth = missing <= 0 ? 0 : 100 * unfilled_inside(robot->game, box) / (missing + 2);
        if (worth > best) {
            best = worth;
            robot->lap.box = box;
        }
    }
    robot->timer = best > 0 ? 0 : 8;
    robot->mode = 1;
}

static char step(FamilyRobot *robot) {
    if (robot->mode == 0 ||
        (--robot->timer <= 0 && (unpainted_outline(robot, robot->lap.box) <= 0 ||
                                 unfilled_inside(robot->game, robot->lap.box) == 0))) {
        search(robot);
    }
    Point aim = robot->at;
    for (int place = 0; place < box_perimeter(robot->lap.box); place++) {
        Point cell = box_outline_cell(robot->lap.box, place);
        if (game_cell_at(robot->game, cell) != cell_painted_by(robot->team->seat) &&
            !point_equal(cell, robot->at) &&
            (point_equal(aim, robot->at) ||
             point_distance(robot->at, cell) < point_distance(robot->at, aim))) {
            aim = cell;
        }
    }
    return point_equal(aim, robot->at) ? random_step(robot) : steer_towards(robot->at, aim);
}

DEFINE_FAMILY(repainter, place_at_random, step);
