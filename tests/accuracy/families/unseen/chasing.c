/* The families that chase. */
#include <limits.h>

#include "tests/accuracy/families/unseen/kit.h"

enum { ANY_SEAT = -1, MIN_EPISODE = 3 };

static int chasers_on(const UnseenTurn *turn, int target) {
    int count = 0;
    for (int i = 0; i < turn->team->settings.robots; i++) {
        count += i != turn->number && turn->state->robots[i].other == target;
    }
    return count;
}

/* The nearest opponent in range, preferring those that no teammate has; or UNSEEN_NOBODY. */
static int nearest_target(const UnseenTurn *turn, int seat, int range) {
    const Settings *settings = &turn->team->settings;
    int first = seat == ANY_SEAT ? 0 : seat * settings->robots;
    int end = seat == ANY_SEAT ? settings_all_robots(settings) : first + settings->robots;
    int best = UNSEEN_NOBODY;
    int best_cost = INT_MAX;
    for (int robot = first; robot < end; robot++) {
        int cost = unseen_distance(turn, robot);
        if (cost > range || cost >= best_cost || !unseen_is_opponent(turn, robot)) {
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

static int leading_opponent(const UnseenTurn *turn) {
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
static bool has_target(UnseenTurn *turn, int range) {
    if (turn->me->other == UNSEEN_NOBODY) {
        turn->me->other = nearest_target(turn, ANY_SEAT, range);
    }
    return turn->me->other != UNSEEN_NOBODY;
}

static Point target_was(const UnseenTurn *turn, int ago) {
    return unseen_was(turn, turn->me->other, ago);
}

static int target_still(const UnseenTurn *turn) {
    return turn->state->still[turn->me->other];
}

static int target_distance(const UnseenTurn *turn) {
    return unseen_distance(turn, turn->me->other);
}

/* Declares a move of pursuit. A short pause belongs to the chase; a long one is a standoff if it is
 * on or beside a stopped target, and otherwise nothing. */
static char pursue(UnseenTurn *turn, char move) {
    if (unseen_can_step(turn, move)) {
        return unseen_declare(turn, INTENT_CHASE, move);
    }
    bool is_long = turn->state->still[turn->index] + 1 >= MIN_EPISODE;
    if (target_distance(turn) <= 1 && target_still(turn) >= (is_long ? 1 : MIN_EPISODE)) {
        return unseen_declare(turn, INTENT_STANDOFF, MOVE_STAY);
    }
    return unseen_declare(turn, is_long ? INTENT_PLAY : INTENT_CHASE, MOVE_STAY);
}

/* Walks to within `gap` of the target, and holds there. */
static char close_in(UnseenTurn *turn, int gap) {
    bool is_there = target_distance(turn) <= gap;
    return pursue(turn, is_there ? MOVE_STAY : steer_towards(turn->at, target_was(turn, 0)));
}

/* True from when it has reached a target that has stood for `wait` rounds, until that moves. */
static bool should_prowl(UnseenTurn *turn, int wait) {
    UnseenRobot *me = turn->me;
    if (target_still(turn) == 0) {
        me->is_prowling = false;
    } else if (!me->is_prowling && target_distance(turn) <= 1 && target_still(turn) >= wait) {
        me->is_prowling = true;
        me->goal = turn->at;
        me->timer = 0;
    }
    return me->is_prowling;
}

static char prowl(UnseenTurn *turn, char move) {
    return unseen_declare(turn, INTENT_PROWL, unseen_keep_moving(turn, move));
}

static void give_up(UnseenTurn *turn) {
    turn->me->other = UNSEEN_NOBODY;
    turn->me->lap_left = 0;
    turn->me->trip_left = 0;
}

/* Builds through the opening, then holds one robot for good, along a fixed axis and with slips. */
static char tipstaff(UnseenTurn *turn) {
    if (turn->game->round < unseen_habit(turn, 0, 0, 45) || !has_target(turn, INT_MAX)) {
        return unseen_build(turn, unseen_propose_tile);
    }
    if (target_still(turn) > 0) {
        return close_in(turn, 0);
    }
    if (unseen_roll(turn, 1, 100) <= unseen_habit(turn, 1, 0, 8)) {
        return pursue(turn, MOVE_LETTERS[unseen_roll(turn, 0, 4)]);
    }
    Point aim = target_was(turn, unseen_habit(turn, 2, 0, 2));
    return pursue(turn, steer_axis_first(turn->at, aim, (Axis)unseen_habit(turn, 3, 0, 1)));
}
UNSEEN_STRATEGY(tipstaff, unseen_place_evenly);

/* Runs in the lane beside its target, and rings it when it stops. */
static char postilion(UnseenTurn *turn) {
    if (!has_target(turn, INT_MAX)) {
        return unseen_build(turn, unseen_propose_here);
    }
    Point target = target_was(turn, 0);
    if (should_prowl(turn, unseen_habit(turn, 0, 2, 7))) {
        int radius = unseen_habit(turn, 1, 1, 4);
        int side = 2 * radius + 1;
        char move = turn->me->timer++ == 0 ? MOVE_STAY : unseen_lap_step(turn);
        if (move == MOVE_STAY) {
            unseen_begin_lap(turn,
                             unseen_box(turn, target.x - radius, target.y - radius, side, side));
            move = unseen_lap_step(turn);
        }
        return prowl(turn, move);
    }
    if (target_still(turn) > 0) {
        return close_in(turn, 1);
    }
    char aside = unseen_right_of(unseen_step_taken(turn, turn->me->other, 0));
    Point right = point_move(target, aside, turn->size);
    Point left = point_move(target, move_opposite(aside), turn->size);
    bool takes_left = point_distance(turn->at, left) < point_distance(turn->at, right);
    return pursue(turn, steer_towards(turn->at, takes_left ? left : right));
}
UNSEEN_STRATEGY(postilion, unseen_place_anywhere);

/* Aims ahead of its target, the farther the more distant that is. Some robots stay to build. */
static char highwayman(UnseenTurn *turn) {
    if (turn->number % unseen_habit(turn, 0, 2, 5) == 1 || !has_target(turn, INT_MAX)) {
        return unseen_build(turn, unseen_propose_strip);
    }
    if (target_still(turn) > 0) {
        return close_in(turn, 1);
    }
    Point now = target_was(turn, 0);
    Point before = target_was(turn, 1);
    int lead = min_int(target_distance(turn) / 2 + unseen_habit(turn, 1, 0, 1),
                       unseen_habit(turn, 2, 2, 6));
    Point aim =
        unseen_clamp(turn, now.x + lead * (now.x - before.x), now.y + lead * (now.y - before.y));
    return pursue(turn, steer_towards(turn->at, aim));
}
UNSEEN_STRATEGY(highwayman, unseen_place_evenly);

/* Hunts the leading seat two to one. At a stop one or both mill about on a leash. */
static char posse(UnseenTurn *turn) {
    UnseenRobot *me = turn->me;
    bool is_second = turn->number % 2 == 1;
    int target = me->other;
    if (is_second) {
        target = turn->state->robots[turn->number - 1].other;
    } else if (target == UNSEEN_NOBODY ||
               (turn->game->round % unseen_habit(turn, 0, 40, 120) == 0 && !target_still(turn))) {
        target = nearest_target(turn, leading_opponent(turn), INT_MAX);
    }
    me->is_prowling = me->is_prowling && target == me->other;
    me->other = target;
    if (target == UNSEEN_NOBODY) {
        return unseen_build(turn, unseen_propose_here);
    }
    bool guards = is_second && unseen_habit(turn, 1, 0, 1) == 1;
    if (!guards && should_prowl(turn, unseen_habit(turn, 2, 2, 4))) {
        char move = unseen_wander(turn, 2);
        Point next = point_step(turn->at, move);
        bool strays = point_distance(next, target_was(turn, 0)) > unseen_habit(turn, 3, 3, 9);
        return prowl(turn, strays ? move_opposite(move) : move);
    }
    if (target_still(turn) > 0) {
        return close_in(turn, 1);
    }
    Point aim = target_was(turn, is_second ? unseen_habit(turn, 4, 0, 2) : 0);
    return pursue(turn, steer_axis_first(turn->at, aim, (Axis)is_second));
}
UNSEEN_STRATEGY(posse, unseen_place_in_row);

/* Builds, and between rectangles chases someone close for a spell. It outwaits a stop. */
static char moonlighter(UnseenTurn *turn) {
    UnseenRobot *me = turn->me;
    if (me->other != UNSEEN_NOBODY && me->timer <= 0 && target_still(turn) == 0) {
        give_up(turn);
        me->count = me->laps;
    }
    if (me->other == UNSEEN_NOBODY) {
        bool is_due = me->lap_left <= 1 && me->laps - me->count >= unseen_habit(turn, 0, 1, 3);
        if (!is_due || !has_target(turn, unseen_habit(turn, 1, 8, 18))) {
            return unseen_build(turn, unseen_propose_next_door);
        }
        me->timer = target_distance(turn) + unseen_habit(turn, 2, 8, 28);
    }
    me->timer--;
    return close_in(turn, target_still(turn) > 0 ? unseen_habit(turn, 3, 0, 1) : 0);
}
UNSEEN_STRATEGY(moonlighter, unseen_place_anywhere);

/* Gets near and copies its target's moves. It walks off from a stop, and later goes back. */
static char understudy(UnseenTurn *turn) {
    UnseenRobot *me = turn->me;
    if (!has_target(turn, INT_MAX)) {
        return unseen_build(turn, unseen_propose_tile);
    }
    if (should_prowl(turn, unseen_habit(turn, 0, 3, 9))) {
        if (me->timer++ < unseen_habit(turn, 1, 12, 45)) {
            return prowl(turn, unseen_wander(turn, unseen_habit(turn, 2, 3, 8)));
        }
        me->is_prowling = false;
    }
    if (target_still(turn) > 0) {
        return close_in(turn, 1);
    }
    char copy = unseen_step_taken(turn, me->other, 0);
    if (target_distance(turn) <= unseen_habit(turn, 3, 2, 4) && unseen_can_step(turn, copy)) {
        return pursue(turn, copy);
    }
    return close_in(turn, 0);
}
UNSEEN_STRATEGY(understudy, unseen_place_anywhere);

/* Builds until someone comes close, then keeps a gap on its trail. At a stop it tours nearby. */
static char trapdoor(UnseenTurn *turn) {
    UnseenRobot *me = turn->me;
    if (!has_target(turn, unseen_habit(turn, 0, 3, 8))) {
        return unseen_build(turn, unseen_propose_here);
    }
    if (should_prowl(turn, unseen_habit(turn, 1, 2, 6))) {
        if (point_equal(turn->at, me->goal)) {
            me->goal = unseen_cell_near(turn, target_was(turn, 0), unseen_habit(turn, 2, 4, 12));
        }
        return prowl(turn, steer_towards(turn->at, me->goal));
    }
    if (target_still(turn) > 0) {
        return close_in(turn, 1);
    }
    return pursue(turn, steer_towards(turn->at, target_was(turn, unseen_habit(turn, 3, 1, 3))));
}
UNSEEN_STRATEGY(trapdoor, unseen_place_evenly);

/* The moving opponent that seems to draw the most for the walk to it; or UNSEEN_NOBODY. */
static int most_promising(const UnseenTurn *turn) {
    int best = UNSEEN_NOBODY;
    int best_value = INT_MIN;
    for (int robot = 0; robot < settings_all_robots(&turn->team->settings); robot++) {
        if (!unseen_is_opponent(turn, robot) || turn->state->still[robot] > 0) {
            continue;
        }
        Point now = turn->game->robots[robot];
        int value = point_distance(now, unseen_was(turn, robot, UNSEEN_MEMORY - 1)) -
                    unseen_distance(turn, robot) -
                    6 * cell_is_filled(game_cell_at(turn->game, now));
        if (value > best_value && chasers_on(turn, robot) == 0) {
            best = robot;
            best_value = value;
        }
    }
    return best;
}

/* Reviews its targets at intervals, and chases unless well ahead. It picks an axis at random. */
static char assessor(UnseenTurn *turn) {
    UnseenRobot *me = turn->me;
    bool is_due = (turn->game->round + 3 * turn->number) % unseen_habit(turn, 0, 15, 40) == 1;
    if (is_due && turn->team->settings.seats > 1 &&
        (me->other == UNSEEN_NOBODY || target_still(turn) == 0)) {
        const int *scores = turn->game->scores;
        int lead = scores[turn->team->seat] - scores[leading_opponent(turn)];
        if (lead <= turn->size * unseen_habit(turn, 1, 1, 6)) {
            me->other = most_promising(turn);
            me->lap_left = 0;
        } else if (me->other != UNSEEN_NOBODY) {
            give_up(turn);
        }
    }
    if (me->other == UNSEEN_NOBODY) {
        return unseen_build(turn, unseen_propose_strip);
    }
    if (target_still(turn) > 0) {
        return close_in(turn, unseen_habit(turn, 2, 0, 1));
    }
    Axis first = (Axis)unseen_roll(turn, 0, 1);
    return pursue(turn, steer_axis_first(turn->at, target_was(turn, 0), first));
}
UNSEEN_STRATEGY(assessor, unseen_place_anywhere);
