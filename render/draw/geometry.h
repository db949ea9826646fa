/* Places and sizes on a page, in pixels. y runs down. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Spot;

typedef struct {
    double width, height;
} Extent;

typedef struct {
    double x, y, width, height;
} Area;

static inline double spot_distance(Spot a, Spot b) {
    return hypot(b.x - a.x, b.y - a.y);
}

/* The spot at this distance from `from`, on the line through `to`. The two must differ. */
static inline Spot spot_toward(Spot from, Spot to, double distance) {
    double share = distance / spot_distance(from, to);
    return (Spot){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

static inline double area_right(Area area) {
    return area.x + area.width;
}

static inline double area_bottom(Area area) {
    return area.y + area.height;
}

static inline Spot area_center(Area area) {
    return (Spot){area.x + area.width / 2, area.y + area.height / 2};
}

static inline Area area_around(Spot center, double width, double height) {
    return (Area){center.x - width / 2, center.y - height / 2, width, height};
}

/* Larger by `border` on every side; smaller if that is negative. */
static inline Area area_grown(Area area, double border) {
    return area_around(area_center(area), area.width + 2 * border, area.height + 2 * border);
}

/* Areas that only touch do not overlap. */
static inline bool area_overlaps(Area a, Area b) {
    return a.x < area_right(b) && b.x < area_right(a) && a.y < area_bottom(b) &&
           b.y < area_bottom(a);
}

static inline bool area_encloses(Area outer, Area inner) {
    return inner.x >= outer.x && area_right(inner) <= area_right(outer) && inner.y >= outer.y &&
           area_bottom(inner) <= area_bottom(outer);
}
