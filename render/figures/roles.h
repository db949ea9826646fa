/* Players compared: how their robots spend their time, and how fast they react to a chaser. */
#pragma once

#include "analyze/results/role_tally.h"
#include "render/chart/player_filter.h"
#include "render/chart/row_chart.h"

/* In order of name. The chart is zeroed, and borrows the page and the tally, which has at least one
 * player that the filter admits. Fails only for lack of memory. */
bool roles_chart(RowChart *chart, const Page *page, const RoleTally *tally, int64_t match_count,
                 const PlayerFilter *filter, Error *err);
