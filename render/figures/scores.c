#include "render/figures/scores.h"

#include <math.h>
#include <stdio.h>

#include "common/number.h"
#include "render/draw/marker.h"
#include "render/draw/ticks.h"

/* The action ends with the last point. If that comes this many times as late as the bulk of the
 * points, it ends once the bulk is scored and the lead is settled. */
static const double STRAGGLER_DELAY = 2;
static const double ACTION_SHARE = 0.98;
static const double EPISODE_DELAY = 1.3;

/* Of the page's width. Longer names go in the legend, if there may be one. */
static const double MAX_LABEL_SHARE = 0.22;
static const double MAX_LABEL_SHARE_FOR_TWO = 0.3;
static const double MAX_LABEL_SHARE_WITHOUT_LEGEND = 0.36;

static const double PLOT_ASPECT = 0.4;   /* its height, to the page's width */
static const double CHANCES_SHARE = 0.4; /* the height of their panel, to the plot's */

/* In ems. */
static const double MIN_CHANCES_HEIGHT = 2.6;
static const double MIN_PLOT_HEIGHT = 4.5;
static const double MIN_USUAL_PLOT_HEIGHT = 11;
static const double TICK_SPACING = 2.2;
static const double LINE_THICKNESS = 0.14;
static const double CROSS_REACH = 0.33;
static const double RING_RADIUS = 0.36;

enum { MAX_TICKS = 8, MAX_LANES = 14, EPISODE_GRACE = 10 /* rounds */ };

Spot scores_layout_spot(const ScoresLayout *layout, int round, int score) {
    return (Spot){round_axis_x(&layout->axis, round),
                  area_bottom(layout->plot) - layout->plot.height * score / layout->top_score};
}

static void paint_score_axis(const ScoresLayout *layout, Canvas *canvas) {
    const Page *page = canvas->page;
    Area plot = layout->plot;
    LabelStyle style = label_axis_style(page, ALIGN_RIGHT);
    for (int score = 0; score <= layout->top_score; score += layout->score_step) {
        double y = scores_layout_spot(layout, 0, score).y;
        canvas_rule_across(canvas, plot.x, area_right(plot), y, page->theme->rule);
        label_paint_number(canvas, score, (Spot){plot.x - 0.45 * page->em, y}, style);
    }
    Spot title = {page_margin(page) + label_line_height(page, FONT_BODY) / 2, area_center(plot).y};
    label_paint(
        canvas, "Score", title,
        (LabelStyle){.color = page->theme->ink, .alignment = ALIGN_CENTER, .is_upright = true});
}

/* Steps too small to see are merged with the next, which bounds the size of a vector file. */
static void paint_line(const ScoresLayout *layout, int seat, Canvas *canvas) {
    const RoundAxis *axis = &layout->axis;
    const ScoreChanges *changes = &layout->match->score_changes;
    double min_step = page_hairline(canvas->page) / 2;
    Spot pen =
        scores_layout_spot(layout, axis->first, score_after(layout->match, seat, axis->first));
    Spot wanted = pen;
    cairo_move_to(canvas->cr, pen.x, pen.y);
    for (size_t i = 0; i < changes->count && changes->items[i].round <= axis->last; i++) {
        const ScoreChange *change = &changes->items[i];
        if (change->seat != seat || change->round <= axis->first) {
            continue;
        }
        wanted = scores_layout_spot(layout, change->round, change->score);
        if (pen.y - wanted.y >= min_step) {
            cairo_line_to(canvas->cr, wanted.x, pen.y);
            cairo_line_to(canvas->cr, wanted.x, wanted.y);
            pen = wanted;
        }
    }
    cairo_line_to(canvas->cr, axis->right, wanted.y);
    const SeatStyle *style = &layout->styles[seat];
    canvas_pen(canvas, style->color, LINE_THICKNESS * canvas->page->em, &style->dash);
    cairo_stroke(canvas->cr);
}

