/* Eight families that chase. The first four hold still at a stopped target, and the rest prowl. */
#include "tests/accuracy/families/held_out/kit.h"
#include "tests/accuracy/families/held_out/strategies.h"

#include <limits.h>

enum { MAX_PAUSE = 2 }; /* rounds that still belong to a chase */

/* Declares what a move made in pursuit amounts to. A long wait away from the target is nothing. */
static char pursue(const HeldOutRobot *me, char move) {
    if (!point_equal(point_move(me->at, move, me->team->settings.size), me->at)) {
        return held_out_declare(me, INTENT_CHASE, move);
    }
    if (held_out_rounds_still(me, *me->rival) > 0 && held_out_gap(me, *me->rival) <= 1) {
        return held_out_declare(me, INTENT_STANDOFF, move);
    }
    /* A pause is counted from when it stopped, or from when its target set off again. */
    bool is_pause = held_out_rounds_still(me, me->index) < MAX_PAUSE;
    for (int ago = 1; ago <= MAX_PAUSE && held_out_rounds_still(me, *me->rival) == 0; ago++) {
        is_pause |=
            point_equal(held_out_was(me, *me->rival, ago), held_out_was(me, *me->rival, ago + 1));
    }
    return held_out_declare(me, is_pause ? INTENT_CHASE : INTENT_PLAY, move);
}

static Point target_cell(const HeldOutRobot *me) {
    return me->game->robots[*me->rival];
}

static bool has_reached_stopped(const HeldOutRobot *me, int rounds) {
    return held_out_rounds_still(me, *me->rival) >= rounds && held_out_gap(me, *me->rival) <= 1;
}

/* The nearest opponent of a seat, preferring one that moves and that no teammate has. */
static int pick_target(const HeldOutRobot *me, int seat) {
    const Settings *settings = &me->team->settings;
    int first = seat == HELD_OUT_ANY_SEAT ? 0 : seat * settings->robots;
    int end = seat == HELD_OUT_ANY_SEAT ? settings_all_robots(settings) : first + settings->robots;
    int target = NOBODY;
    int best = INT_MAX;
    for (int robot = first; robot < end; robot++) {
        int cost =
            held_out_gap(me, robot) + (held_out_rounds_still(me, robot) > 2) * settings->size;
        if (cost >= best || !held_out_is_opponent(me, robot)) {
            continue;
        }
        cost += held_out_is_taken(me, robot) * 2 * settings->size;
        if (cost < best) {
            best = cost;
            target = robot;
        }
    }
    return target;
}

/* Picks one if it has none. False if there is none to pick. */
static bool has_target(const HeldOutRobot *me, int seat) {
    if (*me->rival == NOBODY) {
        *me->rival = pick_target(me, seat);
    }
    return *me->rival != NOBODY;
}

static int best_opponent(const HeldOutRobot *me) {
    const int *scores = me->game->scores;
    int best = HELD_OUT_ANY_SEAT;
    for (int seat = 0; seat < me->team->settings.seats; seat++) {
        if (seat != me->team->seat && (best == HELD_OUT_ANY_SEAT || scores[seat] > scores[best])) {
            best = seat;
        }
    }
    return best;
}

/* Between this share of the team and all of it, and at least one robot. */
static int draw_hunters(Team *team, int min_percent) {
    return (team->settings.robots * held_out_draw(team, min_percent, 100) + 99) / 100;
}

/* Beagle: aims at an old sighting, always along one axis first, and stumbles now and then. */
typedef struct {
    HeldOutBase base;
    int lag, slip_percent, boredom;
    Axis first;
} Beagle;

static void beagle_init(Team *team) {
    Beagle *bot = team->state;
    held_out_init(team, HELD_OUT_NEARBY, 6);
    bot->lag = held_out_draw(team, 0, 2);
    bot->slip_percent = held_out_draw(team, 0, 7);
    bot->boredom = held_out_chance(team, 50) ? held_out_draw(team, 15, 50) : MAX_ROUNDS;
    bot->first = held_out_chance(team, 70) ? AXIS_EAST_WEST : AXIS_NORTH_SOUTH;
}

