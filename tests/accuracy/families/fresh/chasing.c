/* The families that chase. */
#include <limits.h>

#include "tests/accuracy/families/fresh/kit.h"

enum { ANY_SEAT = -1, MIN_EPISODE = 3 };

static int chasers_on(const FreshTurn *turn, int target) {
    int count = 0;
    for (int i = 0; i < turn->team->settings.robots; i++) {
        count += i != turn->number && turn->state->robots[i].other == target;
    }
    return count;
}

/* The nearest opponent in range, preferring those that no teammate has; or FRESH_NOBODY. */
static int nearest_target(const FreshTurn *turn, int seat, int range) {
    const Settings *settings = &turn->team->settings;
    int first = seat == ANY_SEAT ? 0 : seat * settings->robots;
    int end = seat == ANY_SEAT ? settings_all_robots(settings) : first + settings->robots;
    int best = FRESH_NOBODY;
    int best_cost = INT_MAX;
    for (int robot = first; robot < end; robot++) {
        int cost = fresh_distance(turn, robot);
        if (cost > range || cost >= best_cost || !fresh_is_opponent(turn, robot)) {
            continue;
        }
        cost += 2 * turn->size * chasers_on(turn, robot);
        if (cost < best_cost) {
            best = robot;
            best_cost = cost;
        }
    }
    return best;
}

static int leading_opponent(const FreshTurn *turn) {
    const int *scores = turn->game->scores;
    int best = ANY_SEAT;
    for (int seat = 0; seat < turn->team->settings.seats; seat++) {
        if (seat != turn->team->seat && (best == ANY_SEAT || scores[seat] > scores[best])) {
            best = seat;
        }
    }
    return best;
}

/* Takes the nearest target if it has none. False if there is none to take. */
static bool has_target(FreshTurn *turn, int range) {
    if (turn->me->other == FRESH_NOBODY) {
        turn->me->other = nearest_target(turn, ANY_SEAT, range);
    }
    return turn->me->other != FRESH_NOBODY;
}

static Point target_was(const FreshTurn *turn, int ago) {
    return fresh_was(turn, turn->me->other, ago);
}

static int target_still(const FreshTurn *turn) {
    return turn->state->still[turn->me->other];
}

static int target_distance(const FreshTurn *turn) {
    return fresh_distance(turn, turn->me->other);
}

/* Declares a move of pursuit. A short pause belongs to the chase; a long one is a standoff if it is
 * on or beside a stopped target, and otherwise nothing. */
static char pursue(FreshTurn *turn, char move) {
    if (fresh_can_step(turn, move)) {
        return fresh_declare(turn, INTENT_CHASE, move);
    }
    bool is_long = turn->state->still[turn->index] + 1 >= MIN_EPISODE;
    if (target_distance(turn) <= 1 && target_still(turn) >= (is_long ? 1 : MIN_EPISODE)) {
        return fresh_declare(turn, INTENT_STANDOFF, MOVE_STAY);
    }
    return fresh_declare(turn, is_long ? INTENT_PLAY : INTENT_CHASE, MOVE_STAY);
}

/* Walks to within `gap` of the target, and holds there. */
static char close_in(FreshTurn *turn, int gap) {
    bool is_there = target_distance(turn) <= gap;
    return pursue(turn, is_there ? MOVE_STAY : steer_towards(turn->at, target_was(turn, 0)));
}

/* True from when it has reached a target that has stood for `wait` rounds, until that moves. */
static bool should_prowl(FreshTurn *turn, int wait) {
    FreshRobot *me = turn->me;
    if (target_still(turn) == 0) {
        me->is_prowling = false;
    } else if (!me->is_prowling && target_distance(turn) <= 1 && target_still(turn) >= wait) {
        me->is_prowling = true;
        me->goal = turn->at;
        me->timer = 0;
    }
    return me->is_prowling;
}

static char prowl(FreshTurn *turn, char move) {
    return fresh_declare(turn, INTENT_PROWL, fresh_keep_moving(turn, move));
}

static void give_up(FreshTurn *turn) {
    turn->me->other = FRESH_NOBODY;
    turn->me->lap_left = 0;
    turn->me->trip_left = 0;
}

