/* Paints a board's worth of coloured cells as a few rectangles, which keeps vector files small. */
#pragma once

#include "render/board/grid.h"

enum { MOSAIC_COLORS = 64 };

typedef struct {
    const uint8_t *values; /* cell x,y is values[y * stride + x], and under MOSAIC_COLORS */
    int stride;
    Color colors[MOSAIC_COLORS]; /* by value; cells of value 0 are not painted */
    Hatch hatches[MOSAIC_COLORS];
} Mosaic;

void mosaic_paint(const Mosaic *mosaic, const BoardGrid *grid, Canvas *canvas);
