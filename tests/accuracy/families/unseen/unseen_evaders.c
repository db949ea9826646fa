/* Five families that build, and when they are chased keep moving but draw nothing to steal. */
#include "tests/accuracy/families/unseen/unseen_alarms.h"
#include "tests/accuracy/families/unseen/unseen_strategies.h"

/* Its chaser is far off, or has stopped and so is chasing no more. */
static bool is_clear(const UnseenRobot *me, int distance) {
    return unseen_gap(me, *me->rival) > distance || unseen_rounds_still(me, *me->rival) > 4;
}

/* Turns the heading about at a wall. */
static char rebound(const UnseenRobot *me, char *heading) {
    if (steps_to_wall(me->at, *heading, me->team->settings.size) == 0) {
        *heading = move_opposite(*heading);
    }
    return *heading;
}

/* Metronome: paces a short line until its follower leaves, and then takes up its lap again. */
typedef struct {
    UnseenBase base;
    int patience, length, clearance;
    struct {
        int evidence, steps;
        char heading; /* 0 while it builds */
    } robots[MAX_ROBOTS];
} Metronome;

static void metronome_init(Team *team) {
    Metronome *bot = team->state;
    unseen_init(team, UNSEEN_LADDER, unseen_draw(team, 5, 9));
    bot->patience = unseen_draw(team, 4, 9);
    bot->length = unseen_draw(team, 1, 5);
    bot->clearance = unseen_draw(team, 5, 7);
}

static char metronome_choose(const UnseenRobot *me) {
    Metronome *bot = me->team->state;
    int *evidence = &bot->robots[me->number].evidence;
    int *steps = &bot->robots[me->number].steps;
    char *heading = &bot->robots[me->number].heading;
    if (*heading && is_clear(me, bot->clearance)) {
        *heading = 0;
    } else if (!*heading && unseen_alarm_trail(me, evidence, 4) >= bot->patience) {
        *evidence = 0;
        *steps = 0;
        char last = unseen_last_move(me, me->index);
        *heading = last == MOVE_STAY ? MOVE_EAST : last;
    }
    if (!*heading) {
        return unseen_build(me);
    }
    if ((*steps)++ % bot->length == 0) {
        *heading = move_opposite(*heading);
    }
    return unseen_declare(me, INTENT_EVADE, rebound(me, heading));
}

UNSEEN_STRATEGY(metronome, Metronome, place_at_random);

/* Wader: leads its chaser onto filled ground and keeps to it; with none in sight it runs straight.
 */
typedef struct {
    UnseenBase base;
    int patience, sight, turn_percent;
    struct {
        int evidence;
        bool is_wading;
    } robots[MAX_ROBOTS];
} Wader;

static void wader_init(Team *team) {
    Wader *bot = team->state;
    unseen_init(team, UNSEEN_NEARBY, unseen_draw(team, 6, 12));
    bot->patience = unseen_draw(team, 6, 12);
    bot->sight = unseen_draw(team, 8, 20);
    bot->turn_percent = unseen_draw(team, 5, 50);
}

