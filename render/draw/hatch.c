#include "render/draw/hatch.h"

#include <math.h>

static const double USUAL_PITCH = 0.4;     /* in ems */
static const double LINE_THICKNESS = 0.15; /* in pitches */
static const double DOT_THICKNESS = 0.36;  /* likewise */

/* Lines are this much darker than their ground, or lighter if that is too dark already. */
static const double LIGHTNESS_STEP = 34;

double hatch_usual_pitch(const Page *page) {
    return fmax(4 * page_hairline(page), page_snap(page, USUAL_PITCH * page->em));
}

/* `slope` is 1 for lines that fall to the right, and -1 for those that rise. */
static void stroke_diagonals(cairo_t *cr, Area area, double pitch, int slope) {
    int beyond = (int)ceil(area.height / pitch);
    for (int i = slope > 0 ? -beyond : 0; i * pitch < area.width + (slope < 0) * area.height; i++) {
        cairo_move_to(cr, area.x + (i - slope) * pitch, area.y - pitch);
        cairo_rel_line_to(cr, slope * (area.height + 2 * pitch), area.height + 2 * pitch);
    }
    cairo_stroke(cr);
}

static void stroke_rows(cairo_t *cr, Area area, double pitch) {
    for (int i = 0; i * pitch < area.height; i++) {
        cairo_move_to(cr, area.x - pitch / 2, area.y + (i + 0.5) * pitch);
        cairo_rel_line_to(cr, area.width + pitch, 0);
    }
    cairo_stroke(cr);
}

void hatch_paint(const Canvas *canvas, Hatch hatch, Area area, double pitch, Color ground) {
    if (hatch == HATCH_NONE) {
        return;
    }
    cairo_t *cr = canvas->cr;
    double lightness = color_lightness(ground);
    lightness += lightness > LIGHTNESS_STEP ? -LIGHTNESS_STEP : LIGHTNESS_STEP;
    cairo_save(cr);
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cairo_clip(cr);
    canvas_pen(canvas, color_with_lightness(ground, lightness),
               (hatch == HATCH_DOTS ? DOT_THICKNESS : LINE_THICKNESS) * pitch, NULL);
    if (hatch == HATCH_DOTS) {
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        cairo_set_dash(cr, (double[]){0, pitch}, 2, 0);
    }
    if (hatch == HATCH_DOTS || hatch == HATCH_LEVEL) {
        stroke_rows(cr, area, pitch);
    }
    if (hatch == HATCH_RISING || hatch == HATCH_CROSSED) {
        stroke_diagonals(cr, area, pitch, -1);
    }
    if (hatch == HATCH_FALLING || hatch == HATCH_CROSSED) {
        stroke_diagonals(cr, area, pitch, 1);
    }
    cairo_restore(cr);
}

void hatch_fill(const Canvas *canvas, Hatch hatch, Area area, Color color) {
    const Page *page = canvas->page;
    canvas_fill(canvas, area, color);
    hatch_paint(canvas, hatch, page_snap_area(page, area), hatch_usual_pitch(page), color);
}
