#include "tests/accuracy/families/fitting/second/notes.h"

void noted_team_init(Team *team) {
    NotedTeam *noted = team->state;
    family_init(team);
    filled_counts_init(&noted->filled, team);
    noted->notes = team_allocate(team, (size_t)team->settings.robots, sizeof *noted->notes);
    for (int number = 0; noted->notes && number < team->settings.robots; number++) {
        noted->notes[number] = (Notes){.follower = NOBODY,
                                       .suspect = NOBODY,
                                       .way = MOVE_LETTERS[number % 4],
                                       .side = MOVE_LETTERS[(number + 1) % 4]};
    }
}

void place_on_a_row(Team *team, Point *starts) {
    int robots = team->settings.robots;
    int y = random_cell(team).y;
    for (int number = 0; number < robots; number++) {
        starts[number] = point_at((2 * number + 1) * team->settings.size / (2 * robots), y);
    }
}

void place_in_a_huddle(Team *team, Point *starts) {
    Point centre = random_cell(team);
    for (int number = 0; number < team->settings.robots; number++) {
        Point far = random_cell(team);
        starts[number] = point_at((2 * centre.x + far.x) / 3, (2 * centre.y + far.y) / 3);
    }
}

void place_on_the_edge(Team *team, Point *starts) {
    Box edge = {0, 0, team->settings.size - 1, team->settings.size - 1};
    for (int number = 0; number < team->settings.robots; number++) {
        starts[number] = box_outline_cell(edge, random_below(&team->random, box_perimeter(edge)));
    }
}

Point cell_near(FamilyRobot *robot, Point centre, int reach) {
    int x = centre.x + roll(robot, -reach, reach);
    return clamp_to_board(robot, x, centre.y + roll(robot, -reach, reach));
}

char keep_moving(FamilyRobot *robot, char move) {
    return move != MOVE_STAY && can_step(robot, move) ? move : random_step(robot);
}

char step_or_rebound(FamilyRobot *robot, char *way) {
    if (!can_step(robot, *way)) {
        *way = move_opposite(*way);
    }
    return *way;
}

char step_drifting(FamilyRobot *robot, int steps) {
    Notes *notes = notes_of(robot);
    if (roll(robot, 1, steps) == 1) {
        notes->way = random_step(robot);
    }
    return step_or_rebound(robot, &notes->way);
}

char step_roughly_towards(FamilyRobot *robot, Point to) {
    bool is_across = roll(robot, 0, point_distance(robot->at, to)) < abs(to.x - robot->at.x);
    return steer_axis_first(robot->at, to, is_across ? AXIS_EAST_WEST : AXIS_NORTH_SOUTH);
}

char step_on_stairs(FamilyRobot *robot, int leg) {
    Notes *notes = notes_of(robot);
    if (notes->age == 0) {
        notes->way = random_step(robot);
        notes->side = turn_right(notes->way);
    }
    return step_or_rebound(robot, notes->age / leg % 2 ? &notes->side : &notes->way);
}
