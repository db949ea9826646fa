/* Five families that build, and stop when they are chased. */
#include "tests/accuracy/families/held_out/alarms.h"
#include "tests/accuracy/families/held_out/strategies.h"

/* If its chaser has left and another has settled on the robot, that one is its chaser now. */
static char counter_stop(const HeldOutRobot *me) {
    if (held_out_gap(me, *me->rival) > 6) {
        int other = held_out_nearest(me, me->at, 1);
        if (other != NOBODY && held_out_rounds_still(me, other) >= 2) {
            *me->rival = other;
        }
    }
    return held_out_declare(me, INTENT_COUNTER_STOP, MOVE_STAY);
}

/* Dormouse: sleeps for a fixed time when one opponent stays close, and longer each time. */
typedef struct {
    HeldOutBase base;
    int radius, patience, first_sleep, growth;
    struct {
        int evidence, sleeps, rounds_left;
    } robots[MAX_ROBOTS];
} Dormouse;

static void dormouse_init(Team *team) {
    Dormouse *bot = team->state;
    held_out_init(team, HELD_OUT_TILES, held_out_draw(team, 4, 9));
    bot->radius = held_out_draw(team, 2, 3);
    bot->patience = held_out_draw(team, 7, 14);
    bot->first_sleep = held_out_draw(team, 6, 20);
    bot->growth = held_out_draw(team, 0, 8);
}

static char dormouse_choose(const HeldOutRobot *me) {
    Dormouse *bot = me->team->state;
    int *evidence = &bot->robots[me->number].evidence;
    int *rounds_left = &bot->robots[me->number].rounds_left;
    if (*rounds_left == 0) {
        if (held_out_alarm_near(me, evidence, bot->radius) < bot->patience) {
            return held_out_build(me);
        }
        *evidence = 0;
        *rounds_left = bot->first_sleep + bot->growth * bot->robots[me->number].sleeps++;
    }
    --*rounds_left;
    return counter_stop(me);
}

HELD_OUT_STRATEGY(dormouse, Dormouse, held_out_place_spread);

/* Hedgehog: stops when its trail is trodden on, until the chaser has been away for a while. */
typedef struct {
    HeldOutBase base;
    int trail, patience, clearance, calm;
    struct {
        int evidence;
        int calm_needed; /* more rounds; 0 while it builds */
    } robots[MAX_ROBOTS];
} Hedgehog;

static void hedgehog_init(Team *team) {
    Hedgehog *bot = team->state;
    held_out_init(team, HELD_OUT_CORNER, held_out_draw(team, 5, 12));
    bot->trail = held_out_draw(team, 3, 6);
    bot->patience = held_out_draw(team, 4, 9);
    bot->clearance = held_out_draw(team, bot->trail, 8);
    bot->calm = held_out_draw(team, 2, 7);
}

static char hedgehog_choose(const HeldOutRobot *me) {
    Hedgehog *bot = me->team->state;
    int *evidence = &bot->robots[me->number].evidence;
    int *calm_needed = &bot->robots[me->number].calm_needed;
    if (*calm_needed > 0) {
        *calm_needed = held_out_gap(me, *me->rival) > bot->clearance ? *calm_needed - 1 : bot->calm;
    } else if (held_out_alarm_trail(me, evidence, bot->trail) >= bot->patience) {
        *evidence = 0;
        *calm_needed = bot->calm;
        held_out_work_drop(&bot->base.work, me->number);
    }
    return *calm_needed > 0 ? counter_stop(me) : held_out_build(me);
}

HELD_OUT_STRATEGY(hedgehog, Hedgehog, place_at_random);

/* Bookkeeper: stops when it has lost enough paint to one robot, and in the end stops for good. */
typedef struct {
    HeldOutBase base;
    int max_loss, max_stops, pause;
    struct {
        int loss, stops, resumes_at;
    } robots[MAX_ROBOTS];
} Bookkeeper;

static void bookkeeper_init(Team *team) {
    Bookkeeper *bot = team->state;
    held_out_init(team, HELD_OUT_LADDER, held_out_draw(team, 5, 10));
    bot->max_loss = held_out_draw(team, 7, 14);
    bot->max_stops = held_out_draw(team, 1, 4);
    bot->pause = held_out_draw(team, 12, 40);
}

