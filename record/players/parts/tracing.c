#include "record/players/parts/tracing.h"

#include "record/players/parts/filled_counts.h"

Trace trace_begin(Point corner, Point opposite, Axis first) {
    Box inside = box_inside(box_between(corner, opposite));
    return (Trace){TRACE_APPROACH, corner, opposite, first, point_at(inside.left, inside.top)};
}

/* Filled is for good, so a whole lap looks at each inner cell only once. */
static bool has_unfilled_inside(Trace *trace, const Game *game) {
    Point *witness = &trace->witness;
    while (cell_is_filled(game_cell_at(game, *witness))) {
        Box inside = box_inside(box_between(trace->corner, trace->opposite));
        if (witness->x < inside.right) {
            witness->x++;
        } else if (witness->y < inside.bottom) {
            *witness = point_at(inside.left, witness->y + 1);
        } else {
            return false;
        }
    }
    return true;
}

char trace_step(Trace *trace, const Game *game, Point at) {
    if (trace->stage == TRACE_DONE || !has_unfilled_inside(trace, game) ||
        (trace->stage == TRACE_BACK && point_equal(at, trace->corner))) {
        trace->stage = TRACE_DONE;
        return MOVE_STAY;
    }
    if (trace->stage == TRACE_APPROACH && point_equal(at, trace->corner)) {
        trace->stage = TRACE_OUT;
    } else if (trace->stage == TRACE_OUT && point_equal(at, trace->opposite)) {
        trace->stage = TRACE_BACK;
    }
    Point goal = trace->stage == TRACE_OUT ? trace->opposite : trace->corner;
    return steer_axis_first(at, goal, trace->first);
}