static char beagle_choose(const HeldOutRobot *me) {
    const Beagle *bot = me->team->state;
    if (!has_target(me, HELD_OUT_ANY_SEAT)) {
        return held_out_build(me);
    }
    if (held_out_rounds_still(me, me->index) % bot->boredom == bot->boredom - 1) {
        *me->rival = pick_target(me, HELD_OUT_ANY_SEAT);
    }
    char move = steer_axis_first(me->at, held_out_was(me, *me->rival, bot->lag), bot->first);
    if (move != MOVE_STAY && held_out_chance(me->team, bot->slip_percent)) {
        move = held_out_chance(me->team, 60) ? MOVE_STAY : held_out_any_step(me->team, me->at);
    }
    return pursue(me, move);
}

HELD_OUT_STRATEGY(beagle, Beagle, place_at_random);

/* Sidecar: part of the team runs in the lane next to its targets, and guards from beside. */
typedef struct {
    HeldOutBase base;
    int hunters, first_round;
    int quarters; /* from the target's heading to the lane */
} Sidecar;

static void sidecar_init(Team *team) {
    Sidecar *bot = team->state;
    held_out_init(team, HELD_OUT_TILES, held_out_draw(team, 4, 8));
    bot->hunters = draw_hunters(team, 30);
    bot->first_round = held_out_draw(team, 0, 25);
    bot->quarters = held_out_chance(team, 50) ? 1 : 3;
}

static char sidecar_choose(const HeldOutRobot *me) {
    const Sidecar *bot = me->team->state;
    if (me->number >= bot->hunters || me->game->round < bot->first_round ||
        !has_target(me, HELD_OUT_ANY_SEAT)) {
        return held_out_build(me);
    }
    if (has_reached_stopped(me, 1)) {
        return pursue(me, MOVE_STAY);
    }
    Point goal = target_cell(me);
    char heading = held_out_last_move(me, *me->rival);
    if (heading == MOVE_STAY || held_out_gap(me, *me->rival) > 3) {
        return pursue(me, steer_towards(me->at, goal));
    }
    goal = point_move(goal, held_out_turn(heading, bot->quarters), me->team->settings.size);
    bool is_level = heading == MOVE_EAST || heading == MOVE_WEST;
    char move = steer_axis_first(me->at, goal, is_level ? AXIS_NORTH_SOUTH : AXIS_EAST_WEST);
    return pursue(me, move == MOVE_STAY ? heading : move);
}

HELD_OUT_STRATEGY(sidecar, Sidecar, held_out_place_spread);

/* Jackals: hunt the leading seat two to one, the first on the heels and the second to cut it off.
 */
typedef struct {
    HeldOutBase base;
    int review_period, lead;
} Jackals;

static void jackals_init(Team *team) {
    Jackals *bot = team->state;
    held_out_init(team, HELD_OUT_CORNER, 6);
    bot->review_period = held_out_draw(team, 40, 120);
    bot->lead = held_out_draw(team, 0, 3);
}

static char jackals_choose(const HeldOutRobot *me) {
    const Jackals *bot = me->team->state;
    bool is_second = me->number % 2 == 1;
    if (is_second) {
        *me->rival = bot->base.rivals[me->number - 1];
    } else if (*me->rival == NOBODY || me->game->round % bot->review_period == 0) {
        int seat = me->game->filled_count == 0 ? HELD_OUT_ANY_SEAT : best_opponent(me);
        if (*me->rival == NOBODY ||
            (seat != HELD_OUT_ANY_SEAT && *me->rival / me->team->settings.robots != seat)) {
            *me->rival = pick_target(me, seat);
        }
    }
    if (*me->rival == NOBODY) {
        return held_out_build(me);
    }
    Point goal = target_cell(me);
    if (!is_second) {
        return pursue(me, steer_towards(me->at, goal));
    }
    if (has_reached_stopped(me, 1)) {
        return pursue(me, MOVE_STAY);
    }
    char heading = held_out_last_move(me, *me->rival);
    for (int step = min_int(bot->lead, held_out_gap(me, *me->rival) - 1); step > 0; step--) {
        goal = point_move(goal, heading, me->team->settings.size);
    }
    return pursue(me, steer_axis_first(me->at, goal, AXIS_NORTH_SOUTH));
}

