#include "render/board/stacks.h"

#include <math.h>

#include "common/number.h"

/* In marker radii: the corners of most shapes, with their outline. */
static const double MARKER_REACH = 1.3;

static int compare_robots(const void *one, const void *other) {
    const PlacedRobot *a = one;
    const PlacedRobot *b = other;
    int by_cell = COMPARE(a->at.y * MAX_SIZE + a->at.x, b->at.y * MAX_SIZE + b->at.x);
    return by_cell ? by_cell
                   : COMPARE(a->seat * MAX_ROBOTS + a->robot, b->seat * MAX_ROBOTS + b->robot);
}

static RobotStack fan_out(PlacedRobot *robots, int count, const BoardGrid *grid) {
    int drawn = 0;
    for (int i = 0; i < count; i++) {
        robots[i].is_drawn = i < 2 || robots[i - 2].seat != robots[i].seat;
        drawn += robots[i].is_drawn;
    }
    double radius = robot_radius(grid);
    double size = drawn == 1 ? radius : radius * fmax(0.45, 0.94 - 0.06 * drawn);
    double spread = drawn == 1 ? 0 : radius * fmin(1.3, 0.55 + 0.12 * drawn);
    Spot center = board_grid_center(grid, robots->at);
    for (int i = 0, place = -1; i < count; i++) {
        place += robots[i].is_drawn;
        double angle = 2 * M_PI * place / drawn + M_PI;
        robots[i].spot = (Spot){center.x + spread * cos(angle), center.y + spread * sin(angle)};
    }
    return (RobotStack){robots,
                        count,
                        center,
                        size,
                        spread + MARKER_REACH * size,
                        box_contains(grid->shown, robots->at)};
}

bool stacks_init(RobotStacks *stacks, const Game *game, const BoardGrid *grid) {
    int count = settings_all_robots(&game->settings);
    int each = game->settings.robots;
    PlacedRobot *robots = calloc((size_t)count, sizeof *robots);
    *stacks = (RobotStacks){
        .robots = robots, .stack_of = calloc((size_t)count, sizeof(int)), .robots_a_seat = each};
    if (!robots || !stacks->stack_of) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        robots[i] = (PlacedRobot){.at = game->robots[i], .seat = i / each, .robot = i % each};
    }
    qsort(robots, (size_t)count, sizeof *robots, compare_robots);
    for (int first = 0, end = 0; first < count; first = end) {
        for (; end < count && point_equal(robots[end].at, robots[first].at); end++) {
            stacks->stack_of[robots[end].seat * each + robots[end].robot] =
                (int)stacks->stacks.count;
        }
        RobotStack stack = fan_out(&robots[first], end - first, grid);
        if (!ARRAY_PUSH(&stacks->stacks, stack)) {
            return false;
        }
    }
    return true;
}

void stacks_destroy(RobotStacks *stacks) {
    free(stacks->robots);
    free(stacks->stack_of);
    ARRAY_DESTROY(&stacks->stacks);
    *stacks = (RobotStacks){0};
}

const RobotStack *stacks_find(const RobotStacks *stacks, int seat, int robot) {
    return &stacks->stacks.items[stacks->stack_of[seat * stacks->robots_a_seat + robot]];
}

Spot stacks_robot_spot(const RobotStacks *stacks, int seat, int robot) {
    const PlacedRobot *placed = stacks_find(stacks, seat, robot)->robots;
    while (placed->seat != seat || placed->robot != robot) {
        placed++;
    }
    return placed->spot;
}
