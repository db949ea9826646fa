#include "tests/accuracy/fit/composite_work.h"

#include "tests/accuracy/fit/composite.h"

enum { WORK, SECOND_WORK, MIXES, AXIS, SIDE, RANGE, PERSISTENCE, STUBBORN, SLIPS, CROWDS, LINGERS };

static Cell cell_towards(const FamilyRobot *robot, char move) {
    return game_cell_at(robot->game, point_step(robot->at, move));
}

static bool is_fresh(const FamilyRobot *robot, Cell cell) {
    return cell != CELL_OUTSIDE && !cell_is_filled(cell) &&
           cell != cell_painted_by(robot->team->seat);
}

char composite_steer(FamilyRobot *robot, Point goal) {
    char across = steer_axis_first(robot->at, goal, AXIS_EAST_WEST);
    char down = steer_axis_first(robot->at, goal, AXIS_NORTH_SOUTH);
    int wide = abs(goal.x - robot->at.x);
    int high = abs(goal.y - robot->at.y);
    switch (habit(robot, AXIS, 0, 8)) {
    case 0:
        return across;
    case 1:
        return down;
    case 2:
        return roll(robot, 0, 1) ? across : down;
    case 3:
        return roll(robot, 0, wide + high) < wide ? across : down;
    case 4:
        return seen_step(robot, robot->index, 0) == down ? down : across;
    case 5:
        return is_fresh(robot, cell_towards(robot, down)) ? down : across;
    case 6:
        return wide > high ? across : down;
    default:
        return steer_towards(robot->at, goal);
    }
}

static char build(FamilyRobot *robot) {
    return build_nearby(robot, habit(robot, SIDE, 3, 14));
}

/* Some seats pick the same few sites as any other seat that does, and so meet there. */
static Point pick_site(FamilyRobot *robot) {
    int size = robot->team->settings.size;
    if (habit(robot, CROWDS, 0, 1)) {
        return random_cell(robot->team);
    }
    int x = size * roll(robot, 1, 3) / 4;
    return point_at(x, size * roll(robot, 1, 3) / 4);
}

static char travel_and_build(FamilyRobot *robot) {
    if (robot->timer <= 0 && robot->lap.steps_left <= 0) {
        robot->mark = pick_site(robot);
        robot->timer = 1;
    }
    robot->timer = point_equal(robot->at, robot->mark) ? 0 : robot->timer;
    return robot->timer > 0 ? composite_steer(robot, robot->mark) : build(robot);
}

/* The best of some rectangles near by, by points for each cell that is still to paint. */
static void search_box(FamilyRobot *robot) {
    int best = -1;
    for (int i = 0; i < 8; i++) {
        Box box = random_box(robot, habit(robot, RANGE, 1, 8), habit(robot, SIDE, 3, 14));
        int missing = unpainted_outline(robot, box);
        int worth = missing <= 0 ? 0 : 100 * unfilled_inside(robot->game, box) / (missing + 2);
        if (worth > best) {
            best = worth;
            robot->lap.box = box;
        }
    }
    robot->timer = best == 0                      ? 6
                   : habit(robot, STUBBORN, 0, 1) ? MAX_ROUNDS
                                                  : 2 * box_perimeter(robot->lap.box);
}

/* Walks to the nearest cell of its outline that is not yet, or no longer, in its colour. */
static char mend_outline(FamilyRobot *robot) {
    if (--robot->timer <= 0) {
        search_box(robot);
    }
    int least = INT32_MAX;
    for (int place = 0; place < box_perimeter(robot->lap.box); place++) {
        Point cell = box_outline_cell(robot->lap.box, place);
        int distance = point_distance(robot->at, cell);
        if (is_fresh(robot, game_cell_at(robot->game, cell)) && distance < least &&
            (distance > 0 || roll(robot, 0, 1) < habit(robot, LINGERS, 0, 2))) {
            least = distance;
            robot->mark = cell;
        }
    }
    robot->timer = least == INT32_MAX ? 0 : robot->timer;
    return least == INT32_MAX ? random_step(robot) : composite_steer(robot, robot->mark);
}