/* The way to the nearest filled cell in a straight line, trying `first` first; else `first`. */
static char way_to_filled(const UnseenRobot *me, char first, int sight) {
    static const int quarters[] = {0, 1, 3, 2};
    char best = first;
    for (int i = 0; i < 4; i++) {
        char heading = unseen_turn(first, quarters[i]);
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

static char wader_choose(const UnseenRobot *me) {
    Wader *bot = me->team->state;
    int *evidence = &bot->robots[me->number].evidence;
    bool *is_wading = &bot->robots[me->number].is_wading;
    *is_wading =
        *is_wading ? !is_clear(me, 6) : unseen_alarm_near(me, evidence, 3) >= bot->patience;
    if (!*is_wading) {
        return unseen_build(me);
    }
    *evidence = 0;
    unseen_work_drop(&bot->base.work, me->number);
    bool is_on_filled = cell_is_filled(game_cell_at(me->game, me->at));
    char wish = unseen_roam(me, is_on_filled ? bot->turn_percent : 0);
    return unseen_declare(me, INTENT_EVADE, way_to_filled(me, wish, bot->sight));
}

UNSEEN_STRATEGY(wader, Wader, unseen_place_spread);

/* Gazelle: bolts along one line, wall to wall, from an opponent that takes its corners with it. */
typedef struct {
    UnseenBase base;
    int radius, turns, min_run;
    struct {
        int evidence, run;
        char heading; /* 0 while it builds */
    } robots[MAX_ROBOTS];
} Gazelle;

static void gazelle_init(Team *team) {
    Gazelle *bot = team->state;
    unseen_init(team, UNSEEN_TILES, unseen_draw(team, 4, 7));
    bot->radius = unseen_draw(team, 2, 4);
    bot->turns = unseen_draw(team, 3, 4);
    bot->min_run = unseen_draw(team, 5, 14);
}

static char longest_run(const UnseenRobot *me) {
    int size = me->team->settings.size;
    char best = MOVE_NORTH;
    for (const char *heading = "ESW"; *heading; heading++) {
        if (steps_to_wall(me->at, *heading, size) > steps_to_wall(me->at, best, size)) {
            best = *heading;
        }
    }
    return best;
}

static char gazelle_choose(const UnseenRobot *me) {
    Gazelle *bot = me->team->state;
    int *evidence = &bot->robots[me->number].evidence;
    int *run = &bot->robots[me->number].run;
    char *heading = &bot->robots[me->number].heading;
    if (*heading && ++*run >= bot->min_run && is_clear(me, bot->radius + 3)) {
        *heading = 0;
        unseen_work_drop(&bot->base.work, me->number);
    } else if (!*heading && unseen_alarm_turns(me, evidence, bot->radius) >= bot->turns) {
        *evidence = 0;
        *run = 0;
        *heading = longest_run(me);
    }
    return *heading ? unseen_declare(me, INTENT_EVADE, rebound(me, heading)) : unseen_build(me);
}

UNSEEN_STRATEGY(gazelle, Gazelle, place_at_random);

/* Moth: once its paint is being spoiled it flutters at random for a time, and then tries again. */
typedef struct {
    UnseenBase base;
    int max_loss, spell, turn_percent;
    struct {
        int loss, rounds_left;
    } robots[MAX_ROBOTS];
} Moth;

static void moth_init(Team *team) {
    Moth *bot = team->state;
    unseen_init(team, UNSEEN_CORNER, unseen_draw(team, 5, 10));
    bot->max_loss = unseen_draw(team, 4, 9);
    bot->spell = unseen_draw(team, 12, 45);
    bot->turn_percent = unseen_draw(team, 50, 100);
}

static char moth_choose(const UnseenRobot *me) {
    Moth *bot = me->team->state;
    int *loss = &bot->robots[me->number].loss;
    int *rounds_left = &bot->robots[me->number].rounds_left;
    if (*rounds_left == 0 && unseen_alarm_paint(me, loss) >= bot->max_loss) {
        *loss = 0;
        *rounds_left = bot->spell + unseen_draw(me->team, 0, 8);
        unseen_work_drop(&bot->base.work, me->number);
    }
    if (*rounds_left == 0 || is_clear(me, 10)) {
        *rounds_left = 0;
        return unseen_build(me);
    }
    --*rounds_left;
    return unseen_declare(me, INTENT_EVADE, unseen_roam(me, bot->turn_percent));
}

UNSEEN_STRATEGY(moth, Moth, unseen_place_central);

/* Snipe: flees from an opponent that keeps coming at it, in a ragged zigzag that rebounds at walls.
 */
typedef struct {
    UnseenBase base;
    int patience, swerve_percent, clearance;
    struct {
        int evidence, leg;
        char headings[2]; /* one along each axis; 0 while it builds */
    } robots[MAX_ROBOTS];
} Snipe;

static void snipe_init(Team *team) {
    Snipe *bot = team->state;
    unseen_init(team, UNSEEN_NEARBY, unseen_draw(team, 5, 9));
    bot->patience = unseen_draw(team, 7, 13);
    bot->swerve_percent = unseen_draw(team, 20, 70);
    bot->clearance = unseen_draw(team, 5, 8);
}

static char snipe_choose(const UnseenRobot *me) {
    Snipe *bot = me->team->state;
    int *evidence = &bot->robots[me->number].evidence;
    int *leg = &bot->robots[me->number].leg;
    char *headings = bot->robots[me->number].headings;
    if (headings[0] && is_clear(me, bot->clearance)) {
        headings[0] = 0;
        unseen_work_drop(&bot->base.work, me->number);
    } else if (!headings[0] && unseen_alarm_approach(me, evidence, 5) >= bot->patience) {
        Point chaser = me->game->robots[*me->rival];
        *evidence = 0;
        headings[0] = chaser.x > me->at.x ? MOVE_WEST : MOVE_EAST;
        headings[1] = chaser.y > me->at.y ? MOVE_NORTH : MOVE_SOUTH;
    }
    if (!headings[0]) {
        return unseen_build(me);
    }
    *leg ^= unseen_chance(me->team, bot->swerve_percent);
    return unseen_declare(me, INTENT_EVADE, rebound(me, &headings[*leg]));
}

UNSEEN_STRATEGY(snipe, Snipe, unseen_place_spread);