HELD_OUT_STRATEGY(jackals, Jackals, place_in_pairs);

/* Brigand: builds, and now and then falls for a short spell on whoever comes near. */
typedef struct {
    HeldOutBase base;
    int radius, spell, rest;
    int until[MAX_ROBOTS]; /* the round at which its spell, or its rest from chasing, ends */
} Brigand;

static void brigand_init(Team *team) {
    Brigand *bot = team->state;
    held_out_init(team, HELD_OUT_LADDER, held_out_draw(team, 4, 8));
    bot->radius = held_out_draw(team, 5, 10);
    bot->spell = held_out_draw(team, 10, 28);
    bot->rest = held_out_draw(team, 15, 45);
    for (int robot = 0; robot < team->settings.robots; robot++) {
        bot->until[robot] = held_out_draw(team, 0, bot->rest);
    }
}

static char brigand_choose(const HeldOutRobot *me) {
    Brigand *bot = me->team->state;
    int round = me->game->round;
    int *until = &bot->until[me->number];
    if (round >= *until && *me->rival == NOBODY) {
        int prey = held_out_nearest(me, me->at, bot->radius);
        if (prey != NOBODY && held_out_rounds_still(me, prey) == 0 &&
            !held_out_is_taken(me, prey)) {
            *me->rival = prey;
            *until = round + held_out_gap(me, prey) + bot->spell;
        }
    } else if (round >= *until && !has_reached_stopped(me, 1)) {
        /* A stopped target is worth guarding past the end of the spell. */
        *me->rival = NOBODY;
        *until = round + bot->rest + held_out_draw(me->team, 0, 10);
        held_out_work_drop(&bot->base.work, me->number);
    }
    if (*me->rival == NOBODY) {
        return held_out_build(me);
    }
    return pursue(me, steer_towards(me->at, target_cell(me)));
}

HELD_OUT_STRATEGY(brigand, Brigand, place_at_random);

/* Kestrel: builds until it is behind or late, aims where its target will be, and circles a stop. */
typedef struct {
    HeldOutBase base;
    int deficit, last_start, foresight, radius;
    bool has_begun;
    HeldOutLap circles[MAX_ROBOTS];
} Kestrel;

static void kestrel_init(Team *team) {
    Kestrel *bot = team->state;
    held_out_init(team, HELD_OUT_NEARBY, held_out_draw(team, 6, 11));
    bot->deficit = held_out_draw(team, 10, 80);
    bot->last_start = held_out_draw(team, 20, 80);
    bot->foresight = held_out_draw(team, 2, 7);
    bot->radius = held_out_draw(team, 1, 4);
}

static char kestrel_circle(const HeldOutRobot *me, HeldOutLap *circle, int radius) {
    if (circle->places_left == 0) {
        Point middle = target_cell(me);
        Box box = held_out_fit_box(middle.x - radius, middle.y - radius, 2 * radius, 2 * radius,
                                   me->team->settings.size);
        *circle = held_out_lap_begin(box, me->at, me->number % 2 == 0 ? 1 : -1);
    }
    if (point_equal(me->at, box_outline_cell(circle->box, circle->place))) {
        int perimeter = box_perimeter(circle->box);
        circle->place = (circle->place + circle->direction + perimeter) % perimeter;
    }
    Point next = box_outline_cell(circle->box, circle->place);
    return held_out_declare(me, INTENT_PROWL, steer_towards(me->at, next));
}

