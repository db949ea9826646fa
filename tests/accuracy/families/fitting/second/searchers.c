/* Families that only build, each by a search of its own and with bugs of its own. */
#include "tests/accuracy/families/fitting/second/building.h"

enum { SIDE, PERIOD, TRIES, LOYALTY, REST, CREW, STYLE };

/* Keeps changing to whatever looks best per step. Its bug: it undervalues the plan that it has, and
 * so swings between two. */
static char wavering_builder(FamilyRobot *robot) {
    Notes *notes = notes_of(robot);
    if (notes->plan_rounds > 0 && ++robot->timer % habit(robot, PERIOD, 3, 9) == 0) {
        Box rival =
            best_random_box(robot, habit(robot, TRIES, 3, 10), 6, habit(robot, SIDE, 6, 14));
        Box former = box_between(notes->route[0], notes->route[1]);
        if (robot->count > 0 && worth_per_step(robot, former) > worth_per_step(robot, rival)) {
            rival = former;
        }
        if (100 * worth_per_step(robot, rival) >
            habit(robot, LOYALTY, 65, 110) * worth_per_step(robot, notes->plan)) {
            notes->route[0] = point_at(notes->plan.left, notes->plan.top);
            notes->route[1] = point_at(notes->plan.right, notes->plan.bottom);
            robot->count++;
            adopt_plan(robot, rival);
        }
    }
    return build_with(robot, plan_by_value, walk_gaps);
}
DEFINE_NOTED_FAMILY(wavering_builder, place_at_random);

enum { SIGHT = 6, SIGHT_SIDE = 2 * SIGHT + 1 };

static bool is_gap_in_plan(const FamilyRobot *robot, Point cell) {
    Box plan = notes_of(robot)->plan;
    return box_contains(plan, cell) && !box_contains(box_inside(plan), cell) &&
           !is_own_paint(robot, cell);
}

/* The first step of the shortest way to a gap in sight that crosses no filled cell, or MOVE_STAY.
 */
static char search_breadth_first(const FamilyRobot *robot) {
    char first_steps[SIGHT_SIDE][SIGHT_SIDE] = {{0}};
    Point queue[SIGHT_SIDE * SIGHT_SIDE];
    queue[0] = robot->at;
    first_steps[SIGHT][SIGHT] = MOVE_STAY;
    for (int head = 0, count = 1; head < count; head++) {
        Point from = queue[head];
        char first = first_steps[from.y - robot->at.y + SIGHT][from.x - robot->at.x + SIGHT];
        if (head > 0 && is_gap_in_plan(robot, from)) {
            return first;
        }
        for (int way = 0; way < 4 && point_distance(from, robot->at) < SIGHT; way++) {
            Point to = point_step(from, MOVE_LETTERS[way]);
            char *seen = &first_steps[to.y - robot->at.y + SIGHT][to.x - robot->at.x + SIGHT];
            if (!*seen && !(game_cell_at(robot->game, to) & (CELL_FILLED_BIT | CELL_OUTSIDE))) {
                *seen = head == 0 ? MOVE_LETTERS[way] : first;
                queue[count++] = to;
            }
        }
    }
    return MOVE_STAY;
}

static char walk_by_search(FamilyRobot *robot) {
    char move = search_breadth_first(robot);
    return move != MOVE_STAY ? move : walk_gaps(robot);
}

/* Finds its way by breadth-first search. Its bug: it takes filled cells for walls, and is stuck for
 * a while when the ground all round it has been filled. */
static char pathfinding_builder(FamilyRobot *robot) {
    bool is_walled_in = true;
    for (int way = 0; way < 4; way++) {
        Cell cell = game_cell_at(robot->game, point_step(robot->at, MOVE_LETTERS[way]));
        is_walled_in = is_walled_in && (cell & (CELL_FILLED_BIT | CELL_OUTSIDE));
    }
    robot->timer = is_walled_in ? robot->timer + 1 : 0;
    if (is_walled_in && robot->timer <= habit(robot, REST, 3, 40)) {
        return MOVE_STAY;
    }
    return build_with(robot, habit(robot, STYLE, 0, 1) ? plan_by_value : plan_by_corner,
                      walk_by_search);
}
DEFINE_NOTED_FAMILY(pathfinding_builder, place_in_a_huddle);

static Box plan_repair(FamilyRobot *robot) {
    Box best = best_random_box(robot, 6, 2, habit(robot, SIDE, 6, 16));
    for (int number = 0; number < robot->team->settings.robots; number++) {
        const Notes *notes = notes_of(&robot->shared->robots[number]);
        if (notes->plans_made > 0 &&
            worth_per_step(robot, notes->plan) > worth_per_step(robot, best)) {
            best = notes->plan;
        }
    }
    return best;
}

/* Goes to mend whichever of its team's outlines is nearest to closing. Its bugs: all flock to the
 * same gap, and one whose own cell will not take paint waits on it. */
