/* A figure of means against a value: a line for each player, with its intervals. */
#pragma once

#include "common/statistics.h"
#include "render/chart/axis.h"
#include "render/chart/note.h"
#include "render/draw/legend.h"
#include "render/output/figure.h"

enum { LINE_CHART_USUAL_WIDTH = 760, MAX_CHART_LINES = MAX_SEATS };

typedef enum { POINT_PLAIN, POINT_RINGED, POINT_HOLLOW } PointStyle;

typedef struct {
    double x;
    Estimate y;
    PointStyle style;
} ChartPoint;

typedef struct {
    const char *name;         /* borrowed */
    ARRAY(ChartPoint) points; /* by x */
} ChartLine;

typedef enum {
    LINES_CURVES, /* many points: a line and a band */
    LINES_POINTS, /* a few: each has a marker and an error bar, and they are joined */
    LINES_APART   /* the same, for values that have no order, and so not joined */
} LineKind;

/* Zeroed, it may be destroyed. Fill in the first group of fields, and then lay it out. */
typedef struct {
    LineKind kind;
    ChartAxis x, y;
    ChartLine lines[MAX_CHART_LINES];
    int count;
    bool is_in_ink; /* its one line is no player of other figures, and takes no colour of theirs */
    ChartNote note;

    Figure figure;
    SeatStyle styles[MAX_CHART_LINES];
    Legend legend;
    Area plot;
} LineChart;

/* Adds it to the last line, and widens the axes to hold it. Fails only for lack of memory. */
bool line_chart_add_point(LineChart *chart, ChartPoint point, Error *err);
/* Makes chart->figure, which borrows the page. The chart must not move afterwards. */
void line_chart_lay_out(LineChart *chart, const Page *page);
void line_chart_destroy(LineChart *chart);

/* Where a line's value is drawn. Markers at one x stand a little apart, so that none hides another.
 */
Spot line_chart_spot(const LineChart *chart, int line, double x, double y);
