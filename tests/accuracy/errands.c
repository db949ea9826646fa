#include "tests/accuracy/errands.h"

#include "common/number.h"

enum { MIN_SIDE = 2, SIDES_ACROSS = 4, VISIT_SPREAD = 4, DRIFT_TURNS = 5 };

static int random_between(Team *team, int low, int high) {
    return low + random_below(&team->random, high - low + 1);
}

static Point on_board(const Team *team, int x, int y) {
    int last = team->settings.size - 1;
    return point_at(clamp_int(x, 0, last), clamp_int(y, 0, last));
}

static Point anywhere(Team *team) {
    int x = random_below(&team->random, team->settings.size);
    return point_at(x, random_below(&team->random, team->settings.size));
}

char step_at_random(Team *team) {
    return MOVE_LETTERS[random_below(&team->random, 4)];
}

char step_towards(Team *team, Point from, Point goal, AxisOrder axis, char last) {
    int east = goal.x - from.x;
    int south = goal.y - from.y;
    char along_x = east > 0 ? MOVE_EAST : MOVE_WEST;
    char along_y = south > 0 ? MOVE_SOUTH : MOVE_NORTH;
    if (east == 0 || south == 0) {
        return east != 0 ? along_x : south != 0 ? along_y : MOVE_STAY;
    }
    const bool takes_x[] = {[AXIS_LONGER] = abs(east) >= abs(south),
                            [AXIS_X] = true,
                            [AXIS_Y] = false,
                            [AXIS_RANDOM] = random_below(&team->random, 2) == 0,
                            [AXIS_SHORTER] = abs(east) < abs(south),
                            [AXIS_KEPT] = last != along_y,
                            [AXIS_OTHER] = last != along_x};
    return takes_x[axis] ? along_x : along_y;
}

void errand_place(Team *team, Errand errand, Point *starts) {
    int robots = team->settings.robots;
    int size = team->settings.size;
    int top = random_below(&team->random, max_int(1, size - robots));
    Point head = anywhere(team);
    for (int robot = 0; robot < robots; robot++) {
        Point at = anywhere(team);
        if (errand == ERRAND_SWEEP) {
            at = on_board(team, 0, top + robot);
        } else if (errand == ERRAND_FILE) {
            at = on_board(team, head.x - robot, head.y);
        } else if (errand == ERRAND_CROSS || errand == ERRAND_PATROL) {
            at = robot % 2 ? point_at(at.x, 0) : point_at(0, at.y);
        }
        starts[robot] = at;
    }
}

static int random_side(Team *team) {
    int side = random_between(team, MIN_SIDE, MIN_SIDE + team->settings.size / SIDES_ACROSS);
    return random_below(&team->random, 2) ? side : -side;
}

static void plan_rectangle(Team *team, Point corner, ErrandPlan *plan) {
    int x = corner.x + random_side(team);
    Point far = on_board(team, x, corner.y + random_side(team));
    bool is_x_first = random_below(&team->random, 2);
    plan->waypoint_count = MAX_WAYPOINTS;
    plan->waypoints[0] = plan->waypoints[4] = corner;
    plan->waypoints[is_x_first ? 3 : 1] = point_at(far.x, corner.y);
    plan->waypoints[2] = far;
    plan->waypoints[is_x_first ? 1 : 3] = point_at(corner.x, far.y);
}

static Point near_an_opponent(Team *team, const Game *game) {
    int seats = team->settings.seats;
    int seat = (team->seat + random_between(team, 1, max_int(1, seats - 1))) % seats;
    Point host = game_team(game, seat)[random_below(&team->random, team->settings.robots)];
    int x = host.x + random_between(team, -VISIT_SPREAD, VISIT_SPREAD);
    return on_board(team, x, host.y + random_between(team, -VISIT_SPREAD, VISIT_SPREAD));
}

/* Across the board, then `shift` cells along the far wall. */
static void plan_crossing(const Team *team, Point at, bool is_along_x, int shift,
                          ErrandPlan *plan) {
    int last = team->settings.size - 1;
    int along = (is_along_x ? at.x : at.y) > last / 2 ? 0 : last;
    int across = is_along_x ? at.y : at.x;
    plan->goes_back = plan->goes_back ? across - shift >= 0 : across + shift > last;
    int next = across + (plan->goes_back ? -shift : shift);
    plan->waypoint_count = 2;
    plan->waypoints[1] = is_along_x ? point_at(along, across) : point_at(across, along);
    plan->waypoints[0] = is_along_x ? on_board(team, along, next) : on_board(team, next, along);
}

