#include "render/figures/trend.h"
#include "common/cli/command.h"
#include "render/commands/results_figure.h"

static bool run(const Args *args, Error *err) {
    ResultsFigure figure = {0};
    Trend trend = {0};
    TrendChart chart = {0};
    bool ok = results_figure_from_args(&figure, args, PLAYERS_AS_LINES, err) &&
              trend_from_args(&trend, args, &figure.bad_count, err) &&
              results_figure_check_players(&figure, args, &trend.players, err) &&
              trend_chart(&chart, &figure.page, &trend, &figure.filter, err);
    if (ok) {
        caveats_warn(&trend.caveats);
        ok = results_figure_save(&figure, &chart.chart.figure, args, err);
    }
    line_chart_destroy(&chart.chart);
    trend_destroy(&trend);
    results_figure_destroy(&figure);
    return ok;
}

const Command render_trend_command = {
    .name = "trend",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "Draw how results depend on the setting or on a swept value",
    .description = MATCHES_HELP,
    .example = "rect render trend --by robots --measure rank -o trend.png",
    .options = OPTION_TABLES(trend_options, top_lines_options, only_options, selection_options,
                             figure_options, page_options),
    .run = run,
};
