#include "render/figures/standings.h"
#include "common/cli/command.h"
#include "render/commands/results_figure.h"

static bool run(const Args *args, Error *err) {
    ResultsFigure figure = {0};
    Standings standings = {0};
    RowChart chart = {0};
    bool ok = results_figure_from_args(&figure, args, PLAYERS_AS_ROWS, err) &&
              standings_from_args(&standings, args, &figure.bad_count, err) &&
              results_figure_check_players(&figure, args, &standings.players, err) &&
              standings_chart(&chart, &figure.page, &standings, &figure.filter, err);
    if (ok) {
        caveats_warn(&standings.caveats);
        ok = results_figure_save(&figure, &chart.figure, args, err);
    }
    row_chart_destroy(&chart);
    standings_destroy(&standings);
    results_figure_destroy(&figure);
    return ok;
}

const Command standings_command = {
    .name = "standings",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "Draw ratings with their intervals, and the head-to-head matrix",
    .description = "A cell of the matrix is the share of their meetings in which the row's player "
                   "finished ahead of the column's, counting a tie as half.\n" MATCHES_HELP,
    .example = "rect render standings -o standings.png",
    .options = OPTION_TABLES(top_rows_options, only_options, selection_options, figure_options,
                             page_options),
    .run = run,
};