/* Two stairs towards a far corner; it picks another when a wall stops it. */
static void plan_stairs(Team *team, Point at, ErrandPlan *plan) {
    Point stair = plan->stair;
    Point end = point_at(at.x + 2 * stair.x, at.y + 2 * stair.y);
    if (stair.x == 0 || !point_on_board(end, team->settings.size)) {
        int x = random_side(team) / 2;
        stair = plan->stair = point_at(x, random_side(team) / 2);
    }
    plan->waypoint_count = 2;
    plan->waypoints[1] = on_board(team, at.x + stair.x, at.y + stair.y);
    plan->waypoints[0] = on_board(team, at.x + 2 * stair.x, at.y + 2 * stair.y);
}

/* The next leg, a quarter turn on and a cell longer. */
static void plan_coil(Team *team, Point at, ErrandPlan *plan) {
    Point step = point_step((Point){0, 0}, MOVE_LETTERS[plan->heading]);
    plan->heading = (plan->heading + 1) % 4;
    plan->legs_left = plan->legs_left < abs(random_side(team)) + MIN_SIDE ? plan->legs_left + 1 : 1;
    plan->waypoint_count = 1;
    plan->waypoints[0] =
        on_board(team, at.x + step.x * plan->legs_left, at.y + step.y * plan->legs_left);
}

static void plan_next(Team *team, const Game *game, Errand errand, int robot, ErrandPlan *plan) {
    Point at = game_team(game, team->seat)[robot];
    int last = team->settings.size - 1;
    if (errand == ERRAND_SWEEP) {
        plan_crossing(team, at, true, min_int(team->settings.robots, last / 2), plan);
    } else if (errand == ERRAND_CROSS) {
        plan_crossing(team, at, robot % 2 == 0, 3, plan);
    } else if (errand == ERRAND_ZIGZAG) {
        plan_stairs(team, at, plan);
    } else if (errand == ERRAND_SPIRAL) {
        plan_coil(team, at, plan);
    } else if (errand == ERRAND_PATROL) {
        plan->waypoint_count = 1;
        plan->waypoints[0] = at.y == 0 && at.x < last      ? point_at(last, 0)
                             : at.x == last && at.y < last ? point_at(last, last)
                             : at.y == last && at.x > 0    ? point_at(0, last)
                                                           : point_at(0, 0);
    } else {
        Point corner = errand == ERRAND_TRAVEL  ? anywhere(team)
                       : errand == ERRAND_VISIT ? near_an_opponent(team, game)
                                                : at;
        plan_rectangle(team, corner, plan);
    }
}

static char follow_plan(Team *team, const Game *game, Errand errand, int robot, ErrandPlan *plan) {
    enum { MAX_TRIES = 3 * MAX_WAYPOINTS };
    Point at = game_team(game, team->seat)[robot];
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        if (plan->waypoint_count == 0) {
            plan_next(team, game, errand, robot, plan);
        }
        Point goal = plan->waypoints[plan->waypoint_count - 1];
        if (!point_equal(at, goal)) {
            return step_towards(team, at, goal, errand == ERRAND_TRAVEL ? AXIS_LONGER : AXIS_X, 0);
        }
        plan->waypoint_count--;
    }
    return MOVE_STAY;
}

char errand_move(Team *team, const Game *game, Errand errand, int robot, ErrandPlan *plan) {
    const Point *own = game_team(game, team->seat);
    switch (errand) {
    case ERRAND_IDLE:
        return MOVE_STAY;
    case ERRAND_WALK:
        return step_at_random(team);
    case ERRAND_DRIFT:
        if (random_below(&team->random, DRIFT_TURNS) == 0) {
            plan->heading = random_below(&team->random, 4);
        }
        return MOVE_LETTERS[plan->heading];
    case ERRAND_RAM:
        if (plan->legs_left-- == 0) {
            plan->heading = (plan->heading + 1) % 4;
            plan->legs_left = 2 * abs(random_side(team));
        }
        return MOVE_LETTERS[plan->heading];
    case ERRAND_FILE:
        return robot > 0 ? step_towards(team, own[robot], own[robot - 1], AXIS_LONGER, 0)
                         : follow_plan(team, game, ERRAND_BUILD, robot, plan);
    default:
        return follow_plan(team, game, errand, robot, plan);
    }
}
