/* The families that neither chase nor react. Their bugs are meant. */
#include "tests/accuracy/families/unseen/kit.h"

/* Points for a hundred steps, counting the walk there. */
static int yield_of(const UnseenTurn *turn, Box box) {
    int walk = min_int(abs(turn->at.x - box.left), abs(turn->at.x - box.right)) +
               min_int(abs(turn->at.y - box.top), abs(turn->at.y - box.bottom));
    return 100 * unseen_worth(turn, box) / (walk + box_perimeter(box));
}

static Box best_of_sample(UnseenTurn *turn) {
    Box best = unseen_box_from(turn, turn->at, 4);
    int best_yield = 0;
    for (int i = unseen_habit(turn, 0, 5, 12); i > 0; i--) {
        Point corner = unseen_cell_near(turn, turn->at, unseen_habit(turn, 1, 3, 14));
        Box box = unseen_box_from(turn, corner, unseen_habit(turn, 2, 7, 18));
        int yield = yield_of(turn, box);
        if (yield > best_yield) {
            best = box;
            best_yield = yield;
        }
    }
    return best;
}

/* Samples rectangles for the best yield. Its bug: it laps a spoiled one again, several times. */
static char appraiser(UnseenTurn *turn) {
    UnseenRobot *me = turn->me;
    if (me->lap_left == 1 && unseen_worth(turn, me->box) > 0 &&
        me->count++ < unseen_habit(turn, 3, 1, 4)) {
        me->lap_left += box_perimeter(me->box);
    } else if (me->lap_left <= 1) {
        me->count = 0;
    }
    return unseen_build(turn, best_of_sample);
}
UNSEEN_STRATEGY(appraiser, unseen_place_anywhere);

static Box climb(UnseenTurn *turn) {
    Box box = unseen_box_from(turn, turn->at, 4);
    const UnseenRobot *mate = &turn->state->robots[turn->number / 2 * 2];
    if (mate->lap_left > box_perimeter(mate->box) / 2 && unseen_roll(turn, 0, 1) == 0) {
        return mate->box;
    }
    int best_yield = yield_of(turn, box);
    for (int i = best_yield > 0 ? unseen_habit(turn, 0, 6, 16) : 0; i > 0; i--) {
        Point way = point_step(point_at(0, 0), MOVE_LETTERS[unseen_roll(turn, 0, 3)]);
        int stride = unseen_roll(turn, 1, 3);
        Box wider =
            box_widen(box, unseen_clamp(turn, (way.x > 0 ? box.right : box.left) + way.x * stride,
                                        (way.y > 0 ? box.bottom : box.top) + way.y * stride));
        int yield = yield_of(turn, wider);
        if (yield > best_yield) {
            box = wider;
            best_yield = yield;
        }
    }
    return box;
}

/* Grows a rectangle while its yield rises. Its bug: a robot often takes its partner's plan. */
static char hill_climber(UnseenTurn *turn) {
    return unseen_build(turn, climb);
}
UNSEEN_STRATEGY(hill_climber, unseen_place_in_row);

/* After a lap it goes back to the nearest cell of the outline that is not its own, until the
 * rectangle closes or its patience ends. */
static char seamster(UnseenTurn *turn) {
    UnseenRobot *me = turn->me;
    if (me->lap_left == 1) {
        me->lap_left = 0;
        me->timer = unseen_habit(turn, 0, 15, 70);
    }
    Point hole = turn->at;
    int nearest = 2 * turn->size;
    for (int place = 0; me->timer > 0 && place < box_perimeter(me->box); place++) {
        Point cell = box_outline_cell(me->box, place);
        Cell paint = game_cell_at(turn->game, cell);
        if (cell_is_filled(paint)) {
            me->timer = 0;
        } else if (paint != cell_painted_by(turn->team->seat) &&
                   point_distance(turn->at, cell) < nearest) {
            hole = cell;
            nearest = point_distance(turn->at, cell);
        }
    }
    if (me->timer > 0 && nearest < 2 * turn->size) {
        me->timer--;
        return unseen_keep_moving(turn, steer_towards(turn->at, hole));
    }
    me->timer = 0;
    return unseen_build(turn, unseen_propose_here);
}
UNSEEN_STRATEGY(seamster, unseen_place_evenly);

/* Weighs one rectangle a round, standing still the while. Its bug: it never weighs the winner
 * again, though the board has changed. */
static char slowcoach(UnseenTurn *turn) {
    UnseenRobot *me = turn->me;
    char move = unseen_lap_step(turn);
    if (move != MOVE_STAY) {
        return move;
    }
    Point corner = unseen_cell_near(turn, turn->at, 2 + me->timer);
    Box box = unseen_box_from(turn, corner, unseen_roll(turn, 4, unseen_habit(turn, 0, 9, 18)));
    int yield = yield_of(turn, box);
    if (yield > me->count) {
        me->box = box;
        me->place = 0;
        me->count = yield;
    }
    me->timer = min_int(me->timer + 1, turn->size + 8);
    if (me->timer >= unseen_habit(turn, 1, 2, 8) && me->count > 0) {
        unseen_begin_lap(turn, me->box);
        me->timer = 0;
        me->count = 0;
    }
    return MOVE_STAY;
}
UNSEEN_STRATEGY(slowcoach, unseen_place_anywhere);

/* Crosses the board abreast, a few times down and up and then a few times across, by the clock.
 * A robot that reaches the wall early pushes against it. */
static char seed_drill(UnseenTurn *turn) {
    UnseenRobot *me = turn->me;
    int shift = unseen_habit(turn, 0, 2, 7);
    int period = turn->size - 1 + shift;
    int clock = turn->game->round + unseen_habit(turn, 1, 0, period - 1);
    int pass = clock / period;
    bool is_across = (pass / unseen_habit(turn, 2, 2, 4) + turn->number / 3) % 2 == 1;
    if (clock % period >= shift) {
        return (is_across ? "EW" : "SN")[pass % 2];
    }
    const char *drifts = is_across ? "SN" : "EW";
    if (!unseen_can_step(turn, drifts[me->count])) {
        me->count = 1 - me->count;
    }
    return drifts[me->count];
}
UNSEEN_STRATEGY(seed_drill, unseen_place_in_row);

/* Turns by a list of legs that draws overlapping loops, without a look at the board. Its bug: it
 * counts a step into a wall as taken. */
static char whorl(UnseenTurn *turn) {
    UnseenRobot *me = turn->me;
    if (me->timer == 0) {
        int side = min_int(unseen_habit(turn, 0, 3, 9), turn->size - 1);
        int leg = me->count++ % unseen_habit(turn, 1, 9, 15);
        me->heading = me->count == 1 ? unseen_wander(turn, 1) : unseen_right_of(me->heading);
        me->timer = leg == 0 ? side + unseen_roll(turn, 1, 2 * side) : side + leg / 5 * 2;
    }
    me->timer--;
    return me->heading;
}
UNSEEN_STRATEGY(whorl, unseen_place_evenly);
