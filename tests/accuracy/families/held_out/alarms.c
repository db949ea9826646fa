#include "tests/accuracy/families/held_out/alarms.h"

enum { FRESH_CELLS = 5, MAX_EVIDENCE = 16 };

/* Keeps the suspect while it is near and there is evidence, and otherwise takes the nearest. */
static bool has_suspect(const HeldOutRobot *me, int *evidence, int radius) {
    if (*me->rival == NOBODY || *evidence == 0 || held_out_gap(me, *me->rival) > radius) {
        *me->rival = held_out_nearest(me, me->at, radius);
        *evidence = 0;
    }
    return *me->rival != NOBODY;
}

static int weigh(int *evidence, int change) {
    *evidence = max_int(0, min_int(*evidence + change, MAX_EVIDENCE));
    return *evidence;
}

/* It has stood still for longer than the robot has: no chaser does that. */
static bool is_idle(const HeldOutRobot *me) {
    return held_out_rounds_still(me, *me->rival) > held_out_rounds_still(me, me->index) + 1;
}

int held_out_alarm_near(const HeldOutRobot *me, int *evidence, int radius) {
    return has_suspect(me, evidence, radius) ? weigh(evidence, is_idle(me) ? -MAX_EVIDENCE : 1) : 0;
}

int held_out_alarm_trail(const HeldOutRobot *me, int *evidence, int length) {
    if (!has_suspect(me, evidence, length)) {
        return 0;
    }
    bool is_on_trail = false;
    for (int ago = 0; ago <= length; ago++) {
        is_on_trail |= point_equal(me->game->robots[*me->rival], held_out_was(me, me->index, ago));
    }
    return weigh(evidence, is_on_trail && held_out_rounds_still(me, *me->rival) == 0 ? 1 : -1);
}

int held_out_alarm_paint(const HeldOutRobot *me, int *evidence) {
    if (!has_suspect(me, evidence, FRESH_CELLS)) {
        return 0;
    }
    Point cell = me->game->robots[*me->rival];
    if (cell_is_filled(game_cell_at(me->game, cell)) || held_out_rounds_still(me, *me->rival) > 0) {
        return *evidence;
    }
    for (int ago = 0; ago < 2 * FRESH_CELLS; ago++) {
        if (point_equal(cell, held_out_was(me, me->index, ago))) {
            return weigh(evidence, 1);
        }
    }
    return *evidence;
}

int held_out_alarm_approach(const HeldOutRobot *me, int *evidence, int radius) {
    if (!has_suspect(me, evidence, radius)) {
        return 0;
    }
    Point seen = held_out_was(me, me->index, 1);
    int before = point_distance(held_out_was(me, *me->rival, 1), seen);
    int after = point_distance(me->game->robots[*me->rival], seen);
    return weigh(evidence, after < before ? 1 : before == 0 ? 0 : -2);
}

int held_out_alarm_turns(const HeldOutRobot *me, int *evidence, int radius) {
    if (!has_suspect(me, evidence, radius)) {
        return 0;
    }
    if (is_idle(me)) {
        return weigh(evidence, -MAX_EVIDENCE);
    }
    Point before = held_out_was(me, me->index, 2);
    return weigh(evidence, before.x != me->at.x && before.y != me->at.y);
}
