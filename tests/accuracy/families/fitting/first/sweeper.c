/* Robots abreast mow the board from wall to wall. Some keep to the edge instead, in file. */
#include "tests/accuracy/families/family_kit.h"

enum { SHIFT, EDGE_SHARE };

static void place_abreast(Team *team, Point *starts) {
    int size = team->settings.size;
    int top = random_below(&team->random, size);
    int spacing = 1 + random_below(&team->random, 3);
    for (int robot = 0; robot < team->settings.robots; robot++) {
        starts[robot] = point_at(0, (top + robot * spacing) % size);
    }
}

static char step(FamilyRobot *robot) {
    if (robot->number % 4 < habit(robot, EDGE_SHARE, -1, 3)) {
        return steer_patrol(robot->at, robot->team->settings.size);
    }
    char across = robot->mode ? MOVE_WEST : MOVE_EAST;
    if (robot->timer == 0 && !can_step(robot, across)) {
        robot->mode = !robot->mode;
        robot->timer = habit(robot, SHIFT, 2, 6);
    }
    if (robot->timer == 0) {
        return across;
    }
    robot->timer--;
    if (!can_step(robot, robot->count ? MOVE_NORTH : MOVE_SOUTH)) {
        robot->count = !robot->count;
    }
    return robot->count ? MOVE_NORTH : MOVE_SOUTH;
}

DEFINE_FAMILY(sweeper, place_abreast, step);