/* The same on ground that others want too: a square of a grid that is the same for all. */
static char contest_outline(FamilyRobot *robot) {
    int side = min_int(4 + robot->team->settings.size / 12, robot->team->settings.size - 1);
    if (robot->timer <= 1 || unfilled_inside(robot->game, robot->lap.box) == 0) {
        Point site = roll(robot, 0, 2) ? robot->at : pick_site(robot);
        int last = robot->team->settings.size - 1 - side;
        int left = min_int(site.x / side * side, last);
        int top = min_int(site.y / side * side, last);
        robot->lap.box = (Box){left, top, left + side, top + side};
        bool is_open = unpainted_outline(robot, robot->lap.box) > 0;
        robot->timer = is_open ? habit(robot, PERSISTENCE, 1, 8) * 25 : 0;
    }
    return mend_outline(robot);
}

static char lap_one_box(FamilyRobot *robot) {
    if (robot->timer-- <= 0) {
        lap_start(robot, random_box(robot, 2, habit(robot, SIDE, 3, 14)));
        robot->timer = habit(robot, PERSISTENCE, 1, 8) * 25;
    }
    return lap_step(robot);
}

/* Laps one rectangle until it is filled, so that a follower can keep it there for good. It sees
 * whether a site is worth a lap only once it is there. */
static char lap_until_filled(FamilyRobot *robot) {
    if (robot->lap.steps_left > 0) {
        return lap_step(robot);
    }
    int last = robot->team->settings.size - 1;
    if (robot->timer > 0 && !point_equal(robot->at, robot->mark)) {
        return composite_steer(robot, robot->mark);
    }
    int width = habit(robot, SIDE, 2, 6);
    int height = habit(robot, LINGERS, 0, 2) ? width : roll(robot, 2, width);
    Box box = {robot->at.x, robot->at.y, robot->at.x + width, robot->at.y + height};
    bool gives_up =
        !habit(robot, STUBBORN, 0, 2) && roll(robot, 0, habit(robot, PERSISTENCE, 2, 8)) == 0;
    robot->timer = gives_up || max_int(box.right, box.bottom) > last ||
                   unfilled_inside(robot->game, box) < box_inner_area(box);
    if (robot->timer > 0) {
        robot->mark = habit(robot, RANGE, 0, 3)
                          ? pick_site(robot)
                          : clamp_to_board(robot, box.right - roll(robot, 0, 2 * width),
                                           box.bottom - 2 * height * roll(robot, 0, 1));
        return composite_steer(robot, robot->mark);
    }
    robot->lap = (FamilyLap){box, 0, robot->number % 2 ? 1 : -1, box_perimeter(box)};
    return lap_step(robot);
}

/* The neighbouring cell that looks best, with a liking for going straight on. */
static char paint_greedily(FamilyRobot *robot) {
    int nearest = nearest_opponent(robot);
    int best = INT32_MIN;
    char chosen = MOVE_STAY;
    for (int way = 0; way < 4; way++) {
        char move = MOVE_LETTERS[way];
        Point to = point_step(robot->at, move);
        int worth = 8 * is_fresh(robot, cell_towards(robot, move)) +
                    roll(robot, 0, habit(robot, RANGE, 0, 4)) +
                    habit(robot, PERSISTENCE, 0, 4) * (move == robot->heading);
        if (nearest != NOBODY && habit(robot, CROWDS, 0, 2) == 0) {
            worth += 3 * min_int(point_distance(to, robot->game->robots[nearest]), 6);
        }
        if (can_step(robot, move) && worth > best) {
            best = worth;
            chosen = move;
        }
    }
    return robot->heading = chosen;
}

/* Goes to spoil paint that an opponent has left far behind, and builds a little there. */
static char spoil_old_paint(FamilyRobot *robot) {
    for (int i = 0; robot->timer <= 0 && robot->lap.steps_left <= 0 && i < 12; i++) {
        robot->mark = random_cell(robot->team);
        Cell cell = game_cell_at(robot->game, robot->mark);
        robot->timer = cell_is_painted(cell) && is_fresh(robot, cell);
    }
    robot->timer = point_equal(robot->at, robot->mark) ? 0 : robot->timer;
    return robot->timer > 0 ? composite_steer(robot, robot->mark) : build(robot);
}

static char pace(FamilyRobot *robot) {
    if (robot->timer++ % habit(robot, SIDE, 1, 6) == 0 || !can_step(robot, robot->heading)) {
        robot->heading =
            habit(robot, RANGE, 0, 2) ? move_opposite(robot->heading) : turn_right(robot->heading);
    }
    return robot->heading;
}

