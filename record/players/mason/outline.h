/* What planning asks of a rectangle's outline, beyond schema/match/grid.h. */
#pragma once

#include "common/number.h"
#include "schema/match/grid.h"

static inline bool outline_has_inside(Box box) {
    return box.right - box.left >= 2 && box.bottom - box.top >= 2;
}

/* The fewest steps to the outline, from inside or outside. */
static inline int outline_distance(Box box, Point from) {
    int beyond_x = max_int(box.left - from.x, from.x - box.right);
    int beyond_y = max_int(box.top - from.y, from.y - box.bottom);
    return abs(max_int(beyond_x, beyond_y)) + max_int(min_int(beyond_x, beyond_y), 0);
}

/* True if filling one would cover any of the other. Sharing a side is no overlap. */
static inline bool outlines_overlap(Box a, Box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
