/* Mean score against round over many matches: a line and a band for each player. */
#pragma once

#include "analyze/results/score_curves.h"
#include "render/chart/line_chart.h"
#include "render/chart/player_filter.h"
#include "render/chart/round_axis.h"

/* The chart is zeroed, and borrows the page and the curves, of which the filter admits at least
 * one. If `rounds.first` is NO_ROUND, a long ending in which little changes is left off.
 * Fails only for lack of memory. */
bool mean_scores_chart(LineChart *chart, const Page *page, const ScoreCurves *curves,
                       RoundSpan rounds, const PlayerFilter *filter, Error *err);
