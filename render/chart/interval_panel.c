#include "render/chart/interval_panel.h"

#include <stdarg.h>
#include <stdio.h>

/* In ems. */
static const double TEXT_GAP = 0.35;
static const double TITLE_GAP = 0.2;
static const double MIN_PLOT_WIDTH = 3.4;
static const double DOT_RADIUS = 0.27;
static const double BAR_THICKNESS = 0.7;
static const double INTERVAL_THICKNESS = 0.22;
static const double ERROR_BAR_THICKNESS = 0.09;

static const double PALE_SHARE = 0.55; /* of the colour, in an interval or a bar */

void interval_panel_set(IntervalPanel *panel, int row, Estimate estimate, const char *format, ...) {
    PanelValue *value = &panel->values[row];
    *value = (PanelValue){.estimate = estimate, .text = "\u2013"};
    if (!isnan(estimate.mean)) {
        va_list values;
        va_start(values, format);
        vsnprintf(value->text, sizeof value->text, format, values);
        va_end(values);
        axis_include(&panel->axis, estimate.mean);
        axis_include(&panel->axis, estimate.low);
        axis_include(&panel->axis, estimate.high);
    }
}

/* With its gap. */
static double text_width_of(const IntervalPanel *panel, const NameRows *rows, const Page *page) {
    double width = 0;
    for (int row = 0; row < rows->count; row++) {
        width = fmax(width, label_width(page, panel->values[row].text, FONT_SMALL));
    }
    return width + TEXT_GAP * page->em;
}

double interval_panel_min_width(const IntervalPanel *panel, const NameRows *rows,
                                const Page *page) {
    return MIN_PLOT_WIDTH * page->em + text_width_of(panel, rows, page);
}

double interval_panel_title_height(const IntervalPanel *panel, const Page *page, double width) {
    return label_measure(page, panel->title, FONT_STRONG, width).height + TITLE_GAP * page->em;
}

double interval_panel_lay_out(IntervalPanel *panel, const NameRows *rows, const Page *page,
                              Spot corner, double width) {
    panel->area = (Area){corner.x, corner.y, width, name_rows_height(rows)};
    double text_width = text_width_of(panel, rows, page);
    axis_lay_level(&panel->axis, page, corner.x, corner.x + width - text_width, text_width);
    return area_bottom(panel->area) + axis_level_depth(&panel->axis, page);
}

static void paint_span(const IntervalPanel *panel, Interval span, double y, double thickness,
                       Color color, const Canvas *canvas) {
    if (!isnan(span.low)) {
        double left = axis_position(&panel->axis, span.low);
        double right = axis_position(&panel->axis, span.high);
        thickness = fmax(page_hairline(canvas->page), thickness * canvas->page->em);
        canvas_fill(canvas, (Area){left, y - thickness / 2, right - left, thickness}, color);
    }
}

static void paint_value(const IntervalPanel *panel, const PanelValue *value, Color color, double y,
                        const Canvas *canvas) {
    const Page *page = canvas->page;
    Interval interval = {value->estimate.low, value->estimate.high};
    Color pale = color_mix(page->theme->background, color, PALE_SHARE);
    if (panel->has_bars) {
        paint_span(panel, (Interval){0, value->estimate.mean}, y, BAR_THICKNESS, pale, canvas);
        paint_span(panel, interval, y, ERROR_BAR_THICKNESS, page->theme->ink, canvas);
        return;
    }
    paint_span(panel, interval, y, INTERVAL_THICKNESS, pale, canvas);
    cairo_new_path(canvas->cr);
    cairo_arc(canvas->cr, axis_position(&panel->axis, value->estimate.mean), y,
              DOT_RADIUS * page->em, 0, 2 * M_PI);
    canvas_color(canvas, color);
    cairo_fill(canvas->cr);
}

void interval_panel_paint(const IntervalPanel *panel, const NameRows *rows, Canvas *canvas) {
    const Page *page = canvas->page;
    Area area = panel->area;
    label_paint_block(
        canvas, panel->title,
        (Spot){area.x, area.y - interval_panel_title_height(panel, page, area.width)},
        (LabelStyle){.font = FONT_STRONG, .color = page->theme->ink, .wrap_width = area.width});
    axis_paint_level(&panel->axis, canvas, area);
    for (int row = 0; row < rows->count; row++) {
        const PanelValue *value = &panel->values[row];
        double y = area_center(name_rows_slice(rows, area, row)).y;
        if (!isnan(value->estimate.mean)) {
            paint_value(panel, value, rows->colors[row], y, canvas);
        }
        label_paint(canvas, value->text, (Spot){area_right(area), y},
                    (LabelStyle){FONT_SMALL, page->theme->ink, .alignment = ALIGN_RIGHT});
    }
}
