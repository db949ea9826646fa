/* An axis of the charts over many matches: its scale, ticks, grid lines and title. */
#pragma once

#include "render/draw/label.h"

enum { MAX_AXIS_TICKS = 64 };

typedef struct {
    double value;
    const char *name; /* borrowed; NULL to show the value */
} AxisTick;

/* Owns no memory. Set the first group of fields, and then lay it out. */
typedef struct {
    const char *title;     /* or NULL */
    double least, most;    /* the values that must be on it */
    double min_step;       /* between ticks, such as 1 for whole numbers; or 0 */
    double baseline;       /* a value whose grid line is stronger, or NAN */
    bool is_percent;       /* a value of 1 is shown as 100% */
    bool is_reversed;      /* for an upright axis: the least is at the top */
    bool ends_with_values; /* and not with the round ticks beyond them */
    /* If there are ticks before it is laid out, it keeps them, and may space them by ratio. */
    AxisTick ticks[MAX_AXIS_TICKS];
    int tick_count;
    bool has_own_ticks, is_logarithmic;

    double step;       /* between round ticks */
    double low, high;  /* the values at its ends */
    double start, end; /* and their places on the page */
} ChartAxis;

/* With no value on it yet. */
ChartAxis axis_make(const char *title);
/* Widens it to hold the value, unless that is NAN. */
void axis_include(ChartAxis *axis, double value);
/* A tick of its own, unless it has that one; those past MAX_AXIS_TICKS only widen it. */
void axis_add_tick(ChartAxis *axis, double value, const char *name);
/* Spaces its own ticks by ratio, if that spreads them much more evenly. */
void axis_choose_scale(ChartAxis *axis);

/* An axis without ticks of its own gets round ones, and reaches to the next beyond each end. A
 * level axis is drawn in from `left` and `right` as far as its outer labels need to stay within
 * `slack` of them. */
void axis_lay_level(ChartAxis *axis, const Page *page, double left, double right, double slack);
void axis_lay_upright(ChartAxis *axis, const Page *page, double top, double bottom);
double axis_position(const ChartAxis *axis, double value);

/* The room that the labels and title take beneath a level axis, or left of an upright one. */
double axis_level_depth(const ChartAxis *axis, const Page *page);
double axis_upright_width(const ChartAxis *axis, const Page *page);
/* Along the bottom or the left side of the plot, with grid lines across it. */
void axis_paint_level(const ChartAxis *axis, Canvas *canvas, Area plot);
void axis_paint_upright(const ChartAxis *axis, Canvas *canvas, Area plot);
