/* Families that build, and evade a chaser. */
#include "tests/accuracy/families/fitting/second/alarms.h"
#include "tests/accuracy/families/fitting/second/building.h"

enum { LENGTH, STYLE, WIDTH, SCOPE };

static Point follower_cell(const FamilyRobot *robot) {
    return robot->game->robots[notes_of(robot)->follower];
}

static char away_from_follower(FamilyRobot *robot) {
    return keep_moving(robot, steer_towards(follower_cell(robot), robot->at));
}

/* Paces a line of two to seven cells when an opponent walks in its steps. */
static char shuttling_evader(FamilyRobot *robot) {
    if (!is_alarmed(robot, alarm_footsteps, usual_alarm_length(robot))) {
        return build_with(robot, plan_ladder, walk_gaps);
    }
    Notes *notes = notes_of(robot);
    if (notes->age == 0) {
        notes->way = random_step(robot);
        notes->leg_left = 0;
    }
    if (notes->leg_left-- <= 0) {
        notes->way = move_opposite(notes->way);
        notes->leg_left =
            max_int(0, habit(robot, LENGTH, -2, 4)) + roll(robot, 0, habit(robot, STYLE, 0, 2) / 2);
    }
    return evade_by(robot, step_or_rebound(robot, &notes->way));
}
DEFINE_NOTED_FAMILY(shuttling_evader, place_at_random);

/* Circles a ring two cells wide, which has no inside, when its trail has been painted over. */
static char circling_evader(FamilyRobot *robot) {
    if (!is_alarmed(robot, alarm_overwritten, usual_alarm_length(robot))) {
        return build_with(robot, plan_tiles, walk_lap);
    }
    if (notes_of(robot)->age == 0) {
        int length = max_int(1, habit(robot, LENGTH, -1, 4));
        Box ring = fitted_box(robot, robot->at.x, robot->at.y, length, 2);
        ring.right = min_int(ring.right, ring.left + length);
        ring.bottom--;
        lap_start(robot, ring);
        notes_of(robot)->plan_rounds = 0;
    }
    return evade_by(robot, lap_step(robot));
}
DEFINE_NOTED_FAMILY(circling_evader, place_on_a_row);

/* Walks back and forth along its own trail when it has been followed round corners. */
static char retracing_evader(FamilyRobot *robot) {
    if (!is_alarmed(robot, alarm_same_turns, usual_alarm_length(robot))) {
        return build_with(robot, plan_by_value, walk_corners);
    }
    Notes *notes = notes_of(robot);
    int last = habit(robot, LENGTH, 4, MAX_ROUTE - 1);
    for (int ago = 0; notes->age == 0 && ago < MAX_ROUTE; ago++) {
        notes->route[ago] = seen_at(robot, robot->index, ago);
    }
    int phase = (notes->age + 1) % (2 * last);
    return evade_by(robot,
                    steer_towards(robot->at, notes->route[min_int(phase, 2 * last - phase)]));
}
DEFINE_NOTED_FAMILY(retracing_evader, place_at_random);

/* Runs to a wall when an opponent keeps coming, and then along it, to and fro or on round. */
static char wall_evader(FamilyRobot *robot) {
    if (!is_alarmed(robot, alarm_approach, usual_alarm_length(robot))) {
        return build_with(robot, plan_strips, walk_corners);
    }
    Notes *notes = notes_of(robot);
    int last = board_size(robot) - 1;
    bool is_at_wall = robot->at.x % last == 0 || robot->at.y % last == 0;
    if (!is_at_wall || notes->age == 0) {
        notes->leg = 0;
    }
    /* Laps of the whole board would draw the largest outline of all, so it turns back in time. */
    if (!is_at_wall || notes->leg == 0) {
        notes->way = steer_patrol(robot->at, board_size(robot));
    } else if (notes->leg % habit(robot, LENGTH, 6, 60) == 0) {
        notes->way = move_opposite(notes->way);
    } else if (!can_step(robot, notes->way) && habit(robot, STYLE, 0, 1)) {
        notes->way = turn_right(notes->way);
    }
    notes->leg += is_at_wall;
    return evade_by(robot, step_or_rebound(robot, &notes->way));
}
DEFINE_NOTED_FAMILY(wall_evader, place_on_the_edge);

static bool is_filled_at(const FamilyRobot *robot, Point cell) {
    return cell_is_filled(game_cell_at(robot->game, cell));
}

