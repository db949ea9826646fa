#include "render/figures/placings.h"
#include "common/cli/command.h"
#include "render/commands/results_figure.h"

static bool run(const Args *args, Error *err) {
    ResultsFigure figure = {0};
    Placings placings = {0};
    PlacingsChart chart = {0};
    bool ok = results_figure_from_args(&figure, args, PLAYERS_AS_ROWS, err) &&
              placings_from_args(&placings, args, &figure.bad_count, err) &&
              results_figure_check_players(&figure, args, &placings.players, err) &&
              placings_chart(&chart, &figure.page, &placings, &figure.filter, err);
    if (ok) {
        standings_list_warn(&placings.settings);
        ok = results_figure_save(&figure, &chart.chart.figure, args, err);
    }
    row_chart_destroy(&chart.chart);
    placings_destroy(&placings);
    results_figure_destroy(&figure);
    return ok;
}

const Command render_placings_command = {
    .name = "placings",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "Draw each player's place in each setting",
    .description = MATCHES_HELP,
    .example = "rect render placings -o placings.png",
    .options = OPTION_TABLES(top_rows_options, only_options, selection_options, figure_options,
                             page_options),
    .run = run,
};
