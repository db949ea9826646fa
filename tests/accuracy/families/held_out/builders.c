/* Six families that only build. None of them looks at where an opponent's robot is. */
#include "tests/accuracy/families/held_out/kit.h"
#include "tests/accuracy/families/held_out/strategies.h"

/* Points a round, in thousandths, counting on the paint that is already there. */
static int rate_box(const HeldOutRobot *me, Box box) {
    int worth = held_out_worth(&me->base->work, me->game, box);
    if (worth == 0) {
        return 0;
    }
    int missing = box_perimeter(box) - game_count_painted(me->game, me->team->seat, box);
    return 1000 * worth / (1 + missing + held_out_distance_to_outline(box, me->at));
}

/* Improves on `*best`, whose rate is `rate`, by random trials. Returns the new rate. */
static int search_boxes(const HeldOutRobot *me, int trials, int reach, int rate, Box *best) {
    for (int trial = 0; trial < trials; trial++) {
        Box box = held_out_draw_box(me->team, me->at, reach, me->base->work.side);
        int new_rate = rate_box(me, box);
        if (new_rate > rate) {
            rate = new_rate;
            *best = box;
        }
    }
    return rate;
}

/* A step towards the outline's nearest cell that is not in the team's colour. */
static char step_to_gap(const HeldOutRobot *me, Box box) {
    Point goal = me->at;
    int best = 2 * MAX_SIZE;
    for (int place = 0; place < box_perimeter(box) && best > 1; place++) {
        Point cell = box_outline_cell(box, place);
        int distance = point_distance(me->at, cell);
        if (distance > 0 && distance < best &&
            game_cell_at(me->game, cell) != cell_painted_by(me->team->seat)) {
            best = distance;
            goal = cell;
        }
    }
    return steer_towards(me->at, goal);
}

/* Speculator: searches the whole board and its teammates' plans for the best rectangle. Its bug:
 * it never checks a plan again, and so walks a long way to ground that has been taken. */
typedef struct {
    HeldOutBase base;
    int trials;
    HeldOutLap laps[MAX_ROBOTS];
} Speculator;

static void speculator_init(Team *team) {
    Speculator *bot = team->state;
    held_out_init(team, HELD_OUT_NEARBY, held_out_draw(team, 8, 18));
    bot->trials = held_out_draw(team, 15, 40);
}

static char speculator_choose(const HeldOutRobot *me) {
    Speculator *bot = me->team->state;
    HeldOutLap *lap = &bot->laps[me->number];
    if (lap->places_left == 0) {
        const HeldOutLap *other =
            &bot->laps[held_out_draw(me->team, 0, me->team->settings.robots - 1)];
        Box box = other->box;
        int rate = other->places_left > 0 ? rate_box(me, box) / 2 : 0;
        if (search_boxes(me, bot->trials, me->team->settings.size / 2, rate, &box) == 0) {
            box = held_out_draw_box(me->team, me->at, 10, 4);
        }
        *lap = held_out_lap_begin(box, me->at, held_out_chance(me->team, 50) ? 1 : -1);
    }
    Point next = box_outline_cell(lap->box, lap->place);
    if (point_distance(me->at, next) > 1) {
        return steer_axis_first(me->at, next, AXIS_EAST_WEST);
    }
    return held_out_lap_step(lap, me->game, me->at);
}

HELD_OUT_STRATEGY(speculator, Speculator, held_out_place_central);

/* Darner: mends the nearest hole in its outline. Its bug: it is very slow to give up cells that
 * someone else keeps repainting. */
typedef struct {
    HeldOutBase base;
    int stubbornness;
    struct {
        Box box;
        int rounds_left;
    } robots[MAX_ROBOTS];
} Darner;

static void darner_init(Team *team) {
    Darner *bot = team->state;
    held_out_init(team, HELD_OUT_WEAVE, held_out_draw(team, 5, 11));
    bot->stubbornness = held_out_draw(team, 60, 200);
}

static char darner_choose(const HeldOutRobot *me) {
    Darner *bot = me->team->state;
    Box *box = &bot->robots[me->number].box;
    int *rounds_left = &bot->robots[me->number].rounds_left;
    if (*rounds_left == 0 || held_out_worth(&bot->base.work, me->game, *box) == 0) {
        bool has_found = search_boxes(me, 12, bot->base.work.side, 0, box) > 0;
        *rounds_left = has_found ? bot->stubbornness : 0;
    }
    if (*rounds_left == 0) {
        return held_out_build(me);
    }
    --*rounds_left;
    return step_to_gap(me, *box);
}

HELD_OUT_STRATEGY(darner, Darner, place_at_random);

/* Harrow: a spaced rank that marches as one, on legs that turn at right angles. Its bug: legs are
 * measured for the middle robot, so the others push against the walls and the rank closes up. */
typedef struct {
    HeldOutBase base;
    int quarters, pause;
    char heading;
    int steps_left;
} Harrow;

static void harrow_init(Team *team) {
    Harrow *bot = team->state;
    held_out_init(team, HELD_OUT_WEAVE, held_out_draw(team, 8, 20));
    bot->quarters = held_out_chance(team, 50) ? 1 : 3;
    bot->pause = held_out_chance(team, 50) ? 0 : held_out_draw(team, 1, 5);
    bot->heading = MOVE_LETTERS[held_out_draw(team, 0, 3)];
}

