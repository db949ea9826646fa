#include "render/figures/standings.h"
#include "analyze/commands/results_arguments.h"
#include "common/cli/command.h"
#include "render/commands/page_arguments.h"
#include "replay/commands/match_arguments.h"
#include "schema/store/scan.h"

enum { USUAL_ROWS = 30 };

static const Option options[] = {
    {"top", "N", "show only the first N players (default: 30)", 0},
    {0},
};

static bool run(const Args *args, Error *err) {
    int rows = USUAL_ROWS;
    int64_t bad_count = 0;
    Page page = {0};
    Selection selection = {0};
    Standings standings = {0};
    bool ok = args_int(args, "top", 1, MAX_STANDINGS_ROWS, &rows, err) &&
              figure_page_from_args(&page, args, STANDINGS_USUAL_WIDTH, err) &&
              selection_open(&selection, args, STORE_READ, WITHOUT_BRANCHES, err) &&
              standings_compute(&standings, &selection, &bad_count, err) &&
              (standings.count > 0 || FAIL(err, "no finished match is selected"));
    if (ok) {
        StandingsLayout layout;
        caveats_warn(&standings.caveats);
        standings_layout_init(&layout, &page, &standings, rows);
        ok = figure_save(&layout.figure, args_text(args, "output"), err) &&
             scan_check(bad_count, err);
    }
    standings_destroy(&standings);
    selection_close(&selection);
    page_destroy(&page);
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
    .options = OPTION_TABLES(options, selection_options, figure_options, page_options),
    .run = run,
};
