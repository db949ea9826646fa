/* Families that chase. A prowl is not declared here: the kit declares it for every move of a robot
 * that has reached its stopped target, and a standoff for every stay beside it. */
#include "tests/accuracy/families/fitting/second/alarms.h"
#include "tests/accuracy/families/fitting/second/building.h"

enum { SITS, WAIT, WAITS, START, SHARE, STYLE, LAG, GAP, RADIUS, SHAPE, SLIP, SPELL, BREAK, WHEN };

static Point target_cell(const FamilyRobot *robot) {
    return robot->game->robots[robot->other];
}

static char guard(FamilyRobot *robot) {
    bool is_there = gap_to(robot, robot->other) <= habit(robot, SITS, 0, 1);
    return declare(robot, INTENT_CHASE,
                   is_there ? MOVE_STAY : steer_towards(robot->at, target_cell(robot)));
}

/* Pursues robot->other while it moves. Once it has stopped, comes up to it, guards it for `wait`
 * rounds and then prowls, or guards it for good if `prowl` is NULL. */
static char hunt(FamilyRobot *robot, FamilyStep pursue, FamilyStep prowl, int wait) {
    if (robot->other == NOBODY) {
        return build_by_habit(robot);
    }
    bool has_stopped = still_rounds(robot, robot->other) > 0;
    if (!has_stopped || robot->reached != robot->other) {
        robot->count = 0;
        return has_stopped ? guard(robot) : declare(robot, INTENT_CHASE, pursue(robot));
    }
    if (!prowl || robot->count++ < wait) {
        return guard(robot);
    }
    Notes *notes = notes_of(robot);
    notes->age = robot->count - wait - 1;
    if (notes->age == 0) {
        notes->plan_rounds = notes->leg = notes->leg_left = 0;
        notes->way = random_step(robot);
    }
    return keep_moving(robot, prowl(robot));
}

static int usual_wait(const FamilyRobot *robot) {
    return habit(robot, WAITS, 0, 1) * habit(robot, WAIT, 1, 12);
}

static void keep_a_target(FamilyRobot *robot) {
    if (robot->other == NOBODY) {
        robot->other = nearest_free_opponent(robot);
    }
}

/* Changes to an opponent that is nearer by more than the margin, unless the target has stopped. */
static void prefer_nearer(FamilyRobot *robot, int margin) {
    keep_a_target(robot);
    if (robot->other != NOBODY && robot->reached == NOBODY &&
        gap_to(robot, robot->other) > margin + 1) {
        int nearest = nearest_free_opponent(robot);
        if (gap_to(robot, nearest) + margin < gap_to(robot, robot->other)) {
            robot->other = nearest;
        }
    }
}

/* The robot of this number in the best-scoring other seat. */
static int leading_opponent(const FamilyRobot *robot, int number) {
    const int *scores = robot->game->scores;
    int best = NOBODY;
    for (int seat = 0; seat < robot->team->settings.seats; seat++) {
        if (seat != robot->team->seat && (best == NOBODY || scores[seat] > scores[best])) {
            best = seat;
        }
    }
    return best == NOBODY ? NOBODY : best * robot->team->settings.robots + number;
}

static char pursue_by_axis(FamilyRobot *robot) {
    return steer_axis_first(robot->at, seen_at(robot, robot->other, habit(robot, LAG, 0, 2) / 2),
                            (Axis)habit(robot, STYLE, 0, 1));
}

static char orbit(FamilyRobot *robot, int radius) {
    if (notes_of(robot)->age == 0) {
        Point centre = target_cell(robot);
        lap_start(robot,
                  fitted_box(robot, centre.x - radius, centre.y - radius, 2 * radius, 2 * radius));
    }
    return lap_step(robot);
}

static char orbit_tightly(FamilyRobot *robot) {
    return orbit(robot, habit(robot, RADIUS, 1, 2));
}

/* Always closes the same axis first, and circles a stopped target one or two cells away. */
static char tight_orbiter(FamilyRobot *robot) {
    prefer_nearer(robot, habit(robot, GAP, 1, 8));
    return hunt(robot, pursue_by_axis, orbit_tightly, usual_wait(robot));
}
DEFINE_NOTED_FAMILY(tight_orbiter, place_at_random);

static char pursue_ahead(FamilyRobot *robot) {
    Point now = target_cell(robot);
    Point before = seen_at(robot, robot->other, 2);
    int lead = min_int(gap_to(robot, robot->other) / 2, habit(robot, LAG, 1, 6));
    Point aim = clamp_to_board(robot, now.x + (now.x - before.x) * lead / 2,
                               now.y + (now.y - before.y) * lead / 2);
    return steer_towards(robot->at, point_equal(aim, robot->at) ? now : aim);
}

