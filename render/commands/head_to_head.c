#include "render/figures/head_to_head.h"
#include "common/cli/command.h"
#include "render/commands/results_figure.h"

static bool draw(RowChart *chart, const ResultsFigure *figure, const Standings *standings,
                 const char *player, Error *err) {
    if (player) {
        return head_to_head_record_chart(chart, &figure->page, standings,
                                         name_index_find(&standings->players, player),
                                         &figure->filter, err);
    }
    head_to_head_chart(chart, &figure->page, standings, &figure->filter);
    return true;
}

static bool run(const Args *args, Error *err) {
    ResultsFigure figure = {0};
    Standings standings = {0};
    RowChart chart = {0};
    bool ok = results_figure_from_args(&figure, args, PLAYERS_AS_ROWS, err) &&
              standings_from_args(&standings, args, &figure.bad_count, err) &&
              results_figure_check_players(&figure, args, &standings.players, err) &&
              draw(&chart, &figure, &standings, args_text(args, "player"), err);
    if (ok) {
        head_to_head_warn(&standings);
        ok = results_figure_save(&figure, &chart.figure, args, err);
    }
    row_chart_destroy(&chart);
    standings_destroy(&standings);
    results_figure_destroy(&figure);
    return ok;
}

const Command render_head_to_head_command = {
    .name = "head-to-head",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "Draw how often each player finished ahead of each other",
    .description = "--player draws one player's record.\n" MATCHES_HELP,
    .example = "rect render head-to-head -o matrix.png",
    .options = OPTION_TABLES(top_rows_options, only_options, selection_options, figure_options,
                             page_options),
    .run = run,
};