static void paint_cross(const Canvas *canvas, Spot at) {
    double reach = CROSS_REACH * canvas->page->em;
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(canvas->cr, at.x - reach, at.y - side * reach);
        cairo_line_to(canvas->cr, at.x + reach, at.y + side * reach);
    }
    canvas_stroke_edged(canvas, canvas->page->theme->ink, LINE_THICKNESS * canvas->page->em, NULL);
}

static bool shows_fault(const ScoresLayout *layout, int seat) {
    const Seat *player = &layout->match->seats[seat];
    return player->fault && player->fault_round >= layout->axis.first &&
           player->fault_round <= layout->axis.last;
}

static void paint_faults(const ScoresLayout *layout, Canvas *canvas) {
    for (int seat = 0; seat < layout->match->settings.seats; seat++) {
        int round = layout->match->seats[seat].fault_round;
        if (shows_fault(layout, seat)) {
            paint_cross(canvas,
                        scores_layout_spot(layout, round, score_after(layout->match, seat, round)));
        }
    }
}

static void paint_ring(const Canvas *canvas, Spot at) {
    const Page *page = canvas->page;
    cairo_arc(canvas->cr, at.x, at.y, RING_RADIUS * page->em, 0, 2 * M_PI);
    canvas_pen(canvas, page->theme->ink, 0.09 * page->em, NULL);
    cairo_stroke(canvas->cr);
}

static bool is_shown(const ScoresLayout *layout, const LeadChange *change) {
    return change->previous_seat != NO_SEAT && change->round > layout->axis.first &&
           change->round <= layout->axis.last;
}

/* Of rings that would overlap, the latest is drawn. */
static void paint_lead_changes(const ScoresLayout *layout, Canvas *canvas) {
    Spot later = {INFINITY, 0};
    for (size_t i = layout->lead_changes.count; i-- > 0;) {
        const LeadChange *change = &layout->lead_changes.items[i];
        Spot at = scores_layout_spot(layout, change->round, change->score);
        if (is_shown(layout, change) &&
            hypot(at.x - later.x, at.y - later.y) > 1.5 * RING_RADIUS * canvas->page->em) {
            paint_ring(canvas, at);
            later = at;
        }
    }
}

static void paint(const void *data, Canvas *canvas) {
    const ScoresLayout *layout = data;
    int seats = layout->match->settings.seats;
    round_axis_paint_grid(&layout->axis, canvas, layout->plot.y, layout->axis_y);
    paint_score_axis(layout, canvas);
    for (int seat = 0; seat < seats; seat++) {
        paint_line(layout, seat, canvas);
    }
    lanes_paint(&layout->lanes, &layout->axis, layout->styles, canvas);
    round_axis_paint_break(&layout->axis, canvas, layout->plot.y - 0.2 * canvas->page->em,
                           layout->axis_y);
    if (layout->chances.experiments) {
        chances_panel_paint(&layout->chances, &layout->axis, canvas);
    }
    round_axis_paint(&layout->axis, canvas, layout->axis_y);
    paint_faults(layout, canvas);
    paint_lead_changes(layout, canvas);
    line_labels_paint(&layout->labels, layout->styles, layout->axis.right, canvas);
    legend_paint(&layout->seats, canvas, NULL);
    legend_paint(&layout->key, canvas, NULL);
}

static void paint_line_symbol(Canvas *canvas, Area area, const void *data, int seat) {
    (void)seat;
    const SeatStyle *style = data;
    Spot center = area_center(area);
    cairo_move_to(canvas->cr, area.x, center.y);
    cairo_line_to(canvas->cr, area_right(area), center.y);
    canvas_pen(canvas, style->color, LINE_THICKNESS * canvas->page->em, &style->dash);
    cairo_stroke(canvas->cr);
    marker_paint_point(canvas, style, center, 0.28 * canvas->page->em);
}

static void paint_ring_symbol(Canvas *canvas, Area area, const void *data, int variant) {
    (void)data;
    (void)variant;
    paint_ring(canvas, area_center(area));
}

static void paint_cross_symbol(Canvas *canvas, Area area, const void *data, int variant) {
    (void)data;
    (void)variant;
    paint_cross(canvas, area_center(area));
}