static char orbit_widely(FamilyRobot *robot) {
    int radius = habit(robot, RADIUS, 3, 8);
    if (habit(robot, SHAPE, 0, 1)) {
        return orbit(robot, radius);
    }
    Notes *notes = notes_of(robot);
    for (int tries = 0; tries < 4; tries++, notes->way = turn_right(notes->way)) {
        Point centre = target_cell(robot);
        Point unit = point_step(point_at(0, 0), notes->way);
        Point tip = clamp_to_board(robot, centre.x + radius * unit.x, centre.y + radius * unit.y);
        if (!point_equal(tip, robot->at)) {
            return steer_towards(robot->at, tip);
        }
    }
    return MOVE_STAY;
}

/* Aims ahead of the leading seat's robots. Some walk a wide square or diamond round a stopped one,
 * and the rest guard it. */
static char wide_orbiter(FamilyRobot *robot) {
    if (robot->other == NOBODY || robot->game->round % habit(robot, SPELL, 60, 200) == 0) {
        robot->other = leading_opponent(robot, robot->number);
    }
    bool prowls = robot->number % habit(robot, SHARE, 1, 3) == 0;
    return hunt(robot, pursue_ahead, prowls ? orbit_widely : NULL, usual_wait(robot));
}
DEFINE_NOTED_FAMILY(wide_orbiter, place_on_the_edge);

static char pursue_with_momentum(FamilyRobot *robot) {
    Point next = point_step(robot->at, robot->heading);
    if (point_distance(next, target_cell(robot)) > gap_to(robot, robot->other)) {
        char move = steer_towards(robot->at, target_cell(robot));
        if (move == MOVE_STAY) {
            return move;
        }
        robot->heading = move;
    }
    return robot->heading;
}

static char spiral(FamilyRobot *robot) {
    Notes *notes = notes_of(robot);
    if (notes->leg_left-- <= 0 || !can_step(robot, notes->way)) {
        int legs = habit(robot, RADIUS, 6, 20);
        int phase = notes->leg++ % (2 * legs);
        notes->leg_left = min_int(phase, 2 * legs - phase) / 2 * habit(robot, SHAPE, 1, 2);
        notes->way = turn_right(notes->way);
    }
    return notes->way;
}

/* Builds first. Then it turns only when it must, and spirals out from a stopped target and in. */
static char spiral_prowler(FamilyRobot *robot) {
    if (robot->game->round < habit(robot, START, 0, 90)) {
        return build_with(robot, plan_growing, walk_corners);
    }
    keep_a_target(robot);
    return hunt(robot, pursue_with_momentum, spiral, usual_wait(robot));
}
DEFINE_NOTED_FAMILY(spiral_prowler, place_half_central);

static char pursue_clumsily(FamilyRobot *robot) {
    if (roll(robot, 0, 99) < habit(robot, SLIP, 0, 15)) {
        return roll(robot, 0, 1) ? random_step(robot) : MOVE_STAY;
    }
    return step_roughly_towards(robot, target_cell(robot));
}

static char roam_on_a_leash(FamilyRobot *robot) {
    int root = habit(robot, RADIUS, 1, 6);
    if (gap_to(robot, robot->other) > root * root + 1) {
        notes_of(robot)->way = step_roughly_towards(robot, target_cell(robot));
        return notes_of(robot)->way;
    }
    return step_drifting(robot, habit(robot, SHAPE, 1, 4));
}

/* Picks its axis at random and slips. It walks at random round a stopped target, near or far. */
static char leashed_prowler(FamilyRobot *robot) {
    prefer_nearer(robot, habit(robot, GAP, 0, 3));
    return hunt(robot, pursue_clumsily, roam_on_a_leash, usual_wait(robot));
}
DEFINE_NOTED_FAMILY(leashed_prowler, place_in_a_huddle);

static char pursue_in_next_lane(FamilyRobot *robot) {
    Point aim = target_cell(robot);
    char aside = turn_right(seen_step(robot, robot->other, 0));
    for (int lane = habit(robot, GAP, 0, 2); lane > 0; lane--) {
        aim = point_move(aim, robot->number % 2 ? aside : move_opposite(aside), board_size(robot));
    }
    return steer_towards(robot->at, point_equal(aim, robot->at) ? target_cell(robot) : aim);
}

