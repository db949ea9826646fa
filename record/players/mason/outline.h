/* A rectangle's outline as a ring of places, numbered clockwise from its north-west corner. */
#pragma once

#include "common/number.h"
#include "schema/grid.h"

static inline int outline_length(Box box) {
    return 2 * (box.right - box.left + box.bottom - box.top);
}

static inline bool outline_has_inside(Box box) {
    return box.right - box.left >= 2 && box.bottom - box.top >= 2;
}

/* The place may be up to one lap out of range, either way. */
static inline Point outline_cell(Box box, int place) {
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

/* The smallest box that holds both. */
static inline Box box_widen(Box box, Point point) {
    return (Box){min_int(box.left, point.x), min_int(box.top, point.y), max_int(box.right, point.x),
                 max_int(box.bottom, point.y)};
}