static void paint_lane_symbol(Canvas *canvas, Area area, const void *data, int steps) {
    (void)data;
    const Theme *theme = canvas->page->theme;
    canvas_fill(canvas, area, theme->blank);
    for (int step = 0; step < steps; step++) {
        double height = area.height * (step + 1) / steps;
        double left = area.x + area.width * step / steps;
        canvas_fill(canvas,
                    (Area){left, area_bottom(area) - height, area_right(area) - left, height},
                    theme->muted);
    }
}

int scores_action_end(const Match *match, const LeadChanges *leads) {
    int total = 0;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        total += match->seats[seat].score;
    }
    if (total == 0 || match->score_changes.count == 0) {
        return match->rounds;
    }
    ScoreWalk walk = {.match = match};
    for (int scored = 0; scored < ACTION_SHARE * total && score_walk_next(&walk);) {
        scored = 0;
        for (int seat = 0; seat < match->settings.seats; seat++) {
            scored += walk.scores[seat];
        }
    }
    int last_score = score_last_round(match);
    if (last_score <= STRAGGLER_DELAY * walk.round) {
        return last_score;
    }
    return max_int(walk.round, leads->count ? leads->items[leads->count - 1].round : 0);
}

/* Behaviour that changes soon after the last point is part of the story too. */
static int extend_to_episodes(int action_end, const Episodes *episodes) {
    int extended = action_end;
    for (size_t i = 0; i < episodes->count; i++) {
        int round = episodes->items[i].first_round;
        if (episodes->items[i].kind != EPISODE_LOOP &&
            round <= EPISODE_DELAY * action_end + EPISODE_GRACE) {
            extended = max_int(extended, round);
        }
    }
    return extended;
}

static void arrange_plot(ScoresLayout *layout, double height) {
    const Page *page = layout->figure.page;
    double em = page->em;
    double line = label_line_height(page, FONT_BODY);
    LineLabels *labels = &layout->labels;
    int highest = max_int(1, labels->items[0].score);
    layout->score_step = ticks_step(highest / fmin(MAX_TICKS, height / (TICK_SPACING * em)));
    int next_tick = ticks_first(highest, layout->score_step);
    layout->top_score = next_tick - highest <= layout->score_step / 2 ? next_tick : highest;

    double numbers = line + 0.8 * em + label_number_width(page, layout->top_score, FONT_SMALL);
    double left = page_snap(
        page, page_margin(page) +
                  fmax(numbers, layout->chances.experiments ? chances_panel_label_width(page) : 0));
    double right =
        page_snap(page, page->width - page_margin(page) -
                            fmax(labels->size.width, lanes_label_width(&layout->lanes, page)));
    layout->plot = (Area){left, page_snap(page, page_top(page) + line / 2), right - left,
                          page_snap(page, height)};
    layout->axis = round_axis_make(page, layout->span, left, right);
    for (int i = 0; i < layout->match->settings.seats; i++) {
        labels->items[i].line_y = scores_layout_spot(layout, 0, labels->items[i].score).y;
    }
    line_labels_arrange(labels, layout->plot.y - line / 2, area_bottom(layout->plot) + 0.3 * em);
}

static void make_key(ScoresLayout *layout) {
    Legend *key = &layout->key;
    *key = (Legend){.font = FONT_SMALL, .symbol_ems = 1};
    for (size_t i = 0; i < layout->lead_changes.count && key->count == 0; i++) {
        if (is_shown(layout, &layout->lead_changes.items[i])) {
            legend_add(key, "lead change", paint_ring_symbol, NULL, 0);
        }
    }
    for (int seat = 0; seat < layout->match->settings.seats; seat++) {
        if (shows_fault(layout, seat)) {
            char text[MAX_NAME_BYTES];
            snprintf(text, sizeof text, "seat %c faulted in round %d", seat_letter(seat),
                     layout->match->seats[seat].fault_round);
            legend_add(key, text, paint_cross_symbol, NULL, 0);
        }
    }
    if (layout->chances.experiments) {
        chances_panel_add_key(&layout->chances, &layout->axis, key);
    }
    const Lanes *lanes = &layout->lanes;
    if (lanes->count > 0) {
        const int steps = 3;
        char text[MAX_NAME_BYTES] = "share of the seat\u2019s robots";
        if (lanes->dropped > 0) {
            snprintf(text, sizeof text,
                     "share of the seat\u2019s robots, in the fullest %d of %d lanes", lanes->count,
                     lanes->count + lanes->dropped);
        }
        legend_add(key, text, paint_lane_symbol, NULL, steps);
    } else if (lanes->dropped > 0) {
        legend_add(key, "no room for lanes", paint_lane_symbol, NULL, 0);
    }
}

