/* Stops a robot whose unbroken trail has not grown for some moves while an opponent is close. It
 * tries again after a wait that doubles each time. */
#include "tests/accuracy/families/family_kit.h"

enum { PATIENCE, WAIT, SIDE };
enum { MAX_TRAIL = 7 };

static int trail_length(const FamilyRobot *robot) {
    int length = 0;
    for (; length < MAX_TRAIL; length++) {
        Cell cell = game_cell_at(robot->game, seen_at(robot, robot->index, length + 1));
        if (!cell_is_filled(cell) && cell != cell_painted_by(robot->team->seat)) {
            break;
        }
    }
    return length;
}

static char step(FamilyRobot *robot) {
    if (robot->timer == 0) {
        int other = nearest_opponent(robot);
        bool is_stunted = other != NOBODY && trail_length(robot) < MAX_TRAIL - 2 &&
                          gap_to(robot, other) < MAX_TRAIL - 1;
        robot->count = is_stunted ? robot->count + 1 : 0;
        if (robot->count >= habit(robot, PATIENCE, 6, 9)) {
            robot->other = other;
            robot->count = 0;
            robot->timer = habit(robot, WAIT, 6, 16) << min_int(robot->mode++, 4);
        }
    }
    if (robot->timer > 0) {
        robot->timer--;
        return declare(robot, INTENT_COUNTER_STOP, MOVE_STAY);
    }
    return build_nearby(robot, habit(robot, SIDE, 6, 12));
}

DEFINE_FAMILY(stunted, place_in_pairs, step);