static char kestrel_choose(const HeldOutRobot *me) {
    Kestrel *bot = me->team->state;
    int seat = best_opponent(me);
    if (seat != HELD_OUT_ANY_SEAT && !bot->has_begun) {
        int deficit = me->game->scores[seat] - me->game->scores[me->team->seat];
        bot->has_begun = deficit >= bot->deficit || me->game->round >= bot->last_start;
    }
    if (!bot->has_begun || !has_target(me, seat)) {
        return held_out_build(me);
    }
    HeldOutLap *circle = &bot->circles[me->number];
    if (held_out_rounds_still(me, *me->rival) == 0) {
        circle->places_left = 0;
    } else if (circle->places_left > 0 || has_reached_stopped(me, 2)) {
        return kestrel_circle(me, circle, bot->radius);
    }
    Point now = target_cell(me);
    Point before = held_out_was(me, *me->rival, 1);
    int lead = min_int(bot->foresight, (held_out_gap(me, *me->rival) + 1) / 2);
    Point goal = held_out_clamp(now.x + lead * (now.x - before.x),
                                now.y + lead * (now.y - before.y), me->team->settings.size);
    return pursue(me, steer_towards(me->at, point_equal(goal, me->at) ? now : goal));
}

HELD_OUT_STRATEGY(kestrel, Kestrel, held_out_place_spread);

/* Parrot: closes in, then copies its target's moves; at a stop it mills about on a leash. */
typedef struct {
    HeldOutBase base;
    int hunters, gap, leash, turn_percent;
    bool is_milling[MAX_ROBOTS];
} Parrot;

static void parrot_init(Team *team) {
    Parrot *bot = team->state;
    held_out_init(team, HELD_OUT_WEAVE, held_out_draw(team, 6, 12));
    bot->hunters = draw_hunters(team, 60);
    bot->gap = held_out_draw(team, 2, 4);
    bot->leash = held_out_draw(team, 3, 8);
    bot->turn_percent = held_out_draw(team, 35, 100);
}

static char parrot_choose(const HeldOutRobot *me) {
    Parrot *bot = me->team->state;
    if (me->number >= bot->hunters || !has_target(me, HELD_OUT_ANY_SEAT)) {
        return held_out_build(me);
    }
    int size = me->team->settings.size;
    bool *is_milling = &bot->is_milling[me->number];
    *is_milling =
        *is_milling ? held_out_rounds_still(me, *me->rival) > 0 : has_reached_stopped(me, 2);
    char closer = steer_towards(me->at, target_cell(me));
    int gap = held_out_gap(me, *me->rival);
    if (*is_milling) {
        char move = gap >= bot->leash ? closer : held_out_roam(me, bot->turn_percent);
        return held_out_declare(me, INTENT_PROWL, move);
    }
    char copy = held_out_last_move(me, *me->rival);
    bool can_copy = gap <= bot->gap && !point_equal(point_move(me->at, copy, size), me->at);
    return pursue(me, can_copy ? copy : closer);
}

HELD_OUT_STRATEGY(parrot, Parrot, held_out_place_central);

/* Trickster: walks off from a stopped target as if it had given up, and comes back. */
typedef struct {
    HeldOutBase base;
    int wait, distance, absence;
    struct {
        int rounds_left; /* of its absence */
        Point haunt;
    } robots[MAX_ROBOTS];
} Trickster;

static void trickster_init(Team *team) {
    Trickster *bot = team->state;
    held_out_init(team, HELD_OUT_CORNER, 7);
    bot->wait = held_out_draw(team, 1, 6);
    bot->distance = held_out_draw(team, 4, 9);
    bot->absence = held_out_chance(team, 60) ? held_out_draw(team, 15, 40) : MAX_ROUNDS;
}

static Point draw_haunt(const HeldOutRobot *me, int distance) {
    Point middle = target_cell(me);
    Point haunt = me->at;
    while (point_equal(haunt, me->at)) {
        int x = held_out_draw(me->team, -distance, distance);
        int y = (distance - abs(x)) * (held_out_chance(me->team, 50) ? 1 : -1);
        haunt = held_out_clamp(middle.x + x, middle.y + y, me->team->settings.size);
    }
    return haunt;
}

