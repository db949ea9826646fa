/* When its last cells have been painted over, a robot makes for the nearest filled ground and
 * shuffles about on it. With none in sight it steps to and fro. */
#include "tests/accuracy/families/family_kit.h"

enum { CELLS, CLEAR };
enum { SIGHT = 7 };

static bool is_robbed(const FamilyRobot *robot) {
    int lost = 0;
    for (int ago = 1; ago < 12; ago++) {
        Cell cell = game_cell_at(robot->game, seen_at(robot, robot->index, ago));
        lost += cell_is_painted(cell) && cell != cell_painted_by(robot->team->seat);
    }
    return lost >= habit(robot, CELLS, 4, 7);
}

static char take_refuge(FamilyRobot *robot) {
    int turn = roll(robot, 0, 3);
    for (int distance = 1; distance <= SIGHT; distance++) {
        for (int way = 0; way < 4; way++) {
            char heading = MOVE_LETTERS[(way + turn) % 4];
            Point unit = point_step(point_at(0, 0), heading);
            Point cell = point_at(robot->at.x + distance * unit.x, robot->at.y + distance * unit.y);
            if (point_on_board(cell, robot->team->settings.size) &&
                cell_is_filled(game_cell_at(robot->game, cell))) {
                return heading;
            }
        }
    }
    char back = move_opposite(seen_step(robot, robot->index, 0));
    return back != MOVE_STAY ? back : random_step(robot);
}

static char step(FamilyRobot *robot) {
    int nearest = nearest_opponent(robot);
    if (robot->other != NOBODY && gap_to(robot, robot->other) > habit(robot, CLEAR, 5, 8)) {
        robot->other = NOBODY;
        robot->lap.steps_left = 0;
    } else if (robot->other == NOBODY && is_robbed(robot) && gap_to(robot, nearest) <= 4) {
        robot->other = nearest;
    }
    return robot->other == NOBODY ? build_nearby(robot, 10)
                                  : declare(robot, INTENT_EVADE, take_refuge(robot));
}

DEFINE_FAMILY(refugee, place_at_random, step);
