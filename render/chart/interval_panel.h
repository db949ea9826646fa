/* One measure of each row's player: a dot or a bar with its interval, and the figure in words. */
#pragma once

#include "common/statistics.h"
#include "render/chart/axis.h"
#include "render/chart/name_rows.h"

typedef struct {
    Estimate estimate; /* a mean of NAN draws nothing but a dash */
    char text[2 * NUMBER_TEXT_SIZE];
} PanelValue;

/* Borrows its title, and owns no memory. Set the first group of fields, and then lay it out. */
typedef struct {
    const char *title;
    bool has_bars; /* from 0, in place of dots */
    ChartAxis axis;
    PanelValue values[MAX_CHART_ROWS];

    Area area; /* of its rows, with their texts */
} IntervalPanel;

/* Widens the axis to hold the estimate. */
void interval_panel_set(IntervalPanel *panel, int row, Estimate estimate, const char *format, ...)
    PRINTF_LIKE(4);
/* The narrowest in which it can be read. */
double interval_panel_min_width(const IntervalPanel *panel, const NameRows *rows, const Page *page);
/* The room that its title takes above the rows. */
double interval_panel_title_height(const IntervalPanel *panel, const Page *page, double width);
/* Puts its first row at this corner, and returns the y beneath its axis. */
double interval_panel_lay_out(IntervalPanel *panel, const NameRows *rows, const Page *page,
                              Spot corner, double width);
void interval_panel_paint(const IntervalPanel *panel, const NameRows *rows, Canvas *canvas);
