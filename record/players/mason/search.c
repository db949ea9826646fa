#include "record/players/mason/search.h"

#include <assert.h>
#include <string.h>

enum { CHANGES_FOR_EACH_EFFORT = 6 };
enum { TRIES_FOR_AN_OPEN_CELL = 4, MAX_RADIUS_AROUND_A_CELL = 4 };
/* A side moves by up to this part of the outline's length. */
enum { LARGE_CHANGE = 2, SMALL_CHANGE = 8 };

/* Whether a filled cell lies in this row, or this column, from `first` to `last`. */
static bool is_row_broken(const FilledCounts *filled, int y, int first, int last) {
    const int *above = filled->sums + y * filled->stride;
    const int *below = above + filled->stride;
    return below[last + 1] - below[first] != above[last + 1] - above[first];
}

static bool is_column_broken(const FilledCounts *filled, int x, int first, int last) {
    const int *above = filled->sums + first * filled->stride + x;
    const int *below = filled->sums + (last + 1) * filled->stride + x;
    return below[1] - below[0] != above[1] - above[0];
}

/* The smallest outline around the box that no filled cell breaks. The board's edge is never
 * filled, so there is one. */
static Box grow_clear(const FilledCounts *filled, int left, int top, int right, int bottom) {
    for (int width = -1; width != right - left;) {
        width = right - left;
        while (is_row_broken(filled, top, left, right)) {
            top--;
        }
        while (is_row_broken(filled, bottom, left, right)) {
            bottom++;
        }
        while (is_column_broken(filled, left, top, bottom)) {
            left--;
        }
        while (is_column_broken(filled, right, top, bottom)) {
            right++;
        }
    }
    return (Box){left, top, right, bottom};
}

/* Moves every broken side a step inwards until none is, or nothing is left inside. */
static Box shrink_clear(const FilledCounts *filled, int left, int top, int right, int bottom) {
    if (filled_counts_worth(filled, (Box){left, top, right, bottom}) == 0) {
        return (Box){0};
    }
    while (right - left >= MIN_SIDE - 1 && bottom - top >= MIN_SIDE - 1) {
        int west = is_column_broken(filled, left, top + 1, bottom - 1);
        int east = is_column_broken(filled, right, top + 1, bottom - 1);
        int north = is_row_broken(filled, top, left, right);
        int south = is_row_broken(filled, bottom, left, right);
        if (!(west | east | north | south)) {
            return (Box){left, top, right, bottom};
        }
        left += west;
        top += north;
        right -= east;
        bottom -= south;
    }
    return (Box){0};
}

/* Clears the box's sides of filled cells: outwards if `way` is 1, and inwards if it is -1. */
static Box fit(const Planner *planner, Box box, int way) {
    int last = planner->game->settings.size - 1;
    int left = max_int(box.left, 0);
    int top = max_int(box.top, 0);
    int right = min_int(box.right, last);
    int bottom = min_int(box.bottom, last);
    if (right - left < MIN_SIDE - 1 || bottom - top < MIN_SIDE - 1) {
        return (Box){0};
    }
    return way > 0 ? grow_clear(&planner->filled, left, top, right, bottom)
                   : shrink_clear(&planner->filled, left, top, right, bottom);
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

enum { TRIED_BITS = 6 };

/* The best plan so far, and some of the outlines that have failed to beat that very plan. */
typedef struct {
    Planner *planner;
    Plan best;
    uint64_t tried[1 << TRIED_BITS];
} Search;

/* The same few outlines come up again and again, and would fail in the same way. */
static void consider(Search *search, Box outline) {
    uint64_t key = 0;
    static_assert(sizeof key == sizeof outline, "a box is its own key");
    memcpy(&key, &outline, sizeof key);
    uint64_t *slot = &search->tried[key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - TRIED_BITS)];
    if (*slot == key) {
        return;
    }
    *slot = key;
    int yield = search->best.yield;
    planner_consider(search->planner, outline, &search->best);
    if (search->best.yield != yield) {
        memset(search->tried, 0, sizeof search->tried);
    }
}

Plan search_plan(Planner *planner, Box last, int effort) {
    int edge = planner->team->settings.size - 1;
    Search search = {.planner = planner};
    consider(&search, last);
    consider(&search, around_hands(planner, planner->hands.count));
    for (int i = 0; i < effort; i++) {
        int count = 1 + random_below(&planner->team->random, planner->hands.count);
        consider(&search, around_hands(planner, count));
        consider(&search, from_corner(planner));
        consider(&search, around_a_cell(planner));
        if (outline_has_inside(last)) {
            consider(&search, beside(planner, last));
            consider(&search, changed(planner, last, LARGE_CHANGE));
        }
    }
    consider(&search, (Box){0, 0, edge, edge});
    for (int i = 0; i < CHANGES_FOR_EACH_EFFORT * effort && search.best.yield > 0; i++) {
        consider(&search, changed(planner, search.best.outline, SMALL_CHANGE));
    }
    return search.best;
}
