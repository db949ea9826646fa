#include "render/commands/mean_scores.h"

#include "render/commands/chart_arguments.h"
#include "render/commands/results_figure.h"
#include "render/figures/mean_scores.h"

bool mean_scores_run(const Args *args, Error *err) {
    RoundSpan rounds;
    ResultsFigure figure = {0};
    ScoreCurves curves = {0};
    LineChart chart = {0};
    bool ok = round_span_from_args(&rounds, args, err) &&
              results_figure_from_args(&figure, args, PLAYERS_AS_LINES, err) &&
              score_curves_from_args(&curves, args, &figure.bad_count, err) &&
              results_figure_check_players(&figure, args, &curves.players, err) &&
              (rounds.first == NO_ROUND || score_curves_check_round(&curves, rounds.last, err)) &&
              mean_scores_chart(&chart, &figure.page, &curves, rounds, &figure.filter, err);
    if (ok) {
        caveats_warn(&curves.caveats);
        ok = results_figure_save(&figure, &chart.figure, args, err);
    }
    line_chart_destroy(&chart);
    score_curves_destroy(&curves);
    results_figure_destroy(&figure);
    return ok;
}
