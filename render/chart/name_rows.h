/* Rows of a chart, each with a name at the page's left margin. Long names wrap. */
#pragma once

#include "render/draw/label.h"

enum { MAX_CHART_ROWS = MAX_FIGURE_PLAYERS };

/* Borrows the names, and owns no memory. */
typedef struct {
    const char *names[MAX_CHART_ROWS];
    int count;
    Color colors[MAX_CHART_ROWS];
    double name_width;
    double offsets[MAX_CHART_ROWS + 1]; /* of each row's top from the first's; then the height */
} NameRows;

/* Makes each row this high, or as its name needs. */
void name_rows_measure(NameRows *rows, const Page *page, double row_height);
/* Where the room to the right of the names begins. */
double name_rows_right(const NameRows *rows, const Page *page);
/* The part of an area that belongs to one row, when all of them fill its height. */
Area name_rows_slice(const NameRows *rows, Area area, int row);
/* Every other row is shaded as far as `stripe_right`, which may be 0 for no stripes. */
void name_rows_paint(const NameRows *rows, Canvas *canvas, double top, double stripe_right);

static inline double name_rows_height(const NameRows *rows) {
    return rows->offsets[rows->count];
}