/* Builds through the opening, then holds one robot for good, along a fixed axis and with slips. */
static char tipstaff(FreshTurn *turn) {
    if (turn->game->round < fresh_habit(turn, 0, 0, 45) || !has_target(turn, INT_MAX)) {
        return fresh_build(turn, fresh_propose_tile);
    }
    if (target_still(turn) > 0) {
        return close_in(turn, 0);
    }
    if (fresh_roll(turn, 1, 100) <= fresh_habit(turn, 1, 0, 8)) {
        return pursue(turn, MOVE_LETTERS[fresh_roll(turn, 0, 4)]);
    }
    Point aim = target_was(turn, fresh_habit(turn, 2, 0, 2));
    return pursue(turn, steer_axis_first(turn->at, aim, (Axis)fresh_habit(turn, 3, 0, 1)));
}
FRESH_STRATEGY(tipstaff, fresh_place_evenly);

/* Runs in the lane beside its target, and rings it when it stops. */
static char postilion(FreshTurn *turn) {
    if (!has_target(turn, INT_MAX)) {
        return fresh_build(turn, fresh_propose_here);
    }
    Point target = target_was(turn, 0);
    if (should_prowl(turn, fresh_habit(turn, 0, 2, 7))) {
        int radius = fresh_habit(turn, 1, 1, 4);
        int side = 2 * radius + 1;
        char move = turn->me->timer++ == 0 ? MOVE_STAY : fresh_lap_step(turn);
        if (move == MOVE_STAY) {
            fresh_begin_lap(turn,
                            fresh_box(turn, target.x - radius, target.y - radius, side, side));
            move = fresh_lap_step(turn);
        }
        return prowl(turn, move);
    }
    if (target_still(turn) > 0) {
        return close_in(turn, 1);
    }
    char aside = fresh_right_of(fresh_step_taken(turn, turn->me->other, 0));
    Point right = point_move(target, aside, turn->size);
    Point left = point_move(target, move_opposite(aside), turn->size);
    bool takes_left = point_distance(turn->at, left) < point_distance(turn->at, right);
    return pursue(turn, steer_towards(turn->at, takes_left ? left : right));
}
FRESH_STRATEGY(postilion, fresh_place_anywhere);

/* Aims ahead of its target, the farther the more distant that is. Some robots stay to build. */
static char highwayman(FreshTurn *turn) {
    if (turn->number % fresh_habit(turn, 0, 2, 5) == 1 || !has_target(turn, INT_MAX)) {
        return fresh_build(turn, fresh_propose_strip);
    }
    if (target_still(turn) > 0) {
        return close_in(turn, 1);
    }
    Point now = target_was(turn, 0);
    Point before = target_was(turn, 1);
    int lead =
        min_int(target_distance(turn) / 2 + fresh_habit(turn, 1, 0, 1), fresh_habit(turn, 2, 2, 6));
    Point aim =
        fresh_clamp(turn, now.x + lead * (now.x - before.x), now.y + lead * (now.y - before.y));
    return pursue(turn, steer_towards(turn->at, aim));
}
FRESH_STRATEGY(highwayman, fresh_place_evenly);

/* Hunts the leading seat two to one. At a stop one or both mill about on a leash. */
static char posse(FreshTurn *turn) {
    FreshRobot *me = turn->me;
    bool is_second = turn->number % 2 == 1;
    int target = me->other;
    if (is_second) {
        target = turn->state->robots[turn->number - 1].other;
    } else if (target == FRESH_NOBODY ||
               (turn->game->round % fresh_habit(turn, 0, 40, 120) == 0 && !target_still(turn))) {
        target = nearest_target(turn, leading_opponent(turn), INT_MAX);
    }
    me->is_prowling = me->is_prowling && target == me->other;
    me->other = target;
    if (target == FRESH_NOBODY) {
        return fresh_build(turn, fresh_propose_here);
    }
    bool guards = is_second && fresh_habit(turn, 1, 0, 1) == 1;
    if (!guards && should_prowl(turn, fresh_habit(turn, 2, 2, 4))) {
        char move = fresh_wander(turn, 2);
        Point next = point_step(turn->at, move);
        bool strays = point_distance(next, target_was(turn, 0)) > fresh_habit(turn, 3, 3, 9);
        return prowl(turn, strays ? move_opposite(move) : move);
    }
    if (target_still(turn) > 0) {
        return close_in(turn, 1);
    }
    Point aim = target_was(turn, is_second ? fresh_habit(turn, 4, 0, 2) : 0);
    return pursue(turn, steer_axis_first(turn->at, aim, (Axis)is_second));
}
FRESH_STRATEGY(posse, fresh_place_in_row);