static Box plan_fence(FamilyRobot *robot) {
    Point centre = target_cell(robot);
    int side = habit(robot, RADIUS, 3, 7) + roll(robot, 0, 2) + notes_of(robot)->age / 30;
    Point corner = habit(robot, SHAPE, 0, 1) ? centre : cell_near(robot, centre, side);
    return fitted_box(robot, corner.x - side / 2, corner.y - side / 2, side, side);
}

static char build_fence(FamilyRobot *robot) {
    return build_with(robot, plan_fence, walk_lap);
}

/* Runs in the next lane, and builds round or beside a stopped target. It may stop when chased. */
static char fence_prowler(FamilyRobot *robot) {
    keep_a_target(robot);
    if (habit(robot, WHEN, 0, 1) && is_alarmed(robot, alarm_footsteps, FOR_A_TIME)) {
        robot->reached = NOBODY;
        return counter_stop(robot);
    }
    return hunt(robot, pursue_in_next_lane, build_fence, usual_wait(robot));
}
DEFINE_NOTED_FAMILY(fence_prowler, place_on_a_row);

static char pursue_old_cell(FamilyRobot *robot) {
    Point aim = seen_at(robot, robot->other, habit(robot, LAG, 0, 4));
    return steer_towards(robot->at, point_equal(aim, robot->at) ? target_cell(robot) : aim);
}

/* Some robots follow an old sighting, and go off to build for as long as the target is stopped. */
static char absent_prowler(FamilyRobot *robot) {
    if (robot->number % habit(robot, SHARE, 1, 3) == 0) {
        keep_a_target(robot);
    }
    return hunt(robot, pursue_old_cell, build_by_habit, usual_wait(robot));
}
DEFINE_NOTED_FAMILY(absent_prowler, place_at_random);

static char pursue_by_glances(FamilyRobot *robot) {
    if (robot->timer-- <= 0 || point_equal(robot->at, robot->mark)) {
        robot->mark = target_cell(robot);
        robot->timer = habit(robot, LAG, 1, 6);
    }
    return steer_towards(robot->at, robot->mark);
}

static char dart(FamilyRobot *robot) {
    Notes *notes = notes_of(robot);
    if (notes->leg_left <= 0 && gap_to(robot, robot->other) <= 1) {
        notes->leg_left = habit(robot, RADIUS, 2, 10) + roll(robot, 0, 3);
        notes->way = random_step(robot);
    }
    if (notes->leg_left-- <= 0) {
        return steer_towards(robot->at, target_cell(robot));
    }
    return habit(robot, SHAPE, 0, 1) ? step_or_rebound(robot, &notes->way)
                                     : step_drifting(robot, 4);
}

/* Looks at its target only every few rounds, and darts out and back from a stopped one. */
static char darting_prowler(FamilyRobot *robot) {
    if (robot->game->round >= robot->number * habit(robot, START, 0, 12)) {
        keep_a_target(robot);
    }
    return hunt(robot, pursue_by_glances, dart, usual_wait(robot));
}
DEFINE_NOTED_FAMILY(darting_prowler, place_in_pairs);

static char pursue_at_a_gap(FamilyRobot *robot) {
    if (gap_to(robot, robot->other) < habit(robot, GAP, 1, 5) &&
        still_rounds(robot, robot->index) < 2) {
        return MOVE_STAY;
    }
    return steer_towards(robot->at, target_cell(robot));
}

static char patrol_line(FamilyRobot *robot) {
    Notes *notes = notes_of(robot);
    int reach = habit(robot, RADIUS, 2, 12);
    if (notes->age < habit(robot, SHAPE, 0, 4)) {
        return notes->way;
    }
    if (notes->leg++ == 0) {
        notes->way = turn_right(notes->way);
        notes->goal = robot->at;
    } else if (point_distance(point_step(robot->at, notes->way), notes->goal) > reach) {
        notes->way = move_opposite(notes->way);
    }
    return step_or_rebound(robot, &notes->way);
}

/* Hangs back, and patrols a line past a stopped target: always, when behind or when ahead. */
static char line_prowler(FamilyRobot *robot) {
    int when = habit(robot, WHEN, 0, 2);
    keep_a_target(robot);
    bool prowls = when == 2 || is_leading(robot) == (when == 1);
    return hunt(robot, pursue_at_a_gap, prowls ? patrol_line : NULL, usual_wait(robot));
}
DEFINE_NOTED_FAMILY(line_prowler, place_at_random);

static char pursue_narrow_axis(FamilyRobot *robot) {
    Point to = target_cell(robot);
    bool is_wide = abs(to.x - robot->at.x) > abs(to.y - robot->at.y);
    return steer_axis_first(robot->at, to, is_wide ? AXIS_NORTH_SOUTH : AXIS_EAST_WEST);
}

