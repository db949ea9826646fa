/* Places and moves. x runs east and y south, from 0,0 in the north-west corner. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "common/number.h"

typedef struct {
    int16_t x, y;
} Point;

/* The corners are inclusive. */
typedef struct {
    int16_t left, top, right, bottom;
} Box;

/* A move is kept as its letter everywhere. */
enum { MOVE_STAY = '.', MOVE_NORTH = 'N', MOVE_EAST = 'E', MOVE_SOUTH = 'S', MOVE_WEST = 'W' };

/* The four steps clockwise from north, then staying. */
#define MOVE_LETTERS "NESW."

static inline bool move_is_valid(char move) {
    static const bool is_move[256] = {['.'] = 1, ['N'] = 1, ['E'] = 1, ['S'] = 1, ['W'] = 1};
    return is_move[(unsigned char)move];
}

/* The count must be positive. */
static inline bool moves_are_all_stays(const char *moves, int count) {
    return moves[0] == MOVE_STAY && memcmp(moves, moves + 1, (size_t)count - 1) == 0;
}

static inline Point point_at(int x, int y) {
    return (Point){(int16_t)x, (int16_t)y};
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

/* Manhattan distance: the fewest moves from one to the other. */
static inline int point_distance(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline bool point_on_board(Point point, int size) {
    return ((unsigned)point.x < (unsigned)size) & ((unsigned)point.y < (unsigned)size);
}

/* One step, whether or not it leaves the board. */
static inline Point point_step(Point from, char move) {
    static const Point steps[256] = {
        ['N'] = {0, -1}, ['E'] = {1, 0}, ['S'] = {0, 1}, ['W'] = {-1, 0}};
    Point step = steps[(unsigned char)move];
    return point_at(from.x + step.x, from.y + step.y);
}

/* Where the move leaves a robot: in place, if it would go off the board. */
static inline Point point_move(Point from, char move, int size) {
    Point to = point_step(from, move);
    return point_on_board(to, size) ? to : from;
}

static inline bool box_contains(Box box, Point point) {
    return point.x >= box.left && point.x <= box.right && point.y >= box.top &&
           point.y <= box.bottom;
}

static inline bool box_has_on_outline(Box box, Point point) {
    return box_contains(box, point) && (point.x == box.left || point.x == box.right ||
                                        point.y == box.top || point.y == box.bottom);
}

/* The cells strictly inside the outline. */
static inline int box_inner_area(Box box) {
    return (box.right - box.left - 1) * (box.bottom - box.top - 1);
}

/* The cells on the outline. */
static inline int box_perimeter(Box box) {
    return 2 * (box.right - box.left + box.bottom - box.top);
}

/* Places run clockwise from the north-west corner, and may be up to one lap out of range. */
static inline Point box_outline_cell(Box box, int place) {
    int across = box.right - box.left;
    int half = across + box.bottom - box.top;
    if (place < 0) {
        place += 2 * half;
    } else if (place >= 2 * half) {
        place -= 2 * half;
    }
    if (place < half) {
        return point_at(box.left + min_int(place, across), box.top + max_int(place - across, 0));
    }
    place -= half;
    return point_at(box.right - min_int(place, across), box.bottom - max_int(place - across, 0));
}

/* The smallest box that holds both. */
static inline Box box_widen(Box box, Point point) {
    return (Box){min_int(box.left, point.x), min_int(box.top, point.y), max_int(box.right, point.x),
                 max_int(box.bottom, point.y)};
}

/* The box with these opposite corners. */
static inline Box box_spanning(Point a, Point b) {
    return box_widen((Box){a.x, a.y, a.x, a.y}, b);
}
