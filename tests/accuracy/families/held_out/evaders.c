/* Five families that build, and when they are chased keep moving but draw nothing to steal. */
#include "tests/accuracy/families/held_out/alarms.h"
#include "tests/accuracy/families/held_out/strategies.h"

/* Its chaser is far off, or has stopped and so is chasing no more. */
static bool is_clear(const HeldOutRobot *me, int distance) {
    return held_out_gap(me, *me->rival) > distance || held_out_rounds_still(me, *me->rival) > 4;
}

/* Turns the heading about at a wall. */
static char rebound(const HeldOutRobot *me, char *heading) {
    if (steps_to_wall(me->at, *heading, me->team->settings.size) == 0) {
        *heading = move_opposite(*heading);
    }
    return *heading;
}

/* Metronome: paces a short line until its follower leaves, and then takes up its lap again. */
typedef struct {
    HeldOutBase base;
    int patience, length, clearance;
    struct {
        int evidence, steps;
        char heading; /* 0 while it builds */
    } robots[MAX_ROBOTS];
} Metronome;

static void metronome_init(Team *team) {
    Metronome *bot = team->state;
    held_out_init(team, HELD_OUT_LADDER, held_out_draw(team, 5, 9));
    bot->patience = held_out_draw(team, 4, 9);
    bot->length = held_out_draw(team, 1, 5);
    bot->clearance = held_out_draw(team, 5, 7);
}

static char metronome_choose(const HeldOutRobot *me) {
    Metronome *bot = me->team->state;
    int *evidence = &bot->robots[me->number].evidence;
    int *steps = &bot->robots[me->number].steps;
    char *heading = &bot->robots[me->number].heading;
    if (*heading && is_clear(me, bot->clearance)) {
        *heading = 0;
    } else if (!*heading && held_out_alarm_trail(me, evidence, 4) >= bot->patience) {
        *evidence = 0;
        *steps = 0;
        char last = held_out_last_move(me, me->index);
        *heading = last == MOVE_STAY ? MOVE_EAST : last;
    }
    if (!*heading) {
        return held_out_build(me);
    }
    if ((*steps)++ % bot->length == 0) {
        *heading = move_opposite(*heading);
    }
    return held_out_declare(me, INTENT_EVADE, rebound(me, heading));
}

HELD_OUT_STRATEGY(metronome, Metronome, place_at_random);

/* Wader: leads its chaser onto filled ground and keeps to it; with none in sight it runs straight.
 */
typedef struct {
    HeldOutBase base;
    int patience, sight, turn_percent;
    struct {
        int evidence;
        bool is_wading;
    } robots[MAX_ROBOTS];
} Wader;

static void wader_init(Team *team) {
    Wader *bot = team->state;
    held_out_init(team, HELD_OUT_NEARBY, held_out_draw(team, 6, 12));
    bot->patience = held_out_draw(team, 6, 12);
    bot->sight = held_out_draw(team, 8, 20);
    bot->turn_percent = held_out_draw(team, 5, 50);
}

/* The way to the nearest filled cell in a straight line, trying `first` first; else `first`. */
static char way_to_filled(const HeldOutRobot *me, char first, int sight) {
    static const int quarters[] = {0, 1, 3, 2};
    char best = first;
    for (int i = 0; i < 4; i++) {
        char heading = held_out_turn(first, quarters[i]);
        Point cell = me->at;
        int reach = min_int(sight, steps_to_wall(cell, heading, me->team->settings.size));
        for (int steps = 1; steps <= reach; steps++) {
            cell = point_step(cell, heading);
            if (cell_is_filled(game_cell_at(me->game, cell))) {
                best = heading;
                sight = steps - 1;
                break;
            }
        }
    }
    return best;
}

static char wader_choose(const HeldOutRobot *me) {
    Wader *bot = me->team->state;
    int *evidence = &bot->robots[me->number].evidence;
    bool *is_wading = &bot->robots[me->number].is_wading;
    *is_wading =
        *is_wading ? !is_clear(me, 6) : held_out_alarm_near(me, evidence, 3) >= bot->patience;
    if (!*is_wading) {
        return held_out_build(me);
    }
    *evidence = 0;
    held_out_work_drop(&bot->base.work, me->number);
    bool is_on_filled = cell_is_filled(game_cell_at(me->game, me->at));
    char wish = held_out_roam(me, is_on_filled ? bot->turn_percent : 0);
    return held_out_declare(me, INTENT_EVADE, way_to_filled(me, wish, bot->sight));
}

HELD_OUT_STRATEGY(wader, Wader, held_out_place_spread);

/* Gazelle: bolts along one line, wall to wall, from an opponent that takes its corners with it. */
typedef struct {
    HeldOutBase base;
    int radius, turns, min_run;
    struct {
        int evidence, run;
        char heading; /* 0 while it builds */
    } robots[MAX_ROBOTS];
} Gazelle;

