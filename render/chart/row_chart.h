/* A figure with a row for each player, and beside the names some panels of intervals, a grid of
 * cells, or both. What does not fit across the page goes beneath, with the names repeated. */
#pragma once

#include "render/chart/cell_grid.h"
#include "render/chart/interval_panel.h"
#include "render/chart/note.h"
#include "render/output/figure.h"

enum { ROW_CHART_USUAL_WIDTH = 1000, MAX_CHART_PANELS = 5 };

/* Zeroed, it may be destroyed. Fill in the first group of fields, and then lay it out. */
typedef struct {
    NameRows rows;
    IntervalPanel panels[MAX_CHART_PANELS];
    int panel_count;
    CellGrid grid; /* with no columns for none */
    ChartNote note;

    Figure figure;
    int panels_across;
    bool is_grid_beside;
} RowChart;

/* A panel whose axis has nothing on it yet. Both titles are borrowed; the axis's may be NULL. */
IntervalPanel *row_chart_add_panel(RowChart *chart, const char *title, const char *axis_title);
/* Decides what has room, so that the note can say so. There must be at least one row. */
void row_chart_set_page(RowChart *chart, const Page *page);
/* Then this makes chart->figure, which borrows the page. The chart must not move afterwards. */
void row_chart_lay_out(RowChart *chart);
void row_chart_destroy(RowChart *chart);
