/* The families that build, and stop or evade when they believe that they are chased. */
#include "tests/accuracy/families/unseen/kit.h"

enum { WATCH_RANGE = 5 };

/* Whether an opponent's last move looks like chasing. */
typedef bool Sign(const UnseenTurn *turn, int robot);

static bool stepped_towards(const UnseenTurn *turn, int robot) {
    Point aim = unseen_was(turn, turn->index, 1);
    return point_distance(unseen_was(turn, robot, 0), aim) <
           point_distance(unseen_was(turn, robot, 1), aim);
}

static bool is_on_trail(const UnseenTurn *turn, int robot) {
    for (int ago = 1; ago <= 4; ago++) {
        if (point_equal(unseen_was(turn, robot, 0), unseen_was(turn, turn->index, ago))) {
            return turn->state->still[robot] == 0;
        }
    }
    return false;
}

/* Close, and either approaching or repeating this robot's steps. */
static bool keeps_close(const UnseenTurn *turn, int robot) {
    return unseen_distance(turn, robot) <= 3 && turn->state->still[robot] == 0 &&
           (stepped_towards(turn, robot) ||
            unseen_step_taken(turn, robot, 0) == unseen_step_taken(turn, turn->index, 1));
}

static bool spoils_paint(const UnseenTurn *turn, int robot) {
    Cell theirs = cell_painted_by(robot / turn->team->settings.robots);
    for (int ago = 1; ago <= 4; ago++) {
        if (game_cell_at(turn->game, unseen_was(turn, turn->index, ago)) == theirs) {
            return stepped_towards(turn, robot);
        }
    }
    return false;
}

static int nearest_showing(const UnseenTurn *turn, Sign *sign) {
    int best = UNSEEN_NOBODY;
    int range = WATCH_RANGE;
    int all = settings_all_robots(&turn->team->settings);
    for (int robot = 0; robot < all; robot++) {
        int distance = unseen_distance(turn, robot);
        if (distance <= range && unseen_is_opponent(turn, robot) && sign(turn, robot)) {
            best = robot;
            range = distance - 1;
        }
    }
    return best;
}

/* True while it has a chaser. It takes one on enough signs, of which a miss cancels two. */
static bool is_chased(UnseenTurn *turn, Sign *sign, int patience) {
    UnseenRobot *me = turn->me;
    if (me->other != UNSEEN_NOBODY) {
        return true;
    }
    if (me->evidence <= 0) {
        me->suspect = nearest_showing(turn, sign);
        me->evidence = me->suspect != UNSEEN_NOBODY;
    } else {
        bool shows = unseen_distance(turn, me->suspect) <= WATCH_RANGE && sign(turn, me->suspect);
        me->evidence += shows ? 1 : -2;
    }
    if (me->evidence < patience) {
        return false;
    }
    me->other = me->suspect;
    me->evidence = 0;
    me->timer = 0;
    me->count = 0;
    me->trip_left = 0;
    me->goal = turn->at;
    me->heading = unseen_step_taken(turn, turn->index, 0);
    return true;
}

/* Call once a round: true when the chaser has been beyond `range` for so many rounds running. */
static bool is_clear(UnseenTurn *turn, int range, int rounds) {
    UnseenRobot *me = turn->me;
    me->count = unseen_distance(turn, me->other) > range ? me->count + 1 : 0;
    return me->count >= rounds;
}

/* As is_clear, for a robot on the move. One that stands and lets it go is no chaser, and one that
 * drops back gives way to another on its heels. */
static bool has_escaped(UnseenTurn *turn, int range, int rounds) {
    if (unseen_distance(turn, turn->me->other) > 1 && !stepped_towards(turn, turn->me->other)) {
        int relief = nearest_showing(turn, is_on_trail);
        if (relief != UNSEEN_NOBODY && unseen_distance(turn, relief) <= 1 &&
            stepped_towards(turn, relief)) {
            turn->me->other = relief;
        }
    }
    return is_clear(turn, range, rounds) || turn->state->still[turn->me->other] > 3;
}

