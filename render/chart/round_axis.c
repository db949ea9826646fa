#include "render/chart/round_axis.h"

#include <math.h>

#include "common/number.h"
#include "render/draw/ticks.h"

/* An ending is squeezed if it is longer than this share of the rounds before it. */
static const double MAX_PLAIN_ENDING = 0.4;
static const double ROOM_AFTER_ACTION = 0.06;
static const double TAIL_SHARE = 0.08; /* of the axis */

/* In ems. */
static const double TICK_LENGTH = 0.3;
static const double TICK_SPACING = 3.2;
static const double BREAK_GAP = 0.3;

enum { MIN_ROUNDS_BEFORE_TAIL = 10, MAX_TICKS = 10 };

bool round_span_check(RoundSpan asked, const Match *match, Error *err) {
    return asked.first == NO_ROUND || match_check_round(match, asked.last, err);
}

RoundSpan round_span_resolve(RoundSpan asked, const Match *match, int action_end) {
    if (asked.first == NO_ROUND) {
        return (RoundSpan){0, match->rounds, action_end};
    }
    /* One round alone is shown as the step from the round before. */
    return (RoundSpan){clamp_int(asked.last - 1, 0, asked.first), asked.last, asked.last};
}

RoundAxis round_axis_make(const Page *page, RoundSpan span, double left, double right) {
    RoundAxis axis = {page, span.first, span.last, span.last, left, right, right, 1};
    double widest = label_number_width(page, span.last, FONT_SMALL);
    int action = max_int(MIN_ROUNDS_BEFORE_TAIL,
                         (int)ceil((span.action_end - span.first) * (1 + ROOM_AFTER_ACTION)));
    if (span.action_end < span.last && span.last - span.first > action * (1 + MAX_PLAIN_ENDING)) {
        axis.tail_round = span.first + action;
        axis.tail_left = page_snap(page, right - fmax(TAIL_SHARE * (right - left), 1.5 * page->em));
    }
    double spacing = fmax(TICK_SPACING * page->em, widest + page->em);
    double ticks = fmin(MAX_TICKS, (axis.tail_left - left) / spacing);
    axis.step = ticks_step((axis.tail_round - axis.first) / ticks);
    return axis;
}

static bool has_tail(const RoundAxis *axis) {
    return axis->tail_round < axis->last;
}

double round_axis_x(const RoundAxis *axis, double round) {
    if (round <= axis->first) {
        return axis->left;
    }
    if (round >= axis->last) {
        return axis->right;
    }
    if (round <= axis->tail_round) {
        double share = (round - axis->first) / (axis->tail_round - axis->first);
        return axis->left + share * (axis->tail_left - axis->left);
    }
    double share = (round - axis->tail_round) / (axis->last - axis->tail_round);
    return axis->tail_left + share * (axis->right - axis->tail_left);
}

Area round_axis_bar(const RoundAxis *axis, int first_round, int last_round, double y,
                    double height) {
    const Page *page = axis->page;
    double right = page_snap(page, round_axis_x(axis, last_round));
    double left = page_snap(page, round_axis_x(axis, first_round - 1));
    left = fmin(left, right - page_hairline(page));
    return (Area){left, y, right - left, height};
}

double round_axis_height(const Page *page) {
    return 0.55 * page->em + label_line_height(page, FONT_SMALL) +
           label_line_height(page, FONT_BODY);
}

/* Labels the tick unless that would pass `limit`. Returns where its label begins. */
static double paint_tick(const RoundAxis *axis, Canvas *canvas, int round, double y, double limit) {
    const Page *page = axis->page;
    LabelStyle style = label_axis_style(page, ALIGN_LEFT);
    double x = round_axis_x(axis, round);
    double width = label_number_width(page, round, FONT_SMALL);
    double left = fmin(x - width / 2, page->width - page_margin(page) / 2 - width);
    canvas_rule_down(canvas, x, y, y + TICK_LENGTH * page->em, style.color);
    if (left >= 0 && left + width <= limit) {
        double middle = y + 0.4 * page->em + label_line_height(page, FONT_SMALL) / 2;
        label_paint_number(canvas, round, (Spot){left, middle}, style);
    }
    return left;
}

static void paint_break_mark(const RoundAxis *axis, Canvas *canvas, double y) {
    const Page *page = axis->page;
    double gap = BREAK_GAP * page->em;
    canvas_fill(canvas, area_around((Spot){axis->tail_left, y}, gap, gap), page->theme->background);
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(canvas->cr, axis->tail_left + (side - 1) * gap / 2, y + gap);
        cairo_line_to(canvas->cr, axis->tail_left + (side + 1) * gap / 2, y - gap);
    }
    canvas_pen(canvas, page->theme->muted, 1.2 * page_hairline(page), NULL);
    cairo_stroke(canvas->cr);
}

void round_axis_paint(const RoundAxis *axis, Canvas *canvas, double y) {
    const Page *page = axis->page;
    canvas_rule_across(canvas, axis->left, axis->right, y, page->theme->muted);
    double limit = page->width;
    int last_tick = axis->last;
    if (has_tail(axis)) {
        limit = paint_tick(axis, canvas, axis->last, y, limit) - 0.5 * page->em;
        last_tick = axis->tail_round - 1;
        paint_break_mark(axis, canvas, y);
    }
    for (int tick = ticks_first(axis->first, axis->step); tick <= last_tick; tick += axis->step) {
        paint_tick(axis, canvas, tick, y, limit);
    }
    Spot title = {(axis->left + axis->right) / 2,
                  y + round_axis_height(page) - label_line_height(page, FONT_BODY) / 2};
    label_paint(canvas, "Round", title,
                (LabelStyle){.color = page->theme->ink, .alignment = ALIGN_CENTER});
}

void round_axis_paint_grid(const RoundAxis *axis, Canvas *canvas, double top, double bottom) {
    int last_tick = axis->tail_round - has_tail(axis);
    for (int tick = ticks_first(axis->first, axis->step); tick <= last_tick; tick += axis->step) {
        canvas_rule_down(canvas, round_axis_x(axis, tick), top, bottom, axis->page->theme->rule);
    }
}

void round_axis_paint_break(const RoundAxis *axis, Canvas *canvas, double top, double bottom) {
    if (has_tail(axis)) {
        double gap = BREAK_GAP * axis->page->em;
        canvas_fill(canvas, (Area){axis->tail_left - gap / 2, top, gap, bottom - top},
                    axis->page->theme->background);
    }
}
