/* How results depend on the setting, or on the value that a sweep varied. */
#pragma once

#include "analyze/results/trend.h"
#include "render/chart/line_chart.h"
#include "render/chart/player_filter.h"

/* Destroy its chart. */
typedef struct {
    LineChart chart;
    char x_title[MAX_NAME_BYTES + sizeof " (log scale)"];
} TrendChart;

/* The chart is zeroed, and borrows the page and the trend, which has at least one line that the
 * filter admits. Fails only for lack of memory. */
bool trend_chart(TrendChart *chart, const Page *page, const Trend *trend,
                 const PlayerFilter *filter, Error *err);