static char mending_builder(FamilyRobot *robot) {
    Notes *notes = notes_of(robot);
    if (notes->plan_rounds > 0 && is_gap_in_plan(robot, robot->at) &&
        robot->timer++ < habit(robot, REST, 0, 12)) {
        return MOVE_STAY;
    }
    robot->timer = 0;
    return build_with(robot, plan_repair, walk_gaps);
}
DEFINE_NOTED_FAMILY(mending_builder, place_on_a_row);

/* A crew shares a large outline, a stretch each. Its bug: one that has finished waits, or paces its
 * stretch, until the outline closes or the time is up. */
static char crew_builder(FamilyRobot *robot) {
    int size = habit(robot, CREW, 2, 4);
    int rank = robot->number % size;
    int crew = min_int(size, robot->team->settings.robots - (robot->number - rank));
    Notes *notes = notes_of(robot);
    const Notes *foreman = notes_of(&robot->shared->robots[robot->number - rank]);
    if (rank == 0 && (notes->plan_rounds-- <= 0 ||
                      (robot->game->round % 4 == 0 && box_worth(robot, notes->plan) == 0))) {
        adopt_plan(robot, best_random_box(robot, 16, 12, habit(robot, SIDE, 8, 22)));
        notes->plan_rounds = notes->plan_rounds * 2 / 3;
    }
    int perimeter = box_perimeter(foreman->plan);
    int first = perimeter * rank / crew;
    int length = perimeter * (rank + 1) / crew - first;
    if (robot->count != foreman->plans_made) {
        robot->count = foreman->plans_made;
        notes->leg = 0;
    }
    int phase = notes->leg % (2 * length);
    if (point_equal(robot->at,
                    box_outline_cell(foreman->plan, first + min_int(phase, 2 * length - phase))) &&
        (notes->leg < length || habit(robot, STYLE, 0, 1))) {
        phase = ++notes->leg % (2 * length);
    }
    return steer_towards(
        robot->at, box_outline_cell(foreman->plan, first + min_int(phase, 2 * length - phase)));
}
DEFINE_NOTED_FAMILY(crew_builder, place_in_pairs);

static Box plan_richest(FamilyRobot *robot) {
    Box best = random_box(robot, 0, 5);
    for (int i = habit(robot, TRIES, 8, 40); i > 0; i--) {
        Point corner = random_cell(robot->team);
        int across = roll(robot, 2, habit(robot, SIDE, 7, 20));
        Box box = fitted_box(robot, corner.x, corner.y, across, across + roll(robot, -3, 3));
        if (box_worth(robot, box) > box_worth(robot, best)) {
            best = box;
        }
    }
    return best;
}

static char walk_roughly_then_lap(FamilyRobot *robot) {
    Point start = box_outline_cell(robot->lap.box, robot->lap.place);
    return point_distance(robot->at, start) > 1 ? step_roughly_towards(robot, start)
                                                : walk_lap(robot);
}

/* Crosses the board for the richest ground, whoever is there. Its bugs: it ignores the distance,
 * and gives up for a random walk once much of the board is filled. */
static char greedy_builder(FamilyRobot *robot) {
    int cells = board_size(robot) * board_size(robot);
    if (notes_of(robot)->plan_rounds <= 0 &&
        100 * robot->game->filled_count > habit(robot, REST, 35, 80) * cells) {
        return step_drifting(robot, habit(robot, STYLE, 1, 5));
    }
    return build_with(robot, plan_richest, walk_roughly_then_lap);
}
DEFINE_NOTED_FAMILY(greedy_builder, place_on_the_edge);

static Box plan_near_home(FamilyRobot *robot) {
    Box best = random_box(robot, 0, 5);
    int side = habit(robot, SIDE, 4, 10);
    for (int i = 0; i < 12; i++) {
        Point corner = cell_near(robot, robot->mark, side + notes_of(robot)->plans_made);
        Box box = fitted_box(robot, corner.x - side / 2, corner.y - side / 2, roll(robot, 3, side),
                             roll(robot, 3, side));
        if (worth_per_step(robot, box) > worth_per_step(robot, best)) {
            best = box;
        }
    }
    return best;
}

/* Builds round where it began, and goes home to rest every few rectangles. Its bug: for some seeds
 * it overshoots home, and shuffles there. */
static char homing_builder(FamilyRobot *robot) {
    Notes *notes = notes_of(robot);
    if (robot->shared->sightings == 1) {
        robot->mark = robot->at;
    }
    if (notes->plans_made > robot->count + habit(robot, PERIOD, 1, 5)) {
        robot->count = notes->plans_made;
        robot->timer = point_distance(robot->at, robot->mark) + roll(robot, 2, 20);
        notes->plan_rounds = 0;
    }
    if (robot->timer-- <= 0) {
        return build_with(robot, plan_near_home, walk_corners);
    }
    char move = steer_axis_first(robot->at, robot->mark, AXIS_EAST_WEST);
    return move == MOVE_STAY && habit(robot, STYLE, 0, 1) ? MOVE_WEST : move;
}
DEFINE_NOTED_FAMILY(homing_builder, place_at_random);
