/* A figure that has been laid out, and the ways to get it onto a surface. */
#pragma once

#include "render/draw/canvas.h"

/* Borrows the page and the layout. */
typedef struct {
    const Page *page;
    double bottom; /* of what it paints; the margin is added */
    /* The background and the title are there already. */
    void (*paint)(const void *layout, Canvas *canvas);
    const void *layout;
} Figure;

double figure_height(const Figure *figure);
/* False if the page has a height, and the figure does not fit in it. The second also says so. */
bool figure_fits(const Figure *figure);
bool figure_check_height(const Figure *figure, Error *err);
/* The whole figure, with its background and title. */
void figure_paint(const Figure *figure, Canvas *canvas);

/* A CAIRO_FORMAT_RGB24 surface of the figure's size, for the caller to destroy. NULL on failure. */
cairo_surface_t *figure_create_image(const Figure *figure, Error *err);
/* Paints over the whole of such a surface and flushes it, so that its pixels can be read. */
bool figure_paint_image(const Figure *figure, cairo_surface_t *image, Error *err);