static char bookkeeper_choose(const HeldOutRobot *me) {
    Bookkeeper *bot = me->team->state;
    int round = me->game->round;
    int *loss = &bot->robots[me->number].loss;
    int *resumes_at = &bot->robots[me->number].resumes_at;
    if (round >= *resumes_at && held_out_alarm_paint(me, loss) >= bot->max_loss) {
        *loss = 0;
        bool is_last = ++bot->robots[me->number].stops >= bot->max_stops;
        *resumes_at = is_last ? MAX_ROUNDS : round + bot->pause;
    }
    return round < *resumes_at ? counter_stop(me) : held_out_build(me);
}

HELD_OUT_STRATEGY(bookkeeper, Bookkeeper, place_at_random);

/* Picket: a followed robot stops, and when enough have, the rest stop too for a while. Those have
 * no chaser, and so declare nothing. */
typedef struct {
    HeldOutBase base;
    int patience, quorum, strike_length;
    int stopped, strike_ends_at;
    struct {
        int evidence;
        bool is_stopped;
    } robots[MAX_ROBOTS];
} Picket;

static void picket_init(Team *team) {
    Picket *bot = team->state;
    held_out_init(team, HELD_OUT_NEARBY, held_out_draw(team, 6, 12));
    bot->patience = held_out_draw(team, 8, 14);
    bot->quorum = (team->settings.robots * held_out_draw(team, 25, 60) + 99) / 100;
    bot->strike_length = held_out_draw(team, 10, 40);
}

static char picket_choose(const HeldOutRobot *me) {
    Picket *bot = me->team->state;
    int *evidence = &bot->robots[me->number].evidence;
    bool *is_stopped = &bot->robots[me->number].is_stopped;
    bool is_strike = me->game->round < bot->strike_ends_at;
    if (!*is_stopped && held_out_alarm_near(me, evidence, 3) >= bot->patience) {
        *evidence = 0;
        *is_stopped = true;
        if (++bot->stopped == bot->quorum) {
            bot->strike_ends_at = me->game->round + bot->strike_length;
        }
    } else if (*is_stopped && !is_strike && held_out_gap(me, *me->rival) > 5) {
        *is_stopped = false;
        bot->stopped--;
    }
    if (*is_stopped) {
        return counter_stop(me);
    }
    return is_strike ? MOVE_STAY : held_out_build(me);
}

HELD_OUT_STRATEGY(picket, Picket, held_out_place_spread);

/* Snail: stops for an opponent that keeps coming at it, and comes out at random, twice as wary. */
typedef struct {
    HeldOutBase base;
    int radius, patience, resume_percent;
    struct {
        int evidence;
        bool is_stopped;
    } robots[MAX_ROBOTS];
} Snail;

static void snail_init(Team *team) {
    Snail *bot = team->state;
    HeldOutStyle style = held_out_chance(team, 50) ? HELD_OUT_WEAVE : HELD_OUT_NEARBY;
    held_out_init(team, style, held_out_draw(team, 6, 10));
    bot->radius = held_out_draw(team, 3, 6);
    bot->patience = held_out_draw(team, 8, 14);
    bot->resume_percent = held_out_draw(team, 3, 12);
}

static char snail_choose(const HeldOutRobot *me) {
    Snail *bot = me->team->state;
    int *evidence = &bot->robots[me->number].evidence;
    bool *is_stopped = &bot->robots[me->number].is_stopped;
    if (!*is_stopped) {
        *is_stopped = held_out_alarm_approach(me, evidence, bot->radius) >= bot->patience;
    } else if (held_out_rounds_still(me, me->index) >= 4 &&
               held_out_chance(me->team, held_out_gap(me, *me->rival) > bot->radius
                                             ? 40
                                             : bot->resume_percent)) {
        *is_stopped = false;
        *evidence = bot->patience / 2;
    }
    return *is_stopped ? counter_stop(me) : held_out_build(me);
}

HELD_OUT_STRATEGY(snail, Snail, place_at_random);