static char trickster_choose(const HeldOutRobot *me) {
    Trickster *bot = me->team->state;
    if (!has_target(me, HELD_OUT_ANY_SEAT)) {
        return held_out_build(me);
    }
    int *rounds_left = &bot->robots[me->number].rounds_left;
    Point *haunt = &bot->robots[me->number].haunt;
    if (held_out_rounds_still(me, *me->rival) == 0) {
        *rounds_left = 0;
    } else if (*rounds_left == 0 && has_reached_stopped(me, 1) &&
               held_out_rounds_still(me, me->index) >= bot->wait) {
        *rounds_left = bot->absence;
        *haunt = me->at;
    }
    Axis first = held_out_chance(me->team, 50) ? AXIS_EAST_WEST : AXIS_NORTH_SOUTH;
    if (*rounds_left == 0) {
        return pursue(me, steer_axis_first(me->at, target_cell(me), first));
    }
    --*rounds_left;
    if (point_equal(me->at, *haunt)) {
        *haunt = draw_haunt(me, bot->distance);
    }
    return held_out_declare(me, INTENT_PROWL, steer_axis_first(me->at, *haunt, first));
}

HELD_OUT_STRATEGY(trickster, Trickster, place_at_random);

/* Taxman: weighs every step, to keep a gap and tread on its target's paint. It tires of a stop. */
typedef struct {
    HeldOutBase base;
    int hunters, gap, tenure, patience;
    int prowled[MAX_ROBOTS]; /* rounds running */
} Taxman;

static void taxman_init(Team *team) {
    Taxman *bot = team->state;
    held_out_init(team, HELD_OUT_NEARBY, held_out_draw(team, 5, 9));
    bot->hunters = draw_hunters(team, 50);
    bot->gap = held_out_draw(team, 1, 4);
    bot->tenure = held_out_draw(team, 50, 150);
    bot->patience = held_out_draw(team, 20, 70);
}

static char best_weighed_step(const HeldOutRobot *me, int gap) {
    Cell paint = cell_painted_by(*me->rival / me->team->settings.robots);
    char best = MOVE_STAY;
    int best_cost = INT_MAX;
    for (const char *move = MOVE_LETTERS; *move; move++) {
        Point to = point_step(me->at, *move);
        if (!point_on_board(to, me->team->settings.size)) {
            continue;
        }
        int cost = 8 * abs(point_distance(to, target_cell(me)) - gap);
        cost += held_out_draw(me->team, 0, 2) - 5 * (game_cell_at(me->game, to) == paint);
        if (cost < best_cost) {
            best_cost = cost;
            best = *move;
        }
    }
    return best;
}

static char taxman_choose(const HeldOutRobot *me) {
    Taxman *bot = me->team->state;
    int *prowled = &bot->prowled[me->number];
    bool is_due = *prowled == 0 && (me->game->round + 7 * me->number) % bot->tenure == 0;
    if (*me->rival != NOBODY && (is_due || *prowled >= bot->patience)) {
        *me->rival = NOBODY;
        *prowled = 0;
    }
    int seat = me->game->filled_count == 0 ? HELD_OUT_ANY_SEAT : best_opponent(me);
    if (me->number >= bot->hunters || !has_target(me, seat)) {
        return held_out_build(me);
    }
    if (held_out_rounds_still(me, *me->rival) == 0) {
        *prowled = 0;
        return pursue(me, best_weighed_step(me, bot->gap - 1));
    }
    if (*prowled > 0 || has_reached_stopped(me, 3)) {
        ++*prowled;
        return held_out_declare(me, INTENT_PROWL, held_out_roam(me, 40));
    }
    bool is_beside = held_out_gap(me, *me->rival) <= 1;
    return pursue(me, is_beside ? MOVE_STAY : steer_towards(me->at, target_cell(me)));
}

HELD_OUT_STRATEGY(taxman, Taxman, held_out_place_central);
