#include "tests/accuracy/families/fitting/second/building.h"

#include <limits.h>

enum { SIDE = BUILDING_HABITS, WIDTH, TRIES, GROWTH, PLAN, WALK, AXIS, DRIFT };

Box fitted_box(const FamilyRobot *robot, int left, int top, int across, int down) {
    int last = board_size(robot) - 1;
    across = clamp_int(across, 2, last);
    down = clamp_int(down, 2, last);
    left = clamp_int(left, 0, last - across);
    top = clamp_int(top, 0, last - down);
    return (Box){left, top, left + across, top + down};
}

int box_worth(const FamilyRobot *robot, Box box) {
    FilledCounts *filled = &((NotedTeam *)robot->team->state)->filled;
    filled_counts_update(filled, robot->game);
    return filled_counts_can_close(filled, box) ? filled_counts_worth(filled, box) : 0;
}

int distance_to_box(Point from, Box box) {
    return point_distance(from, point_at(clamp_int(from.x, box.left, box.right),
                                         clamp_int(from.y, box.top, box.bottom)));
}

int worth_per_step(const FamilyRobot *robot, Box box) {
    int worth = box_worth(robot, box);
    if (worth == 0) {
        return 0;
    }
    int missing = box_perimeter(box) - game_count_painted(robot->game, robot->team->seat, box);
    return 100 * worth / (1 + missing + distance_to_box(robot->at, box));
}

Box best_random_box(FamilyRobot *robot, int tries, int reach, int max_side) {
    Box best = {0};
    int best_value = -1;
    for (int i = 0; i < tries; i++) {
        Box box = random_box(robot, reach, max_side);
        int value = worth_per_step(robot, box);
        if (value > best_value) {
            best = box;
            best_value = value;
        }
    }
    return best;
}

bool is_own_paint(const FamilyRobot *robot, Point cell) {
    return game_cell_at(robot->game, cell) == cell_painted_by(robot->team->seat);
}

static int usual_side(const FamilyRobot *robot) {
    return habit(robot, SIDE, 4, 13);
}

Box plan_by_value(FamilyRobot *robot) {
    return best_random_box(robot, habit(robot, TRIES, 4, 24), 3, usual_side(robot) + 3);
}

Box plan_by_corner(FamilyRobot *robot) {
    NotedTeam *team = robot->team->state;
    Point opposite = robot->at;
    filled_counts_update(&team->filled, robot->game);
    int worth = filled_counts_best_from(&team->filled, robot->game, robot->at,
                                        usual_side(robot) + roll(robot, 0, 3), &opposite);
    return worth > 0 ? box_between(robot->at, opposite) : random_box(robot, 2, 5);
}

Box plan_ladder(FamilyRobot *robot) {
    Notes *notes = notes_of(robot);
    Box last = notes->plan;
    int rung = habit(robot, WIDTH, 2, 7);
    int across = last.right - last.left;
    int down = last.bottom - last.top;
    Box beside[] = {fitted_box(robot, last.right, last.top, rung, down),
                    fitted_box(robot, last.left, last.bottom, across, rung),
                    fitted_box(robot, last.left - rung, last.top, rung, down),
                    fitted_box(robot, last.left, last.top - rung, across, rung)};
    for (int i = 0; i < 4 && notes->plans_made > 0; i++) {
        Box box = beside[(i + robot->number) % 4];
        if (distance_to_box(robot->at, box) <= across + down && box_worth(robot, box) > 0) {
            return box;
        }
    }
    return plan_by_value(robot);
}

Box plan_tiles(FamilyRobot *robot) {
    int pitch = usual_side(robot) - 1;
    Box best = {0};
    int best_value = -1;
    for (int i = 0; i < 9; i++) {
        Box tile = fitted_box(robot, (robot->at.x / pitch + i % 3 - 1) * pitch,
                              (robot->at.y / pitch + i / 3 - 1) * pitch, pitch, pitch);
        int value = worth_per_step(robot, tile) * roll(robot, 2, 4);
        if (value > best_value) {
            best = tile;
            best_value = value;
        }
    }
    return best;
}

Box plan_growing(FamilyRobot *robot) {
    Box last = notes_of(robot)->plan;
    int growth = habit(robot, GROWTH, 2, 4);
    int side = last.right - last.left + growth;
    if (side > usual_side(robot) + 6 || distance_to_box(robot->at, last) > 2) {
        return best_random_box(robot, 4, 4, 5);
    }
    return fitted_box(robot, last.left, last.top, side, last.bottom - last.top + growth);
}