/* Builds, and between rectangles chases someone close for a spell. It outwaits a stop. */
static char moonlighter(FreshTurn *turn) {
    FreshRobot *me = turn->me;
    if (me->other != FRESH_NOBODY && me->timer <= 0 && target_still(turn) == 0) {
        give_up(turn);
        me->count = me->laps;
    }
    if (me->other == FRESH_NOBODY) {
        bool is_due = me->lap_left <= 1 && me->laps - me->count >= fresh_habit(turn, 0, 1, 3);
        if (!is_due || !has_target(turn, fresh_habit(turn, 1, 8, 18))) {
            return fresh_build(turn, fresh_propose_next_door);
        }
        me->timer = target_distance(turn) + fresh_habit(turn, 2, 8, 28);
    }
    me->timer--;
    return close_in(turn, target_still(turn) > 0 ? fresh_habit(turn, 3, 0, 1) : 0);
}
FRESH_STRATEGY(moonlighter, fresh_place_anywhere);

/* Gets near and copies its target's moves. It walks off from a stop, and later goes back. */
static char understudy(FreshTurn *turn) {
    FreshRobot *me = turn->me;
    if (!has_target(turn, INT_MAX)) {
        return fresh_build(turn, fresh_propose_tile);
    }
    if (should_prowl(turn, fresh_habit(turn, 0, 3, 9))) {
        if (me->timer++ < fresh_habit(turn, 1, 12, 45)) {
            return prowl(turn, fresh_wander(turn, fresh_habit(turn, 2, 3, 8)));
        }
        me->is_prowling = false;
    }
    if (target_still(turn) > 0) {
        return close_in(turn, 1);
    }
    char copy = fresh_step_taken(turn, me->other, 0);
    if (target_distance(turn) <= fresh_habit(turn, 3, 2, 4) && fresh_can_step(turn, copy)) {
        return pursue(turn, copy);
    }
    return close_in(turn, 0);
}
FRESH_STRATEGY(understudy, fresh_place_anywhere);

/* Builds until someone comes close, then keeps a gap on its trail. At a stop it tours nearby. */
static char trapdoor(FreshTurn *turn) {
    FreshRobot *me = turn->me;
    if (!has_target(turn, fresh_habit(turn, 0, 3, 8))) {
        return fresh_build(turn, fresh_propose_here);
    }
    if (should_prowl(turn, fresh_habit(turn, 1, 2, 6))) {
        if (point_equal(turn->at, me->goal)) {
            me->goal = fresh_cell_near(turn, target_was(turn, 0), fresh_habit(turn, 2, 4, 12));
        }
        return prowl(turn, steer_towards(turn->at, me->goal));
    }
    if (target_still(turn) > 0) {
        return close_in(turn, 1);
    }
    return pursue(turn, steer_towards(turn->at, target_was(turn, fresh_habit(turn, 3, 1, 3))));
}
FRESH_STRATEGY(trapdoor, fresh_place_evenly);

/* The moving opponent that seems to draw the most for the walk to it; or FRESH_NOBODY. */
static int most_promising(const FreshTurn *turn) {
    int best = FRESH_NOBODY;
    int best_value = INT_MIN;
    for (int robot = 0; robot < settings_all_robots(&turn->team->settings); robot++) {
        if (!fresh_is_opponent(turn, robot) || turn->state->still[robot] > 0) {
            continue;
        }
        Point now = turn->game->robots[robot];
        int value = point_distance(now, fresh_was(turn, robot, FRESH_MEMORY - 1)) -
                    fresh_distance(turn, robot) - 6 * cell_is_filled(game_cell_at(turn->game, now));
        if (value > best_value && chasers_on(turn, robot) == 0) {
            best = robot;
            best_value = value;
        }
    }
    return best;
}

/* Reviews its targets at intervals, and chases unless well ahead. It picks an axis at random. */
static char assessor(FreshTurn *turn) {
    FreshRobot *me = turn->me;
    bool is_due = (turn->game->round + 3 * turn->number) % fresh_habit(turn, 0, 15, 40) == 1;
    if (is_due && turn->team->settings.seats > 1 &&
        (me->other == FRESH_NOBODY || target_still(turn) == 0)) {
        const int *scores = turn->game->scores;
        int lead = scores[turn->team->seat] - scores[leading_opponent(turn)];
        if (lead <= turn->size * fresh_habit(turn, 1, 1, 6)) {
            me->other = most_promising(turn);
            me->lap_left = 0;
        } else if (me->other != FRESH_NOBODY) {
            give_up(turn);
        }
    }
    if (me->other == FRESH_NOBODY) {
        return fresh_build(turn, fresh_propose_strip);
    }
    if (target_still(turn) > 0) {
        return close_in(turn, fresh_habit(turn, 2, 0, 1));
    }
    Axis first = (Axis)fresh_roll(turn, 0, 1);
    return pursue(turn, steer_axis_first(turn->at, target_was(turn, 0), first));
}
FRESH_STRATEGY(assessor, fresh_place_anywhere);
