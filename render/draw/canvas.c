#include "render/draw/canvas.h"

#include <math.h>

void canvas_init(Canvas *canvas, const Page *page, cairo_surface_t *surface) {
    *canvas = (Canvas){.cr = cairo_create(surface), .page = page};
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
}

void canvas_destroy(Canvas *canvas) {
    for (size_t i = 0; i < canvas->labels.count; i++) {
        free(canvas->labels.items[i].text);
    }
    ARRAY_DESTROY(&canvas->labels);
    cairo_destroy(canvas->cr);
    canvas->cr = NULL;
}

bool canvas_check(const Canvas *canvas, Error *err) {
    if (canvas->is_out_of_memory) {
        return FAIL_MEMORY(err);
    }
    cairo_status_t status = cairo_status(canvas->cr);
    return status == CAIRO_STATUS_SUCCESS ||
           FAIL(err, "cannot draw the figure: %s", cairo_status_to_string(status));
}

void canvas_translucent(const Canvas *canvas, Color color, double opacity) {
    cairo_set_source_rgba(canvas->cr, color_red(color) / 255.0, color_green(color) / 255.0,
                          color_blue(color) / 255.0, opacity);
}

void canvas_color(const Canvas *canvas, Color color) {
    canvas_translucent(canvas, color, 1);
}

void canvas_pen(const Canvas *canvas, Color color, double thickness, const Dash *dash) {
    double steps[MAX_DASH_STEPS] = {0};
    int count = dash ? dash->count : 0;
    for (int i = 0; i < count; i++) {
        steps[i] = dash->steps[i] * thickness;
    }
    canvas_color(canvas, color);
    cairo_set_line_width(canvas->cr, thickness);
    cairo_set_dash(canvas->cr, steps, count, 0);
}

void canvas_stroke_edged(const Canvas *canvas, Color color, double thickness, const Dash *dash) {
    canvas_pen(canvas, canvas->page->theme->background, 2.2 * thickness, NULL);
    cairo_stroke_preserve(canvas->cr);
    canvas_pen(canvas, color, thickness, dash);
    cairo_stroke(canvas->cr);
}

void canvas_fill(const Canvas *canvas, Area area, Color color) {
    area = page_snap_area(canvas->page, area);
    canvas_color(canvas, color);
    cairo_rectangle(canvas->cr, area.x, area.y, area.width, area.height);
    cairo_fill(canvas->cr);
}

void canvas_frame(const Canvas *canvas, Area area, Color color) {
    double thickness = page_hairline(canvas->page);
    area = area_grown(page_snap_area(canvas->page, area), thickness / 2);
    cairo_save(canvas->cr);
    canvas_pen(canvas, color, thickness, NULL);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_MITER);
    cairo_rectangle(canvas->cr, area.x, area.y, area.width, area.height);
    cairo_stroke(canvas->cr);
    cairo_restore(canvas->cr);
}

void canvas_rule_across(const Canvas *canvas, double left, double right, double y, Color color) {
    double thickness = page_hairline(canvas->page);
    canvas_fill(canvas,
                (Area){left, page_snap(canvas->page, y - thickness / 2), right - left, thickness},
                color);
}

void canvas_rule_down(const Canvas *canvas, double x, double top, double bottom, Color color) {
    double thickness = page_hairline(canvas->page);
    canvas_fill(canvas,
                (Area){page_snap(canvas->page, x - thickness / 2), top, thickness, bottom - top},
                color);
}

void canvas_arrowhead(const Canvas *canvas, Spot from, Spot tip, double length, Color color) {
    const double spread = 0.42; /* radians to each side */
    double angle = atan2(from.y - tip.y, from.x - tip.x);
    cairo_move_to(canvas->cr, tip.x, tip.y);
    for (int side = -1; side <= 1; side += 2) {
        cairo_line_to(canvas->cr, tip.x + length * cos(angle + side * spread),
                      tip.y + length * sin(angle + side * spread));
    }
    cairo_close_path(canvas->cr);
    canvas_pen(canvas, canvas->page->theme->background, 0.18 * length, NULL);
    cairo_stroke_preserve(canvas->cr);
    canvas_color(canvas, color);
    cairo_fill(canvas->cr);
}
