/* A shaded number for each row and column. The shades run from pale to dark, so that they keep
 * their order in greyscale. What has no room is left out: the intervals, then the numbers and
 * headings. */
#pragma once

#include "render/chart/name_rows.h"
#include "render/draw/color_bar.h"

typedef struct {
    double shade; /* from 0 for the palest to 1; NAN for an empty cell */
    int value, low, high;
} GridCell;

typedef struct CellGrid CellGrid;

/* Borrows all that it points to, and owns no memory. Set the first group, and then lay it out. */
struct CellGrid {
    const char *title;
    const char *const *headings;
    int columns;
    GridCell (*cell_at)(const CellGrid *grid, const char *row_name, int column);
    const void *data;
    int max_value;        /* of any cell */
    bool wants_intervals; /* under the values */
    ColorBar bar;         /* its ends' labels and its caption; no caption for no bar */

    Area area;
    bool has_values, has_intervals, has_headings, are_headings_upright;
    double heading_wrap, heading_height;
};

/* The width at which it is easy to read, and beyond which it gains nothing. */
double cell_grid_easy_width(const CellGrid *grid, const Page *page);
/* Decides what has room, and returns the height of the title and headings. */
double cell_grid_set_width(CellGrid *grid, const Page *page, double left, double width);
/* What a row needs at that width. */
double cell_grid_row_height(const CellGrid *grid, const Page *page);
/* Puts its first row at this y, and returns the y beneath the grid and its colour bar. */
double cell_grid_set_top(CellGrid *grid, const NameRows *rows, const Page *page, double top);

Area cell_grid_cell(const CellGrid *grid, const NameRows *rows, int row, int column);
void cell_grid_paint(const CellGrid *grid, const NameRows *rows, Canvas *canvas);