static double arrange(void *data, double plot_height) {
    ScoresLayout *layout = data;
    const Page *page = layout->figure.page;
    arrange_plot(layout, plot_height);
    double y = area_bottom(layout->plot) + 0.3 * page->em;
    if (layout->chances.experiments) {
        double height = fmax(MIN_CHANCES_HEIGHT * page->em, CHANCES_SHARE * plot_height);
        y = chances_panel_arrange(&layout->chances, &layout->axis, y, height);
    }
    layout->axis_y = lanes_arrange(&layout->lanes, page, y) + 0.35 * page->em;

    layout->seats = (Legend){.font = FONT_BODY, .symbol_ems = 2.2};
    if (!layout->labels.has_names) {
        legend_add_seats(&layout->seats, layout->match, layout->styles, paint_line_symbol);
    }
    make_key(layout);
    Spot corner = {layout->seats.count ? page_margin(page) : layout->plot.x,
                   layout->axis_y + round_axis_height(page)};
    corner.y = legend_arrange_beneath(&layout->seats, page, corner);
    return legend_arrange_beneath(&layout->key, page, corner);
}

/* The scores matter most, so lanes give way until the plot has its share of a given height. */
static void fit_height(ScoresLayout *layout) {
    const Page *page = layout->figure.page;
    const double min_plot_share = 0.3;
    double least = fmax(MIN_PLOT_HEIGHT * page->em, layout->labels.size.height - 0.8 * page->em);
    double usual = fmax(PLOT_ASPECT * page->width, fmax(MIN_USUAL_PLOT_HEIGHT * page->em, least));
    double wanted = fmax(least, min_plot_share * page->height);
    while (layout->lanes.count > MAX_LANES ||
           (layout->lanes.count > 0 && page->height > 0 &&
            arrange(layout, wanted) + page_margin(page) > page->height)) {
        lanes_drop_emptiest(&layout->lanes);
    }
    layout->figure.bottom =
        page_fit_height(page, arrange, layout, (SizeRange){least, usual, INFINITY});
}

bool scores_layout_init(ScoresLayout *layout, const Page *page, const Match *match,
                        const Episodes *episodes, const Experiments *experiments, RoundSpan span,
                        Error *err) {
    *layout = (ScoresLayout){.figure = {page, 0, paint, layout}, .match = match};
    if (!lead_changes_find(match, &layout->lead_changes, err)) {
        return false;
    }
    int action_end = scores_action_end(match, &layout->lead_changes);
    if (experiments) {
        layout->chances =
            (ChancesPanel){.experiments = experiments, .style = &layout->styles[experiments->seat]};
        action_end = max_int(action_end, experiments->last_chance);
    }
    layout->span = round_span_resolve(span, match, extend_to_episodes(action_end, episodes));
    page_seat_styles(page, match, layout->styles);
    lanes_find(&layout->lanes, match, episodes, layout->span);
    double share = page->is_legend_hidden       ? MAX_LABEL_SHARE_WITHOUT_LEGEND
                   : match->settings.seats <= 2 ? MAX_LABEL_SHARE_FOR_TWO
                                                : MAX_LABEL_SHARE;
    line_labels_init(&layout->labels, page, match, layout->span.last, share * page->width);
    fit_height(layout);
    return true;
}

void scores_layout_destroy(ScoresLayout *layout) {
    ARRAY_DESTROY(&layout->lead_changes);
}
