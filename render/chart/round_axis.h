/* The axis of rounds under the score chart and the timeline. A long quiet ending is squeezed into
 * a narrow tail behind a break mark, so that it does not squash the action. */
#pragma once

#include "render/draw/label.h"

/* The rounds that a chart covers. */
typedef struct {
    int first, last;
    int action_end; /* little happens after it; `last` keeps the axis even throughout */
} RoundSpan;

typedef struct {
    const Page *page;
    int first, last;
    int tail_round; /* where the tail begins; `last` if there is none */
    double left, tail_left, right;
    int step; /* between ticks */
} RoundAxis;

/* Fails if the match lacks the rounds asked for. */
bool round_span_check(RoundSpan asked, const Match *match, Error *err);
/* The rounds asked for, or else the whole match with this end to its action. */
RoundSpan round_span_resolve(RoundSpan asked, const Match *match, int action_end);

RoundAxis round_axis_make(const Page *page, RoundSpan span, double left, double right);
/* A round beyond either end gives that end. */
double round_axis_x(const RoundAxis *axis, double round);
/* The stretch in which the moves of these rounds were made, and never too thin to see. */
Area round_axis_bar(const RoundAxis *axis, int first_round, int last_round, double y,
                    double height);

/* The room that round_axis_paint takes beneath its line. */
double round_axis_height(const Page *page);
void round_axis_paint(const RoundAxis *axis, Canvas *canvas, double y);
/* A faint line at each tick, from `top` to `bottom`. */
void round_axis_paint_grid(const RoundAxis *axis, Canvas *canvas, double top, double bottom);
/* Cuts a gap through what is already painted, where the tail begins. */
void round_axis_paint_break(const RoundAxis *axis, Canvas *canvas, double top, double bottom);
