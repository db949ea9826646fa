/* Counts the filled cells of any box in constant time, from a summed-area table, and uses that to
 * find the rectangles worth tracing. */
#pragma once

#include "record/players/strategy.h"

enum { SHORTEST_SIDE = 3 };

typedef struct {
    int *sums; /* sums[y * stride + x] counts the filled cells north and west of x,y */
    int stride;
    int filled_count; /* of the board that the sums describe */
} Survey;

void survey_init(Survey *survey, Team *team);
/* Call before any question. It costs a pass over the board if cells have been filled since the
 * last call, and nothing otherwise. */
void survey_update(Survey *survey, const Game *game);

/* Outline included. The box must be on the board. */
static inline int survey_filled(const Survey *survey, Box box) {
    const int *above = survey->sums + box.top * survey->stride;
    const int *below = survey->sums + (box.bottom + 1) * survey->stride;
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
static inline int survey_worth(const Survey *survey, Box outline) {
    return box_inner_area(outline) - survey_filled(survey, box_inside(outline));
}

/* True if no filled cell breaks the outline. */
static inline bool survey_can_close(const Survey *survey, Box outline) {
    return survey_filled(survey, outline) == survey_filled(survey, box_inside(outline));
}

/* Among the rectangles that can close, with a corner here and sides of at most `longest_side`
 * cells, finds the opposite corner of the one that is worth most. Returns its worth, or 0. */
int survey_best_from(const Survey *survey, const Game *game, Point corner, int longest_side,
                     Point *opposite);

/* True if any of the next `steps` cells this way is filled. Needs no survey. */
bool path_is_blocked(const Game *game, Point from, char heading, int steps);