char composite_run_and_turn(FamilyRobot *robot) {
    if (robot->timer-- <= 0 || !can_step(robot, robot->heading)) {
        robot->heading = random_step(robot);
        robot->timer = roll(robot, 0, habit(robot, SIDE, 0, 20));
    }
    return robot->heading;
}

static char tour_sites(FamilyRobot *robot) {
    if (robot->timer <= 0 || point_equal(robot->at, robot->mark)) {
        robot->mark = pick_site(robot);
        robot->timer = 1;
    }
    return composite_steer(robot, robot->mark);
}

static char escort_teammate(FamilyRobot *robot) {
    if (robot->number % 2 == 0) {
        return travel_and_build(robot);
    }
    Point leader = robot->game->robots[robot->index - 1];
    return composite_steer(robot, clamp_to_board(robot, leader.x + habit(robot, RANGE, -2, 2),
                                                 leader.y + habit(robot, PERSISTENCE, -2, 2)));
}

/* Every robot but the first of each file goes where the one before it was a little while ago. */
static char walk_in_file(FamilyRobot *robot) {
    if (robot->number % habit(robot, PERSISTENCE, 2, 6) > 0) {
        return composite_steer(robot, seen_at(robot, robot->index - 1, habit(robot, RANGE, 0, 4)));
    }
    int leader = habit(robot, CROWDS, 0, 3);
    return leader == 0   ? tour_sites(robot)
           : leader == 1 ? lap_one_box(robot)
                         : travel_and_build(robot);
}

/* Laps the best of many rectangles all over the board, and goes back to mend it if it is cut. */
static char build_best(FamilyRobot *robot) {
    if (robot->lap.steps_left > 0) {
        robot->timer = habit(robot, STUBBORN, 0, 2) * 15;
        return lap_step(robot);
    }
    if (robot->timer > 1 && unpainted_outline(robot, robot->lap.box) > 0) {
        return mend_outline(robot);
    }
    Box best = robot->lap.box;
    for (int i = 0, most = -1; i < 24; i++) {
        Box box = random_box(robot, i * robot->team->settings.size / 24, habit(robot, SIDE, 5, 14));
        int missing = unpainted_outline(robot, box);
        int steps = missing + point_distance(robot->at, point_at(box.left, box.top));
        int worth = missing <= 0 ? 0 : 100 * unfilled_inside(robot->game, box) / steps;
        best = worth > most ? box : best;
        most = max_int(most, worth);
    }
    lap_start(robot, best);
    return habit(robot, LINGERS, 0, 1) ? MOVE_STAY : lap_step(robot);
}

/* Builds once or twice, and then holds its ground. */
static char settle(FamilyRobot *robot) {
    bool is_done =
        robot->game->round > habit(robot, PERSISTENCE, 10, 150) && robot->lap.steps_left <= 0;
    return is_done ? MOVE_STAY : build(robot);
}

char composite_work(FamilyRobot *robot) {
    static char (*const works[])(FamilyRobot *) = {build,
                                                   build,
                                                   build,
                                                   build,
                                                   travel_and_build,
                                                   travel_and_build,
                                                   travel_and_build,
                                                   mend_outline,
                                                   mend_outline,
                                                   mend_outline,
                                                   contest_outline,
                                                   contest_outline,
                                                   lap_one_box,
                                                   lap_until_filled,
                                                   lap_until_filled,
                                                   paint_greedily,
                                                   spoil_old_paint,
                                                   pace,
                                                   composite_run_and_turn,
                                                   tour_sites,
                                                   escort_teammate,
                                                   walk_in_file,
                                                   walk_in_file,
                                                   build_best,
                                                   build_best,
                                                   build_best,
                                                   settle};
    bool is_second = habit(robot, MIXES, 0, 4) == 0 && robot->number % 2;
    if (roll(robot, 0, 99) < habit(robot, SLIPS, -40, 8)) {
        return random_step(robot);
    }
    if (robot->team->options[1] == COMPOSITE_BUILDS_WELL) {
        return build_best(robot);
    }
    if (robot->team->options[1] == COMPOSITE_GETS_STUCK) {
        return lap_until_filled(robot);
    }
    if (robot->team->options[1] == COMPOSITE_IS_HARD && robot->team->options[0] != FAMILY_CHASES) {
        return habit(robot, WORK, 0, 2) ? mend_outline(robot) : contest_outline(robot);
    }
    return works[habit(robot, is_second ? SECOND_WORK : WORK, 0, COUNT_OF(works) - 1)](robot);
}