static char tour_the_board(FamilyRobot *robot) {
    int shape = habit(robot, SHAPE, 0, 5);
    return shape == 0   ? steer_patrol(robot->at, board_size(robot))
           : shape <= 2 ? build_by_turning(robot)
                        : step_on_stairs(robot, habit(robot, RADIUS, 1, 6));
}

/* Lines up with its target before it closes in. It guards a stopped one for a long while, and then
 * tours the board. */
static char tiring_guard(FamilyRobot *robot) {
    prefer_nearer(robot, 6);
    return hunt(robot, pursue_narrow_axis, tour_the_board,
                habit(robot, WAIT, 8, 45) + robot->number % 4);
}
DEFINE_NOTED_FAMILY(tiring_guard, place_on_the_edge);

static char pursue_plainly(FamilyRobot *robot) {
    return steer_towards(robot->at, target_cell(robot));
}

/* Chases a near robot for a short spell after each spell of building. It may evade when chased. */
static char spell_chaser(FamilyRobot *robot) {
    static const FamilyStep pursuits[] = {pursue_plainly, pursue_by_axis, pursue_clumsily,
                                          pursue_old_cell};
    if (habit(robot, WHEN, 0, 1) && is_alarmed(robot, alarm_close, UNTIL_CLEAR)) {
        robot->reached = NOBODY;
        return evade_by(robot, step_drifting(robot, 5));
    }
    if (robot->timer-- <= 0) {
        int nearest = robot->other == NOBODY ? nearest_free_opponent(robot) : NOBODY;
        bool starts = nearest != NOBODY && still_rounds(robot, nearest) == 0 &&
                      gap_to(robot, nearest) <= habit(robot, RADIUS, 3, 10);
        if (starts) {
            robot->timer = habit(robot, SPELL, 8, 25) + roll(robot, 0, 6);
        } else if (robot->other != NOBODY) {
            robot->timer = habit(robot, BREAK, 15, 60) + roll(robot, 0, 10);
            notes_of(robot)->plan_rounds = 0;
        }
        robot->other = starts ? nearest : NOBODY;
    }
    return hunt(robot, pursuits[habit(robot, SHAPE, 0, COUNT_OF(pursuits) - 1)], NULL, 0);
}
DEFINE_NOTED_FAMILY(spell_chaser, place_at_random);

static char pursue_by_copying(FamilyRobot *robot) {
    char copy = seen_step(robot, robot->other, 0);
    int reach = 1 + robot->number % 3 + habit(robot, GAP, 0, 2);
    return gap_to(robot, robot->other) <= reach && can_step(robot, copy)
               ? copy
               : step_roughly_towards(robot, target_cell(robot));
}

/* Packs of two to four copy one robot's moves from close by, and all guard it when it stops. */
static char pack_guard(FamilyRobot *robot) {
    int first = robot->number - robot->number % habit(robot, SHARE, 2, 4);
    if (first == robot->number) {
        keep_a_target(robot);
    } else {
        robot->other = robot->shared->robots[first].other;
    }
    return hunt(robot, pursue_by_copying, NULL, 0);
}
DEFINE_NOTED_FAMILY(pack_guard, place_in_a_huddle);

static int most_tempting(FamilyRobot *robot) {
    int best = robot->other;
    int best_cost = INT16_MAX;
    for (int i = 0; i < robot_count(robot); i++) {
        if (i != robot->other && is_opponent(robot, i) && still_rounds(robot, i) == 0) {
            int cost = gap_to(robot, i) + roll(robot, 0, 8) +
                       6 * cell_is_filled(game_cell_at(robot->game, robot->game->robots[i]));
            best = cost < best_cost ? i : best;
            best_cost = min_int(cost, best_cost);
        }
    }
    return best;
}

/* Drops a target that has stopped, or that bores it, for one that moves on open ground. */
static char fickle_chaser(FamilyRobot *robot) {
    if (robot->other == NOBODY || ++robot->timer > habit(robot, SPELL, 30, 200) ||
        (still_rounds(robot, robot->other) > habit(robot, WAIT, 1, 10) && robot->timer % 3 == 0)) {
        robot->other = most_tempting(robot);
        robot->timer = 0;
    }
    return hunt(robot, habit(robot, SHAPE, 0, 1) ? pursue_plainly : pursue_with_momentum, NULL, 0);
}
DEFINE_NOTED_FAMILY(fickle_chaser, place_on_a_row);