static char counter_stop(UnseenTurn *turn) {
    return unseen_declare(turn, INTENT_COUNTER_STOP, MOVE_STAY);
}

static char evade(UnseenTurn *turn, char move) {
    turn->me->lap_left = 0;
    turn->me->heading = unseen_keep_moving(turn, move);
    return unseen_declare(turn, INTENT_EVADE, turn->me->heading);
}

static char resume(UnseenTurn *turn, Box (*propose)(UnseenTurn *)) {
    turn->me->other = UNSEEN_NOBODY;
    return unseen_build(turn, propose);
}

/* Stops for a robot on its trail, until that is well away. */
static char pillbug(UnseenTurn *turn) {
    if (is_chased(turn, is_on_trail, unseen_habit(turn, 0, 3, 7)) &&
        !is_clear(turn, unseen_habit(turn, 1, 2, 6), unseen_habit(turn, 2, 1, 4))) {
        return counter_stop(turn);
    }
    return resume(turn, unseen_propose_tile);
}
UNSEEN_STRATEGY(pillbug, unseen_place_evenly);

/* Notices its paint being taken, stops for a set time, and writes the rectangle off. */
static char comptroller(UnseenTurn *turn) {
    if (is_chased(turn, spoils_paint, unseen_habit(turn, 0, 4, 9)) &&
        turn->me->timer++ < unseen_habit(turn, 1, 6, 30)) {
        turn->me->lap_left = 0;
        return counter_stop(turn);
    }
    return resume(turn, unseen_propose_strip);
}
UNSEEN_STRATEGY(comptroller, unseen_place_anywhere);

/* Stops until clear or out of patience. An unchased partner stops too, for a while. */
static char shop_steward(UnseenTurn *turn) {
    if (is_chased(turn, keeps_close, unseen_habit(turn, 0, 5, 9)) &&
        !is_clear(turn, 4, unseen_habit(turn, 1, 2, 6)) &&
        turn->me->timer++ < unseen_habit(turn, 2, 25, 90)) {
        return counter_stop(turn);
    }
    turn->me->other = UNSEEN_NOBODY;
    int partner = turn->number ^ 1;
    if (partner < turn->team->settings.robots && turn->me->evidence <= 0) {
        const UnseenRobot *mate = &turn->state->robots[partner];
        if (mate->other != UNSEEN_NOBODY && mate->timer < unseen_habit(turn, 3, 4, 14)) {
            return MOVE_STAY;
        }
    }
    return unseen_build(turn, unseen_propose_next_door);
}
UNSEEN_STRATEGY(shop_steward, unseen_place_in_row);

/* Slow to be sure that it is the one being approached. Then it stops for long, or for good. */
static char bittern(UnseenTurn *turn) {
    if (is_chased(turn, stepped_towards, unseen_habit(turn, 0, 9, 16)) &&
        (unseen_habit(turn, 1, 0, 1) == 0 || !is_clear(turn, 8, unseen_habit(turn, 2, 6, 20)))) {
        return counter_stop(turn);
    }
    return resume(turn, unseen_propose_here);
}
UNSEEN_STRATEGY(bittern, unseen_place_anywhere);

/* Stops for a random time, whose bound doubles whenever it is chased again soon after. */
static char backoff(UnseenTurn *turn) {
    UnseenRobot *me = turn->me;
    if (me->other == UNSEEN_NOBODY) {
        int last_wait = me->timer-- > -20 ? me->count : 0;
        if (is_chased(turn, is_on_trail, last_wait > 0 ? 3 : unseen_habit(turn, 0, 4, 8))) {
            me->count = last_wait > 0 ? min_int(2 * last_wait, 48) : unseen_habit(turn, 1, 3, 7);
            me->timer = unseen_roll(turn, me->count, 2 * me->count);
        }
    }
    if (me->other != UNSEEN_NOBODY && me->timer-- > 0) {
        return counter_stop(turn);
    }
    return resume(turn, unseen_propose_here);
}
UNSEEN_STRATEGY(backoff, unseen_place_evenly);