static char seek_filled_ground(FamilyRobot *robot) {
    Notes *notes = notes_of(robot);
    if (notes->age == 0) {
        notes->goal = robot->at;
    }
    for (int reach = 2; reach < 24; reach += 2) {
        Point cell = cell_near(robot, robot->at, reach);
        if (is_filled_at(robot, cell) &&
            (!is_filled_at(robot, notes->goal) ||
             point_distance(robot->at, cell) < point_distance(robot->at, notes->goal))) {
            notes->goal = cell;
        }
    }
    return is_filled_at(robot, notes->goal) ? steer_towards(robot->at, notes->goal)
                                            : step_or_rebound(robot, &notes->way);
}

/* Once robbed of a rectangle, crosses and recrosses filled ground, where it leaves no paint. */
static char sheltering_evader(FamilyRobot *robot) {
    if (!is_alarmed(robot, alarm_robbed, usual_alarm_length(robot))) {
        return build_with(robot, plan_by_corner, walk_lap);
    }
    if (!is_filled_at(robot, robot->at)) {
        return evade_by(robot, seek_filled_ground(robot));
    }
    Notes *notes = notes_of(robot);
    notes->goal = robot->at;
    if (roll(robot, 0, habit(robot, STYLE, 0, 5) * 4) == 0) {
        notes->way = random_step(robot);
    }
    for (int i = 0; i < 4 && !is_filled_at(robot, point_step(robot->at, notes->way)); i++) {
        notes->way = turn_right(notes->way);
    }
    return evade_by(robot, notes->way);
}
DEFINE_NOTED_FAMILY(sheltering_evader, place_half_central);

/* Runs straight away from a close opponent, and at the end of a run turns back or aside. */
static char sprinting_evader(FamilyRobot *robot) {
    if (!is_alarmed(robot, alarm_close, usual_alarm_length(robot))) {
        return build_with(robot, plan_growing, walk_gaps);
    }
    Notes *notes = notes_of(robot);
    if (notes->age == 0) {
        notes->way = away_from_follower(robot);
    } else if (!can_step(robot, notes->way) || notes->age % habit(robot, LENGTH, 10, 70) == 0) {
        char aside = turn_right(notes->way);
        notes->way = habit(robot, STYLE, 0, 1) ? move_opposite(notes->way)
                     : roll(robot, 0, 1)       ? aside
                                               : move_opposite(aside);
    }
    return evade_by(robot, step_or_rebound(robot, &notes->way));
}
DEFINE_NOTED_FAMILY(sprinting_evader, place_in_pairs);

/* Weaves from side to side across the board while an opponent is close on average. */
static char weaving_evader(FamilyRobot *robot) {
    if (!is_alarmed(robot, alarm_mean_gap, usual_alarm_length(robot))) {
        return build_with(robot, plan_far_away, walk_until_closed);
    }
    Notes *notes = notes_of(robot);
    int forward = habit(robot, LENGTH, 1, 3);
    int phase = notes->age % (forward + habit(robot, WIDTH, 1, 4));
    if (notes->age == 0) {
        notes->way = away_from_follower(robot);
        notes->side = turn_right(notes->way);
    } else if (phase == 0) {
        notes->side = move_opposite(notes->side);
    }
    return evade_by(robot, step_or_rebound(robot, phase < forward ? &notes->way : &notes->side));
}
DEFINE_NOTED_FAMILY(weaving_evader, place_at_random);

static bool is_teammate_reacting(const FamilyRobot *robot) {
    for (int number = 0; number < robot->team->settings.robots; number++) {
        if (number != robot->number &&
            notes_of(&robot->shared->robots[number])->follower != NOBODY) {
            return true;
        }
    }
    return false;
}

/* Takes to diagonal stairs when long followed; for some seeds, only one robot at a time. */
static char stair_evader(FamilyRobot *robot) {
    bool may_react = habit(robot, SCOPE, 0, 2) > 0 || !is_teammate_reacting(robot);
    if (!may_react || !is_alarmed(robot, alarm_long_tail, usual_alarm_length(robot))) {
        return build_with(robot, plan_by_corner, walk_gaps);
    }
    return evade_by(robot, step_on_stairs(robot, max_int(1, habit(robot, LENGTH, 0, 4))));
}
DEFINE_NOTED_FAMILY(stair_evader, place_in_a_huddle);

