/* The standings: ratings with their intervals, and who finished ahead of whom. */
#pragma once

#include "analyze/results/standings.h"
#include "render/chart/player_filter.h"
#include "render/chart/row_chart.h"

/* In order of rating. The chart is zeroed, and borrows the page and the standings, which have at
 * least one row that the filter admits. Fails only for lack of memory. */
bool standings_chart(RowChart *chart, const Page *page, const Standings *standings,
                     const PlayerFilter *filter, Error *err);