/* Paces a short beat from where it noticed its chaser. */
static char sentry_go(UnseenTurn *turn) {
    UnseenRobot *me = turn->me;
    if (!is_chased(turn, is_on_trail, unseen_habit(turn, 0, 3, 7)) || has_escaped(turn, 5, 2) ||
        me->timer++ > unseen_habit(turn, 1, 20, 120)) {
        return resume(turn, unseen_propose_next_door);
    }
    char move = me->heading;
    Point next = point_step(turn->at, move);
    if (!unseen_can_step(turn, move) ||
        point_distance(next, me->goal) > unseen_habit(turn, 2, 1, 3)) {
        move = move_opposite(move);
    }
    return evade(turn, move);
}
UNSEEN_STRATEGY(sentry_go, unseen_place_anywhere);

/* The way to the nearest filled cell in sight along a row or column, or MOVE_STAY. Turning back
 * counts as one step farther. */
static char way_to_filled(UnseenTurn *turn) {
    char best = MOVE_STAY;
    int best_cost = 32;
    char move = MOVE_LETTERS[unseen_roll(turn, 0, 3)];
    for (int way = 0; way < 4; way++, move = unseen_right_of(move)) {
        Point cell = point_step(turn->at, move);
        int cost = move == move_opposite(turn->me->heading);
        for (; cost < best_cost && point_on_board(cell, turn->size); cost += 2) {
            if (cell_is_filled(game_cell_at(turn->game, cell))) {
                best = move;
                best_cost = cost;
            }
            cell = point_step(cell, move);
        }
    }
    return best;
}

/* Leads its chaser onto filled ground, and keeps it there. */
static char islander(UnseenTurn *turn) {
    if (!is_chased(turn, spoils_paint, unseen_habit(turn, 0, 4, 8)) ||
        has_escaped(turn, unseen_habit(turn, 1, 4, 6), 3)) {
        return resume(turn, unseen_propose_tile);
    }
    char move = way_to_filled(turn);
    return evade(turn, move == MOVE_STAY ? turn->me->heading : move);
}
UNSEEN_STRATEGY(islander, unseen_place_evenly);

/* Runs straight, and straight back from a wall, for a time. */
static char hotspur(UnseenTurn *turn) {
    UnseenRobot *me = turn->me;
    if (!is_chased(turn, keeps_close, unseen_habit(turn, 0, 5, 10)) ||
        has_escaped(turn, 5, unseen_habit(turn, 1, 1, 4)) ||
        me->timer++ > unseen_habit(turn, 2, 18, 80)) {
        return resume(turn, unseen_propose_here);
    }
    return evade(turn,
                 unseen_can_step(turn, me->heading) ? me->heading : move_opposite(me->heading));
}
UNSEEN_STRATEGY(hotspur, unseen_place_anywhere);

/* Walks at random for as long as its chaser keeps up. */
static char tipsy(UnseenTurn *turn) {
    if (!is_chased(turn, stepped_towards, unseen_habit(turn, 0, 7, 12)) ||
        has_escaped(turn, 5, unseen_habit(turn, 1, 2, 5))) {
        return resume(turn, unseen_propose_strip);
    }
    return evade(turn, unseen_wander(turn, unseen_habit(turn, 2, 1, 4)));
}
UNSEEN_STRATEGY(tipsy, unseen_place_evenly);

/* Zigzags to a far cell, then to another, and tries building again after a few. */
static char woodcock(UnseenTurn *turn) {
    UnseenRobot *me = turn->me;
    if (!is_chased(turn, is_on_trail, unseen_habit(turn, 0, 4, 8)) || has_escaped(turn, 6, 2) ||
        (point_equal(turn->at, me->goal) && me->timer++ >= unseen_habit(turn, 1, 2, 6))) {
        return resume(turn, unseen_propose_here);
    }
    if (point_equal(turn->at, me->goal)) {
        me->goal = unseen_cell_near(turn, turn->at, 16);
    }
    Axis first = (Axis)(turn->game->round / unseen_habit(turn, 2, 1, 3) % 2);
    return evade(turn, steer_axis_first(turn->at, me->goal, first));
}
UNSEEN_STRATEGY(woodcock, unseen_place_anywhere);
