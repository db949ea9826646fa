#include "render/chart/chances_panel.h"

#include <stdio.h>

#include "common/statistics.h"
#include "render/draw/marker.h"

/* In ems. */
static const double GAP = 0.5;
static const double LINE_THICKNESS = 0.12;
static const double POINT_RADIUS = 0.19;
static const double INTERVAL_WIDTH = 0.3;

static const double INTERVAL_SHADE = 0.3; /* the share of the seat's colour */
static const Dash LAST_CHANCE_DASH = {2, {3, 2}};

enum { CAPTION_SIZE = 128 };

static void spell_caption(const ChancesPanel *panel, char text[CAPTION_SIZE]) {
    snprintf(text, CAPTION_SIZE, "How often %s beats %c, taking over from %c",
             stand_in_definition(STAND_IN_MASON), seat_letter(panel->experiments->rival),
             seat_letter(panel->experiments->seat));
}

static LabelStyle caption_style(const ChancesPanel *panel, const Page *page) {
    return (LabelStyle){FONT_SMALL, page->theme->ink,
                        .wrap_width = page->width - page_margin(page) - panel->caption_corner.x};
}

double chances_panel_label_width(const Page *page) {
    return label_width(page, "100%", FONT_SMALL) + GAP * page->em;
}

double chances_panel_arrange(ChancesPanel *panel, const RoundAxis *axis, double top,
                             double height) {
    const Page *page = axis->page;
    char caption[CAPTION_SIZE];
    spell_caption(panel, caption);
    panel->caption_corner = (Spot){axis->left, top + GAP * page->em};
    double y = label_block_bottom(page, caption, panel->caption_corner, caption_style(panel, page));
    panel->plot = page_snap_area(
        page, (Area){axis->left, y + GAP * page->em, axis->right - axis->left, height});
    return area_bottom(panel->plot) + GAP * page->em;
}

Spot chances_panel_spot(const ChancesPanel *panel, const RoundAxis *axis, int round, double share) {
    return (Spot){round_axis_x(axis, round), area_bottom(panel->plot) - share * panel->plot.height};
}

static bool is_on_axis(const RoundAxis *axis, int round) {
    return round >= axis->first && round <= axis->last;
}

static void paint_scale(const ChancesPanel *panel, const RoundAxis *axis, Canvas *canvas) {
    static const char *const labels[] = {"0", "50%", "100%"};
    const Page *page = canvas->page;
    for (int i = 0; i < COUNT_OF(labels); i++) {
        double y = chances_panel_spot(panel, axis, axis->first, i / 2.0).y;
        canvas_rule_across(canvas, axis->left, axis->right, y, page->theme->rule);
        label_paint(canvas, labels[i], (Spot){axis->left - GAP * page->em, y},
                    label_axis_style(page, ALIGN_RIGHT));
    }
}

static void paint_interval_bar(const Canvas *canvas, const SeatStyle *style, double x, double top,
                               double bottom) {
    const Page *page = canvas->page;
    double width = INTERVAL_WIDTH * page->em;
    canvas_fill(canvas, (Area){x - width / 2, top, width, bottom - top},
                color_mix(page->theme->background, style->color, INTERVAL_SHADE));
}

static void paint_last_chance(const Canvas *canvas, double x, double top, double bottom) {
    cairo_move_to(canvas->cr, x, top);
    cairo_line_to(canvas->cr, x, bottom);
    canvas_pen(canvas, canvas->page->theme->ink, page_hairline(canvas->page), &LAST_CHANCE_DASH);
    cairo_stroke(canvas->cr);
}

typedef enum { PART_INTERVAL, PART_LINE, PART_POINT } CurvePart;

static void paint_curve(const ChancesPanel *panel, const RoundAxis *axis, CurvePart part,
                        Canvas *canvas) {
    const Chances *chances = &panel->experiments->chances;
    for (size_t i = 0; i < chances->count; i++) {
        const Chance *chance = &chances->items[i];
        if (chance->stand_in != STAND_IN_MASON || !is_on_axis(axis, chance->round)) {
            continue;
        }
        Estimate wins = share_estimate((double)chance->wins / chance->playouts, chance->playouts);
        Spot at = chances_panel_spot(panel, axis, chance->round, wins.mean);
        /* Where no seed makes a difference, the share is exact. */
        if (part == PART_INTERVAL && !experiments_ignore_seeds(panel->experiments, chance)) {
            paint_interval_bar(canvas, panel->style, at.x,
                               chances_panel_spot(panel, axis, chance->round, wins.high).y,
                               chances_panel_spot(panel, axis, chance->round, wins.low).y);
        } else if (part == PART_LINE) {
            cairo_line_to(canvas->cr, at.x, at.y);
        } else if (part == PART_POINT) {
            marker_paint_point(canvas, panel->style, at, POINT_RADIUS * canvas->page->em);
        }
    }
}

void chances_panel_paint(const ChancesPanel *panel, const RoundAxis *axis, Canvas *canvas) {
    const Page *page = canvas->page;
    char caption[CAPTION_SIZE];
    spell_caption(panel, caption);
    LabelStyle style = caption_style(panel, page);
    style.has_halo = true;
    label_paint_block(canvas, caption, panel->caption_corner, style);
    paint_scale(panel, axis, canvas);
    paint_curve(panel, axis, PART_INTERVAL, canvas);
    int last_chance = panel->experiments->last_chance;
    if (is_on_axis(axis, last_chance)) {
        paint_last_chance(canvas, round_axis_x(axis, last_chance), panel->plot.y,
                          area_bottom(panel->plot));
    }
    paint_curve(panel, axis, PART_LINE, canvas);
    canvas_pen(canvas, panel->style->color, LINE_THICKNESS * page->em, NULL);
    cairo_stroke(canvas->cr);
    paint_curve(panel, axis, PART_POINT, canvas);
    round_axis_paint_break(axis, canvas, panel->plot.y - GAP * page->em,
                           area_bottom(panel->plot) + GAP * page->em);
}

static void paint_interval_symbol(Canvas *canvas, Area area, const void *style, int variant) {
    (void)variant;
    paint_interval_bar(canvas, style, area_center(area).x, area.y, area_bottom(area));
    marker_paint_point(canvas, style, area_center(area), POINT_RADIUS * canvas->page->em);
}

static void paint_last_chance_symbol(Canvas *canvas, Area area, const void *data, int variant) {
    (void)data;
    (void)variant;
    paint_last_chance(canvas, area_center(area).x, area.y, area_bottom(area));
}

void chances_panel_add_key(const ChancesPanel *panel, const RoundAxis *axis, Legend *key) {
    legend_add(key, "wins, with 95% interval", paint_interval_symbol, panel->style, 0);
    if (is_on_axis(axis, panel->experiments->last_chance)) {
        char text[CAPTION_SIZE];
        snprintf(text, sizeof text, "last chance: round %d", panel->experiments->last_chance);
        legend_add(key, text, paint_last_chance_symbol, NULL, 0);
    }
}
