/* Single steps: towards a place, and around the board's edge. */
#pragma once

#include "schema/match/grid.h"

typedef enum { AXIS_EAST_WEST, AXIS_NORTH_SOUTH } Axis;

static inline char move_opposite(char move) {
    static const char opposites[256] = {
        ['N'] = 'S', ['E'] = 'W', ['S'] = 'N', ['W'] = 'E', ['.'] = '.'};
    return opposites[(unsigned char)move];
}

/* Closes the gap along `first`, and then the other. MOVE_STAY on arrival. */
static inline char steer_axis_first(Point from, Point to, Axis first) {
    if (from.x != to.x && (first == AXIS_EAST_WEST || from.y == to.y)) {
        return to.x > from.x ? MOVE_EAST : MOVE_WEST;
    }
    if (from.y != to.y) {
        return to.y > from.y ? MOVE_SOUTH : MOVE_NORTH;
    }
    return MOVE_STAY;
}

/* Closes the wider gap. MOVE_STAY on arrival. */
static inline char steer_towards(Point from, Point to) {
    bool is_wide = abs(to.x - from.x) >= abs(to.y - from.y);
    return steer_axis_first(from, to, is_wide ? AXIS_EAST_WEST : AXIS_NORTH_SOUTH);
}

/* Heads for the nearest edge, and then laps the board clockwise. */
char steer_patrol(Point from, int size);

/* How many steps can be taken this way before the wall. */
int steps_to_wall(Point from, char heading, int size);
