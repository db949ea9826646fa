#include "render/figures/head_to_head.h"
#include "common/cli/command.h"
#include "render/commands/results_figure.h"

static bool draw(RowChart *chart, const ResultsFigure *figure, const Standings *standings,
                 const Args *args, Error *err) {
    const char *player = args_text(args, "player");
    if (!player) {
        head_to_head_chart(chart, &figure->page, standings, &figure->filter);
    } else if (!head_to_head_record_chart(chart, &figure->page, standings,
                                          name_index_find(&standings->players, player),
                                          &figure->filter, err)) {
        return false;
    }
    head_to_head_warn(standings);
    return true;
}

static bool run(const Args *args, Error *err) {
    return results_figure_run_standings(args, draw, err);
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
