/* Counts the filled cells of any box in constant time, from a summed-area table, and uses that to
 * find the rectangles worth tracing. */
#pragma once

#include "record/players/strategy.h"

enum { MIN_SIDE = 3 };

typedef struct {
    int *sums; /* sums[y * stride + x] counts the filled cells north and west of x,y */
    int stride;
    int filled_count; /* of the board that the sums describe */
} FilledCounts;

void filled_counts_init(FilledCounts *filled, Team *team);
/* Call before any question. It costs a pass over the board if cells have been filled since the
 * last call, and nothing otherwise. */
void filled_counts_update(FilledCounts *filled, const Game *game);

/* Outline included. The box must be on the board. */
static inline int filled_counts_filled(const FilledCounts *filled, Box box) {
    const int *above = filled->sums + box.top * filled->stride;
    const int *below = filled->sums + (box.bottom + 1) * filled->stride;
    return below[box.right + 1] - below[box.left] - above[box.right + 1] + above[box.left];
}

static inline Box box_between(Point a, Point b) {
    return (Box){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, a.x < b.x ? b.x : a.x,
                 a.y < b.y ? b.y : a.y};
}

static inline Box box_inside(Box outline) {
    return (Box){outline.left + 1, outline.top + 1, outline.right - 1, outline.bottom - 1};
}

/* The points that closing this outline would score: the unfilled cells inside it. */
static inline int filled_counts_worth(const FilledCounts *filled, Box outline) {
    return box_inner_area(outline) - filled_counts_filled(filled, box_inside(outline));
}

/* True if no filled cell breaks the outline. */
static inline bool filled_counts_can_close(const FilledCounts *filled, Box outline) {
    return filled_counts_filled(filled, outline) ==
           filled_counts_filled(filled, box_inside(outline));
}

/* Among the rectangles that can close, with a corner here and sides of at most `longest_side`
 * cells, finds the opposite corner of the one that is worth most. Returns its worth, or 0. */
int filled_counts_best_from(const FilledCounts *filled, const Game *game, Point corner,
                            int longest_side, Point *opposite);

/* True if any of the next `steps` cells this way is filled. Needs no counts. */
bool path_is_blocked(const Game *game, Point from, char heading, int steps);
