/* The timeline: a row for each robot that has episodes, grouped by seat, with those as bars. */
#pragma once

#include "render/chart/round_axis.h"
#include "render/draw/legend.h"
#include "render/output/figure.h"

enum { TIMELINE_USUAL_WIDTH = 960, NO_ROW = -1 };

/* Borrows the page, match and episodes, and owns no memory. */
typedef struct {
    Figure figure;
    const Match *match;
    const Episodes *episodes;
    SeatStyle styles[MAX_SEATS];
    RoundAxis axis;
    double axis_y;
    double heading_tops[MAX_SEATS], row_tops[MAX_SEATS];
    int rows[MAX_SEATS][MAX_ROBOTS]; /* each robot's among its seat's, or NO_ROW */
    int row_counts[MAX_SEATS];
    double row_height;
    Legend key;
} TimelineLayout;

/* The span has passed round_span_check. */
void timeline_layout_init(TimelineLayout *layout, const Page *page, const Match *match,
                          const Episodes *episodes, RoundSpan span);
/* The bar of an episode that lies within the axis. */
Area timeline_layout_bar(const TimelineLayout *layout, const Episode *episode);
