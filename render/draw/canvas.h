/* What figures paint on. Nothing here fails: trouble is kept until canvas_check. */
#pragma once

#include "render/page.h"

/* A piece of text as it was painted. */
typedef struct {
    char *text;
    Area area;
    double font_size;
    bool is_upright;
} PaintedLabel;

typedef struct {
    cairo_t *cr;
    const Page *page;
    ARRAY(PaintedLabel) labels;
    bool is_out_of_memory;
} Canvas;

/* Paints nothing yet. The canvas takes its own reference to the surface. */
void canvas_init(Canvas *canvas, const Page *page, cairo_surface_t *surface);
void canvas_destroy(Canvas *canvas);
bool canvas_check(const Canvas *canvas, Error *err);

void canvas_color(const Canvas *canvas, Color color);
void canvas_translucent(const Canvas *canvas, Color color, double opacity);
/* Sets the pen for cairo_stroke. A NULL dash is a solid line. */
void canvas_pen(const Canvas *canvas, Color color, double thickness, const Dash *dash);

/* Strokes the path between thin edges of the background, so that it shows on any ground. */
void canvas_stroke_edged(const Canvas *canvas, Color color, double thickness, const Dash *dash);

/* These are moved to whole pixels in a PNG, so that their edges are sharp. */
void canvas_fill(const Canvas *canvas, Area area, Color color);
/* A hairline just outside the area. */
void canvas_frame(const Canvas *canvas, Area area, Color color);
/* Hairlines. */
void canvas_rule_across(const Canvas *canvas, double left, double right, double y, Color color);
void canvas_rule_down(const Canvas *canvas, double x, double top, double bottom, Color color);

/* A triangle with its tip here, pointing away from `from`, and edged likewise. */
void canvas_arrowhead(const Canvas *canvas, Spot from, Spot tip, double length, Color color);