/* Wanders between random places, or step by step, when an opponent walks in its steps. */
static char rambling_evader(FamilyRobot *robot) {
    if (!is_alarmed(robot, habit(robot, SCOPE, 0, 1) ? alarm_footsteps : alarm_close,
                    usual_alarm_length(robot))) {
        return build_by_habit(robot);
    }
    Notes *notes = notes_of(robot);
    if (habit(robot, STYLE, 0, 1)) {
        return evade_by(robot, step_drifting(robot, habit(robot, LENGTH, 1, 4)));
    }
    if (notes->age == 0 || point_equal(robot->at, notes->goal)) {
        notes->goal = cell_near(robot, robot->at, habit(robot, LENGTH, 3, 20));
    }
    return evade_by(robot, step_roughly_towards(robot, notes->goal));
}
DEFINE_NOTED_FAMILY(rambling_evader, place_at_random);

static int room_at(const FamilyRobot *robot, Point cell) {
    int last = board_size(robot) - 1;
    return min_int(min_int(cell.x, last - cell.x), min_int(cell.y, last - cell.y));
}

/* Takes the step that leads farthest from an opponent that keeps coming, and may shun walls. */
static char distancing_evader(FamilyRobot *robot) {
    if (!is_alarmed(robot, alarm_approach, UNTIL_CLEAR)) {
        return habit(robot, SCOPE, 0, 1) ? build_by_turning(robot)
                                         : build_with(robot, plan_by_value, walk_gaps);
    }
    char best = MOVE_STAY;
    int best_score = -1;
    for (int way = 0; way < 4; way++) {
        Point to = point_step(robot->at, MOVE_LETTERS[way]);
        int score = 10 * point_distance(to, follower_cell(robot)) +
                    habit(robot, WIDTH, 0, 8) * min_int(room_at(robot, to), 4) +
                    roll(robot, 0, 4 * habit(robot, STYLE, 0, 2));
        if (can_step(robot, MOVE_LETTERS[way]) && score > best_score) {
            best = MOVE_LETTERS[way];
            best_score = score;
        }
    }
    return evade_by(robot, best);
}
DEFINE_NOTED_FAMILY(distancing_evader, place_on_a_row);

/* Where a random teammate stands, or a random opponent; any cell if none is far enough away. */
static Point decoy_goal(FamilyRobot *robot) {
    bool wants_opponent = habit(robot, STYLE, 0, 1);
    for (int tries = 0; tries < 12; tries++) {
        int index = roll(robot, 0, robot_count(robot) - 1);
        if (is_opponent(robot, index) == wants_opponent && index != notes_of(robot)->follower &&
            gap_to(robot, index) > 4) {
            return robot->game->robots[index];
        }
    }
    return random_cell(robot->team);
}

/* Leads a robot that paints over its trail to where others stand, hoping to pass it on. */
static char decoy_evader(FamilyRobot *robot) {
    if (!is_alarmed(robot, alarm_overwritten, UNTIL_CLEAR)) {
        return build_with(robot, plan_ladder, walk_until_closed);
    }
    Notes *notes = notes_of(robot);
    if (notes->age == 0 || point_equal(robot->at, notes->goal)) {
        notes->goal = decoy_goal(robot);
    }
    return evade_by(robot, habit(robot, WIDTH, 0, 1)
                               ? steer_towards(robot->at, notes->goal)
                               : steer_axis_first(robot->at, notes->goal, AXIS_NORTH_SOUTH));
}
DEFINE_NOTED_FAMILY(decoy_evader, place_at_random);

/* Answers each step of a close opponent with its reverse, or with its reflection in a diagonal. */
static char mirroring_evader(FamilyRobot *robot) {
    if (!is_alarmed(robot, alarm_mean_gap, habit(robot, SCOPE, 0, 1) ? UNTIL_CLEAR : FOR_A_TIME)) {
        return build_with(robot, plan_tiles, walk_gaps);
    }
    static const char *const mirrors[] = {"SWNE.", "WSEN.", "ENWS."};
    char step = seen_step(robot, notes_of(robot)->follower, 0);
    const char *mirror = mirrors[habit(robot, STYLE, 0, COUNT_OF(mirrors) - 1)];
    return evade_by(robot, mirror[strchr(MOVE_LETTERS, step) - MOVE_LETTERS]);
}
DEFINE_NOTED_FAMILY(mirroring_evader, place_on_the_edge);
