/* Players against settings, each cell a place. */
#pragma once

#include "analyze/results/census.h"
#include "analyze/results/placings.h"
#include "render/chart/player_filter.h"
#include "render/chart/row_chart.h"

enum { MAX_DRAWN_SETTINGS = 100 };

/* Destroy its chart. */
typedef struct {
    RowChart chart;
    char settings[MAX_DRAWN_SETTINGS][SETTING_TEXT_SIZE];
    const char *headings[MAX_DRAWN_SETTINGS];
} PlacingsChart;

/* The chart is zeroed, and borrows the page and the placings, which have at least one row that the
 * filter admits. Fails if there are too many settings. */
bool placings_chart(PlacingsChart *chart, const Page *page, const Placings *placings,
                    const PlayerFilter *filter, Error *err);
