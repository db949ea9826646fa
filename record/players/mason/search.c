#include "record/players/mason/search.h"

enum { CHANGES_FOR_EACH_EFFORT = 6 };
enum { TRIES_FOR_AN_OPEN_CELL = 4, MAX_RADIUS_AROUND_A_CELL = 4 };
/* A side moves by up to this part of the outline's length. */
enum { LARGE_CHANGE = 2, SMALL_CHANGE = 8 };

static bool is_broken(const Planner *planner, int left, int top, int right, int bottom) {
    return filled_counts_filled(&planner->filled, (Box){left, top, right, bottom}) > 0;
}

/* Moves each side that a filled cell breaks: outwards if `way` is 1, and inwards if it is -1.
 * The board's edge is never filled, so a side cannot be pushed off it. */
static Box fit(const Planner *planner, Box box, int way) {
    int last = planner->game->settings.size - 1;
    box = (Box){max_int(box.left, 0), max_int(box.top, 0), min_int(box.right, last),
                min_int(box.bottom, last)};
    while (outline_has_inside(box) && !filled_counts_can_close(&planner->filled, box)) {
        int west = is_broken(planner, box.left, box.top + 1, box.left, box.bottom - 1);
        int east = is_broken(planner, box.right, box.top + 1, box.right, box.bottom - 1);
        int north = is_broken(planner, box.left, box.top, box.right, box.top);
        int south = is_broken(planner, box.left, box.bottom, box.right, box.bottom);
        box = (Box){box.left - way * west, box.top - way * north, box.right + way * east,
                    box.bottom + way * south};
    }
    return box;
}

static int random_sign(Random *random) {
    return 2 * random_below(random, 2) - 1;
}

/* From 1 to `most`, and mostly small. */
static int random_length(Random *random, int most) {
    return 1 + random_below(random, 1 + random_below(random, most));
}

static int random_span(const Planner *planner) {
    return 1 + random_length(&planner->team->random, planner->game->settings.size / 2);
}

static Box from_corner(const Planner *planner) {
    Random *random = &planner->team->random;
    Point at = planner->hands.items[0].at;
    int span = random_span(planner);
    int x = at.x + span * random_sign(random);
    int y = at.y + span * random_sign(random);
    return fit(planner, box_between(at, point_at(x, y)), -1);
}

/* Shares a whole side with the box. */
static Box beside(const Planner *planner, Box box) {
    int span = random_span(planner);
    const Box neighbours[4] = {
        {box.left, box.top - span, box.right, box.top},
        {box.right, box.top, box.right + span, box.bottom},
        {box.left, box.bottom, box.right, box.bottom + span},
        {box.left - span, box.top, box.left, box.bottom},
    };
    return fit(planner, neighbours[random_below(&planner->team->random, 4)], -1);
}

/* Finds work among scraps, and far away. */
static Box around_a_cell(const Planner *planner) {
    Random *random = &planner->team->random;
    int size = planner->game->settings.size;
    Point at = planner->hands.items[0].at;
    for (int tries = 0; tries < TRIES_FOR_AN_OPEN_CELL; tries++) {
        int reach = random_length(random, size);
        int x = clamp_int(at.x - reach + random_below(random, 2 * reach + 1), 1, size - 2);
        int y = clamp_int(at.y - reach + random_below(random, 2 * reach + 1), 1, size - 2);
        if (!cell_is_filled(game_cell(planner->game, x, y))) {
            int radius = random_length(random, MAX_RADIUS_AROUND_A_CELL);
            return fit(planner, (Box){x - radius, y - radius, x + radius, y + radius}, 1);
        }
    }
    return (Box){0};
}

/* Around the first few hands. */
static Box around_hands(const Planner *planner, int count) {
    const Hand *hands = planner->hands.items;
    Box box = box_between(hands[0].at, hands[0].at);
    for (int hand = 1; hand < count; hand++) {
        box = box_widen(box, hands[hand].at);
    }
    return fit(planner, box, 1);
}

/* Moves one or two sides, all outwards or all inwards. */
static Box changed(const Planner *planner, Box box, int part) {
    Random *random = &planner->team->random;
    int16_t *sides[4] = {&box.left, &box.top, &box.right, &box.bottom};
    int way = random_sign(random);
    for (int changes = random_length(random, 2); changes > 0; changes--) {
        int side = random_below(random, 4);
        int steps = random_length(random, max_int(box_perimeter(box) / part, MIN_SIDE));
        *sides[side] += (side < 2 ? -way : way) * steps;
    }
    return fit(planner, box, way);
}

Plan search_plan(Planner *planner, Box last, int effort) {
    int edge = planner->team->settings.size - 1;
    Plan best = {0};
    planner_consider(planner, last, &best);
    planner_consider(planner, around_hands(planner, planner->hands.count), &best);
    for (int i = 0; i < effort; i++) {
        int count = 1 + random_below(&planner->team->random, planner->hands.count);
        planner_consider(planner, around_hands(planner, count), &best);
        planner_consider(planner, from_corner(planner), &best);
        planner_consider(planner, around_a_cell(planner), &best);
        if (outline_has_inside(last)) {
            planner_consider(planner, beside(planner, last), &best);
            planner_consider(planner, changed(planner, last, LARGE_CHANGE), &best);
        }
    }
    planner_consider(planner, (Box){0, 0, edge, edge}, &best);
    for (int i = 0; i < CHANGES_FOR_EACH_EFFORT * effort && best.yield > 0; i++) {
        planner_consider(planner, changed(planner, best.outline, SMALL_CHANGE), &best);
    }
    return best;
}