static void gazelle_init(Team *team) {
    Gazelle *bot = team->state;
    held_out_init(team, HELD_OUT_TILES, held_out_draw(team, 4, 7));
    bot->radius = held_out_draw(team, 2, 4);
    bot->turns = held_out_draw(team, 3, 4);
    bot->min_run = held_out_draw(team, 5, 14);
}

static char longest_run(const HeldOutRobot *me) {
    int size = me->team->settings.size;
    char best = MOVE_NORTH;
    for (const char *heading = "ESW"; *heading; heading++) {
        if (steps_to_wall(me->at, *heading, size) > steps_to_wall(me->at, best, size)) {
            best = *heading;
        }
    }
    return best;
}

static char gazelle_choose(const HeldOutRobot *me) {
    Gazelle *bot = me->team->state;
    int *evidence = &bot->robots[me->number].evidence;
    int *run = &bot->robots[me->number].run;
    char *heading = &bot->robots[me->number].heading;
    if (*heading && ++*run >= bot->min_run && is_clear(me, bot->radius + 3)) {
        *heading = 0;
        held_out_work_drop(&bot->base.work, me->number);
    } else if (!*heading && held_out_alarm_turns(me, evidence, bot->radius) >= bot->turns) {
        *evidence = 0;
        *run = 0;
        *heading = longest_run(me);
    }
    return *heading ? held_out_declare(me, INTENT_EVADE, rebound(me, heading)) : held_out_build(me);
}

HELD_OUT_STRATEGY(gazelle, Gazelle, place_at_random);

/* Moth: once its paint is being spoiled it flutters at random for a time, and then tries again. */
typedef struct {
    HeldOutBase base;
    int max_loss, spell, turn_percent;
    struct {
        int loss, rounds_left;
    } robots[MAX_ROBOTS];
} Moth;

static void moth_init(Team *team) {
    Moth *bot = team->state;
    held_out_init(team, HELD_OUT_CORNER, held_out_draw(team, 5, 10));
    bot->max_loss = held_out_draw(team, 4, 9);
    bot->spell = held_out_draw(team, 12, 45);
    bot->turn_percent = held_out_draw(team, 50, 100);
}

static char moth_choose(const HeldOutRobot *me) {
    Moth *bot = me->team->state;
    int *loss = &bot->robots[me->number].loss;
    int *rounds_left = &bot->robots[me->number].rounds_left;
    if (*rounds_left == 0 && held_out_alarm_paint(me, loss) >= bot->max_loss) {
        *loss = 0;
        *rounds_left = bot->spell + held_out_draw(me->team, 0, 8);
        held_out_work_drop(&bot->base.work, me->number);
    }
    if (*rounds_left == 0 || is_clear(me, 10)) {
        *rounds_left = 0;
        return held_out_build(me);
    }
    --*rounds_left;
    return held_out_declare(me, INTENT_EVADE, held_out_roam(me, bot->turn_percent));
}

HELD_OUT_STRATEGY(moth, Moth, held_out_place_central);

/* Snipe: flees from an opponent that keeps coming at it, in a ragged zigzag that rebounds at walls.
 */
typedef struct {
    HeldOutBase base;
    int patience, swerve_percent, clearance;
    struct {
        int evidence, leg;
        char headings[2]; /* one along each axis; 0 while it builds */
    } robots[MAX_ROBOTS];
} Snipe;

static void snipe_init(Team *team) {
    Snipe *bot = team->state;
    held_out_init(team, HELD_OUT_NEARBY, held_out_draw(team, 5, 9));
    bot->patience = held_out_draw(team, 7, 13);
    bot->swerve_percent = held_out_draw(team, 20, 70);
    bot->clearance = held_out_draw(team, 5, 8);
}

static char snipe_choose(const HeldOutRobot *me) {
    Snipe *bot = me->team->state;
    int *evidence = &bot->robots[me->number].evidence;
    int *leg = &bot->robots[me->number].leg;
    char *headings = bot->robots[me->number].headings;
    if (headings[0] && is_clear(me, bot->clearance)) {
        headings[0] = 0;
        held_out_work_drop(&bot->base.work, me->number);
    } else if (!headings[0] && held_out_alarm_approach(me, evidence, 5) >= bot->patience) {
        Point chaser = me->game->robots[*me->rival];
        *evidence = 0;
        headings[0] = chaser.x > me->at.x ? MOVE_WEST : MOVE_EAST;
        headings[1] = chaser.y > me->at.y ? MOVE_NORTH : MOVE_SOUTH;
    }
    if (!headings[0]) {
        return held_out_build(me);
    }
    *leg ^= held_out_chance(me->team, bot->swerve_percent);
    return held_out_declare(me, INTENT_EVADE, rebound(me, &headings[*leg]));
}

HELD_OUT_STRATEGY(snipe, Snipe, held_out_place_spread);
