/* A colour scale, with a label under each end and a caption beneath. */
#pragma once

#include "render/draw/label.h"

enum { COLOR_BAR_STEPS = 41 };

typedef struct {
    Color colors[COLOR_BAR_STEPS];
    char low[NUMBER_TEXT_SIZE], high[NUMBER_TEXT_SIZE];
    const char *caption;
    Spot corner;
    double width;
} ColorBar;

/* Fills in the colours: from `low`, through `middle`, to `high`. */
void color_bar_blend(ColorBar *bar, Color low, Color middle, Color high);
/* The step for a share from 0 to 1; one beyond that gets the nearer end. */
int color_bar_step(double share);

/* The y beneath the caption. */
double color_bar_bottom(const ColorBar *bar, const Page *page);
void color_bar_paint(const ColorBar *bar, Canvas *canvas);
