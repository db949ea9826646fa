#include "render/draw/marker.h"

#include <math.h>

typedef enum { FORM_CIRCLE, FORM_DOME, FORM_POLYGON, FORM_STAR, FORM_CROSS, FORM_BAR } Form;

static const struct {
    Form form;
    int corners;
    double degrees; /* turned clockwise */
    double reach;   /* from the centre to a corner, in radii */
} markers[MAX_SEATS] = {
    {FORM_CIRCLE, 0, 0, 1},       {FORM_POLYGON, 4, 45, 1.25},  {FORM_POLYGON, 3, 0, 1.35},
    {FORM_POLYGON, 4, 0, 1.25},   {FORM_POLYGON, 3, 180, 1.35}, {FORM_CROSS, 4, 0, 1.15},
    {FORM_STAR, 5, 0, 1.4},       {FORM_CROSS, 4, 45, 1.15},    {FORM_POLYGON, 3, 90, 1.35},
    {FORM_POLYGON, 3, 270, 1.35}, {FORM_POLYGON, 5, 0, 1.15},   {FORM_BAR, 0, 0, 1.2},
    {FORM_STAR, 4, 0, 1.45},      {FORM_BAR, 0, 90, 1.2},       {FORM_DOME, 0, 0, 1.25},
    {FORM_CROSS, 3, 180, 1.25},
};

/* In reaches. */
static const double STAR_WAIST = 0.5;
static const double CROSS_HALF_ARM = 0.38;
static const double BAR_HALF_THICKNESS = 0.52;

/* Each of these draws within the unit circle, pointing up. */

static void trace_corners(cairo_t *cr, int corners, double every_other_reach) {
    for (int i = 0; i < corners; i++) {
        double angle = 2 * M_PI * i / corners;
        double reach = i % 2 ? every_other_reach : 1;
        cairo_line_to(cr, reach * sin(angle), -reach * cos(angle));
    }
}

static void trace_cross(cairo_t *cr, int arms) {
    for (int arm = 0; arm < arms; arm++) {
        cairo_line_to(cr, -CROSS_HALF_ARM, -1);
        cairo_line_to(cr, CROSS_HALF_ARM, -1);
        cairo_line_to(cr, CROSS_HALF_ARM, -CROSS_HALF_ARM / tan(M_PI / arms));
        cairo_rotate(cr, 2 * M_PI / arms);
    }
}

void marker_trace(const Canvas *canvas, int marker, Spot center, double radius) {
    cairo_t *cr = canvas->cr;
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    cairo_translate(cr, center.x, center.y);
    cairo_scale(cr, radius * markers[marker].reach, radius * markers[marker].reach);
    cairo_rotate(cr, markers[marker].degrees * M_PI / 180);
    cairo_new_sub_path(cr);
    switch (markers[marker].form) {
    case FORM_CIRCLE:
        cairo_arc(cr, 0, 0, 1, 0, 2 * M_PI);
        break;
    case FORM_DOME:
        cairo_arc(cr, 0, 0.3, 1, 0.93 * M_PI, 2.07 * M_PI);
        break;
    case FORM_POLYGON:
        trace_corners(cr, markers[marker].corners, 1);
        break;
    case FORM_STAR:
        trace_corners(cr, 2 * markers[marker].corners, STAR_WAIST);
        break;
    case FORM_CROSS:
        trace_cross(cr, markers[marker].corners);
        break;
    case FORM_BAR:
        cairo_rectangle(cr, -1, -BAR_HALF_THICKNESS, 2, 2 * BAR_HALF_THICKNESS);
        break;
    }
    cairo_close_path(cr);
    cairo_set_matrix(cr, &matrix);
}

/* Three fills, one inside another, are far quicker than strokes. */
void marker_paint_layer(const Canvas *canvas, const SeatStyle *style, Spot center, double radius,
                        int layer) {
    const Theme *theme = canvas->page->theme;
    const Color colors[ROBOT_LAYERS] = {theme->background, theme->ink, style->color};
    double edge = fmin(0.26 * radius, 0.2 * canvas->page->em);
    marker_trace(canvas, style->marker, center, radius + (1 - layer) * edge);
    canvas_color(canvas, colors[layer]);
    cairo_fill(canvas->cr);
}

void marker_paint_robot(const Canvas *canvas, const SeatStyle *style, Spot center, double radius) {
    for (int layer = 0; layer < ROBOT_LAYERS; layer++) {
        marker_paint_layer(canvas, style, center, radius, layer);
    }
}

void marker_paint_point(const Canvas *canvas, const SeatStyle *style, Spot center, double radius) {
    marker_trace(canvas, style->marker, center, radius);
    canvas_pen(canvas, canvas->page->theme->background, 0.5 * radius, NULL);
    cairo_stroke_preserve(canvas->cr);
    canvas_color(canvas, style->color);
    cairo_fill(canvas->cr);
}
