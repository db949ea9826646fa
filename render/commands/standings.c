#include "render/figures/standings.h"
#include "common/cli/command.h"
#include "render/commands/results_figure.h"

static bool draw(RowChart *chart, const ResultsFigure *figure, const Standings *standings,
                 const Args *args, Error *err) {
    (void)args;
    if (!standings_chart(chart, &figure->page, standings, &figure->filter, err)) {
        return false;
    }
    caveats_warn(&standings->caveats);
    return true;
}

static bool run(const Args *args, Error *err) {
    return results_figure_run_standings(args, draw, err);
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