static void harrow_place(Team *team, Point *starts) {
    int size = team->settings.size;
    int spacing = max_int(1, min_int(held_out_draw(team, 2, 4), size / team->settings.robots));
    Point first = random_cell(team);
    int room = max_int(1, size - spacing * (team->settings.robots - 1));
    for (int robot = 0; robot < team->settings.robots; robot++) {
        starts[robot] = held_out_clamp(first.x % room + spacing * robot,
                                       first.y % room + spacing * robot, size);
    }
}

static char harrow_choose(const HeldOutRobot *me) {
    Harrow *bot = me->team->state;
    if (me->number == 0 && --bot->steps_left <= 0) {
        Point middle = me->game->robots[me->index + me->team->settings.robots / 2];
        int side = bot->base.work.side;
        bot->heading = held_out_turn(bot->heading, bot->quarters);
        int room = steps_to_wall(middle, bot->heading, me->team->settings.size);
        int leg = held_out_draw(me->team, side / 2 + 1, 2 * side);
        bot->steps_left = min_int(leg, room) + bot->pause;
    }
    return bot->steps_left > bot->pause ? bot->heading : MOVE_STAY;
}

HELD_OUT_STRATEGY(harrow, Harrow, harrow_place);

/* Camels: short files, whose leaders build and whose others follow to mend the outline. */
typedef struct {
    HeldOutBase base;
    int file_length, spacing;
} Camels;

static void camels_init(Team *team) {
    Camels *bot = team->state;
    held_out_init(team, HELD_OUT_NEARBY, held_out_draw(team, 9, 18));
    bot->file_length = held_out_draw(team, 2, 4);
    bot->spacing = held_out_draw(team, 1, 4);
}

static void camels_place(Team *team, Point *starts) {
    const Camels *bot = team->state;
    for (int robot = 0; robot < team->settings.robots; robot++) {
        starts[robot] = robot % bot->file_length == 0 ? random_cell(team) : starts[robot - 1];
    }
}

static char camels_choose(const HeldOutRobot *me) {
    const Camels *bot = me->team->state;
    if (me->number % bot->file_length == 0) {
        return held_out_build(me);
    }
    return steer_towards(me->at, held_out_was(me, me->index - 1, bot->spacing - 1));
}

HELD_OUT_STRATEGY(camels, Camels, camels_place);

/* Ponderer: spreads each robot's search over several rounds, in which it rests. Its bug: a robot
 * that finds nothing near it thinks for much longer before it looks farther off. */
typedef struct {
    HeldOutBase base;
    int min_thought, max_thought;
    struct {
        HeldOutLap lap;
        Box best;
        int rate, thought;
    } robots[MAX_ROBOTS];
} Ponderer;

static void ponderer_init(Team *team) {
    Ponderer *bot = team->state;
    held_out_init(team, HELD_OUT_NEARBY, held_out_draw(team, 6, 13));
    bot->min_thought = held_out_draw(team, 2, 8);
    bot->max_thought = held_out_draw(team, 12, 40);
}

static char ponderer_choose(const HeldOutRobot *me) {
    Ponderer *bot = me->team->state;
    HeldOutLap *lap = &bot->robots[me->number].lap;
    Box *best = &bot->robots[me->number].best;
    int *rate = &bot->robots[me->number].rate;
    int *thought = &bot->robots[me->number].thought;
    if (lap->places_left == 0) {
        int reach = ++*thought > bot->max_thought ? me->team->settings.size : bot->base.work.side;
        *rate = search_boxes(me, 5, reach, *rate, best);
        if (*rate > 0 && *thought >= bot->min_thought) {
            *lap = held_out_lap_begin(*best, me->at, 1);
            *rate = 0;
            *thought = 0;
        }
    }
    return held_out_lap_step(lap, me->game, me->at);
}

HELD_OUT_STRATEGY(ponderer, Ponderer, held_out_place_spread);

/* Fidgeter: improves its rectangle every round by moving one side. Its bug: changing plans costs it
 * nothing, so it leaves outlines half drawn. */
typedef struct {
    HeldOutBase base;
    int loyalty_percent;
    Box boxes[MAX_ROBOTS];
} Fidgeter;

static void fidgeter_init(Team *team) {
    Fidgeter *bot = team->state;
    held_out_init(team, HELD_OUT_WEAVE, held_out_draw(team, 6, 12));
    bot->loyalty_percent = held_out_draw(team, 85, 100);
}

static Box move_one_side(const HeldOutRobot *me, Box box) {
    int sides[] = {box.left, box.top, box.right, box.bottom};
    int which = held_out_draw(me->team, 0, 3);
    sides[which] += held_out_draw(me->team, -2, 2);
    int side = me->base->work.side;
    return held_out_fit_box(sides[0], sides[1], max_int(2, min_int(sides[2] - sides[0], side)),
                            max_int(2, min_int(sides[3] - sides[1], side)),
                            me->team->settings.size);
}

static char fidgeter_choose(const HeldOutRobot *me) {
    Fidgeter *bot = me->team->state;
    Box *box = &bot->boxes[me->number];
    int rate = box->right > box->left ? rate_box(me, *box) * bot->loyalty_percent / 100 : 0;
    if (rate > 0) {
        Box changed = move_one_side(me, *box);
        int new_rate = rate_box(me, changed);
        if (new_rate > rate) {
            rate = new_rate;
            *box = changed;
        }
    }
    rate = search_boxes(me, rate > 0 ? 1 : 6, bot->base.work.side, rate, box);
    return rate > 0 ? step_to_gap(me, *box) : held_out_build(me);
}

HELD_OUT_STRATEGY(fidgeter, Fidgeter, place_at_random);
