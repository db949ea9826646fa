/* Who finished ahead of whom: everyone against everyone, or one player against each opponent. */
#pragma once

#include "analyze/results/standings.h"
#include "render/chart/player_filter.h"
#include "render/chart/row_chart.h"

/* In both, the chart is zeroed, and borrows the page and the standings. */

/* The standings have at least one row that the filter admits. */
void head_to_head_chart(RowChart *chart, const Page *page, const Standings *standings,
                        const PlayerFilter *filter);
/* Fails if the player of this row met nobody that the filter admits. */
bool head_to_head_record_chart(RowChart *chart, const Page *page, const Standings *standings,
                               int row, const PlayerFilter *filter, Error *err);

/* For other charts: the matrix among their rows and, once the page is set, its part of the note. */
void head_to_head_add_grid(RowChart *chart, const Standings *standings);
void head_to_head_explain_grid(RowChart *chart);
