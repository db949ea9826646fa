#include "record/players/parts/steering.h"

int steps_to_wall(Point from, char heading, int size) {
    switch (heading) {
    case MOVE_NORTH:
        return from.y;
    case MOVE_EAST:
        return size - 1 - from.x;
    case MOVE_SOUTH:
        return size - 1 - from.y;
    default:
        return from.x;
    }
}

char steer_patrol(Point from, int size) {
    int last = size - 1;
    if (from.y == 0 && from.x < last) {
        return MOVE_EAST;
    }
    if (from.x == last && from.y < last) {
        return MOVE_SOUTH;
    }
    if (from.y == last && from.x > 0) {
        return MOVE_WEST;
    }
    if (from.x == 0) {
        return MOVE_NORTH;
    }
    char nearest = MOVE_NORTH;
    for (const char *heading = "ESW"; *heading; heading++) {
        if (steps_to_wall(from, *heading, size) < steps_to_wall(from, nearest, size)) {
            nearest = *heading;
        }
    }
    return nearest;
}