Box plan_strips(FamilyRobot *robot) {
    int length = usual_side(robot) + roll(robot, 3, 14);
    int width = habit(robot, WIDTH, 2, 4);
    bool is_upright = (habit(robot, AXIS, 0, 1) + robot->number / 3) % 2;
    int across = is_upright ? width : length;
    int down = is_upright ? length : width;
    Box best = fitted_box(robot, robot->at.x, robot->at.y, across, down);
    for (int i = 1; i < 4; i++) {
        Box box = fitted_box(robot, robot->at.x - i % 2 * across, robot->at.y - i / 2 * down,
                             across, down);
        if (box_worth(robot, box) > box_worth(robot, best)) {
            best = box;
        }
    }
    return best;
}

Box plan_far_away(FamilyRobot *robot) {
    return best_random_box(robot, 8, board_size(robot) / 2, usual_side(robot));
}

char walk_lap(FamilyRobot *robot) {
    if (robot->lap.steps_left <= 0) {
        return MOVE_STAY;
    }
    return lap_step(robot);
}

char walk_corners(FamilyRobot *robot) {
    return trace_step(&notes_of(robot)->trace, robot->game, robot->at);
}

char walk_gaps(FamilyRobot *robot) {
    Box plan = notes_of(robot)->plan;
    Point nearest = robot->at;
    int best = INT_MAX;
    for (int place = 0; place < box_perimeter(plan) && best > 1; place++) {
        Point cell = box_outline_cell(plan, place);
        int distance = point_distance(robot->at, cell);
        if (distance > 0 && distance < best && !is_own_paint(robot, cell)) {
            nearest = cell;
            best = distance;
        }
    }
    return cell_is_filled(game_cell_at(robot->game, nearest)) ? MOVE_STAY
                                                              : steer_towards(robot->at, nearest);
}

char walk_until_closed(FamilyRobot *robot) {
    Box plan = notes_of(robot)->plan;
    if (game_count_painted(robot->game, robot->team->seat, plan) == box_perimeter(plan)) {
        return MOVE_STAY;
    }
    return lap_step(robot);
}

void adopt_plan(FamilyRobot *robot, Box plan) {
    Notes *notes = notes_of(robot);
    bool is_west = 2 * robot->at.x < plan.left + plan.right;
    bool is_north = 2 * robot->at.y < plan.top + plan.bottom;
    Point near = point_at(is_west ? plan.left : plan.right, is_north ? plan.top : plan.bottom);
    Point far = point_at(plan.left + plan.right - near.x, plan.top + plan.bottom - near.y);
    notes->plan = plan;
    notes->plans_made++;
    notes->plan_rounds = point_distance(robot->at, near) + 2 * box_perimeter(plan);
    notes->trace = trace_begin(near, far, (Axis)habit(robot, AXIS, 0, 1));
    lap_start(robot, plan);
}

char build_with(FamilyRobot *robot, BuildingPlan plan, FamilyStep walk) {
    Notes *notes = notes_of(robot);
    char move = notes->plan_rounds-- > 0 ? walk(robot) : MOVE_STAY;
    if (move != MOVE_STAY) {
        return move;
    }
    notes->plan_rounds = 0;
    if (notes->idle_rounds-- <= 0) {
        Box box = plan(robot);
        for (int reach = 4; reach <= 32 && box_worth(robot, box) == 0; reach *= 2) {
            box = best_random_box(robot, 5, reach, 8);
        }
        if (box_worth(robot, box) > 0) {
            adopt_plan(robot, box);
            return keep_moving(robot, walk(robot));
        }
        notes->idle_rounds = roll(robot, 4, 12);
    }
    return step_drifting(robot, habit(robot, DRIFT, 2, 12));
}

char build_by_habit(FamilyRobot *robot) {
    static const BuildingPlan plans[] = {plan_by_value, plan_by_corner, plan_ladder,  plan_tiles,
                                         plan_growing,  plan_strips,    plan_far_away};
    static const FamilyStep walks[] = {walk_lap, walk_corners, walk_gaps, walk_until_closed};
    return build_with(robot, plans[habit(robot, PLAN, 0, COUNT_OF(plans) - 1)],
                      walks[habit(robot, WALK, 0, COUNT_OF(walks) - 1)]);
}

char build_by_turning(FamilyRobot *robot) {
    Notes *notes = notes_of(robot);
    bool is_on_filled = cell_is_filled(game_cell_at(robot->game, robot->at));
    notes->plan_rounds -= !is_on_filled;
    while (notes->plan_rounds < 0 || !can_step(robot, robot->heading)) {
        robot->heading = turn_right(robot->heading);
        notes->plan_rounds = usual_side(robot) / 2 + roll(robot, 0, 4);
    }
    return robot->heading;
}
