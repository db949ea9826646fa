/* The standings: ratings with their intervals, and who finished ahead of whom. */
#pragma once

#include "analyze/results/standings.h"
#include "render/draw/color_bar.h"
#include "render/output/figure.h"

enum { STANDINGS_USUAL_WIDTH = 1000, MAX_STANDINGS_ROWS = 100 };

/* Borrows the page and the standings, and owns no memory. */
typedef struct {
    Figure figure;
    const Standings *standings;
    int count; /* of rows shown */
    double number_width, name_width;
    double row_tops[MAX_STANDINGS_ROWS + 1];
    Area plot;
    double lowest, highest; /* the ratings at the plot's edges */
    double value_right;     /* of the column of ratings as numbers */
    /* Beside the plot, the matrix shares its rows. Beneath it, it repeats their names if there
     * is room; else its cells are square, and its rows only numbered. */
    bool is_matrix_beside, has_named_rows;
    Area matrix;
    ColorBar bar;
    Spot note_corner;
    char note[256];
} StandingsLayout;

/* Shows the first `most_rows` players, at most MAX_STANDINGS_ROWS. There must be at least one. */
void standings_layout_init(StandingsLayout *layout, const Page *page, const Standings *standings,
                           int most_rows);
Spot standings_layout_spot(const StandingsLayout *layout, int row, double rating);
Area standings_layout_cell(const StandingsLayout *layout, int row, int column);
