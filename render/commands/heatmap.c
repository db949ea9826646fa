#include "render/figures/heatmap.h"
#include "common/cli/command.h"
#include "common/cli/common_options.h"
#include "common/jobs.h"
#include "render/commands/page_arguments.h"
#include "replay/commands/match_arguments.h"
#include "schema/store/scan.h"

static bool run(const Args *args, Error *err) {
    int threads = 1;
    int64_t bad_count = 0;
    Page page = {0};
    Selection selection = {0};
    Heat heat = {0};
    bool ok = jobs_from_args(args, &threads, err) &&
              figure_page_from_args(&page, args, HEATMAP_USUAL_WIDTH, err) &&
              selection_open(&selection, args, STORE_READ, WITHOUT_BRANCHES, err) &&
              heat_gather(&heat, &selection, args_text(args, "player"), threads, &bad_count, err);
    if (ok) {
        HeatmapLayout layout;
        heatmap_layout_init(&layout, &page, &heat);
        ok = figure_save(&layout.figure, args_text(args, "output"), err) &&
             scan_check(bad_count, err);
    }
    heat_destroy(&heat);
    selection_close(&selection);
    page_destroy(&page);
    return ok;
}

const Command heatmap_command = {
    .name = "heatmap",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "Draw where a player's robots went, and where it scored",
    .description = "Draws the one named by --player, or else every player of the matches. "
                   "A robot that stands still adds no visits. Boards of different sizes are "
                   "stretched to the largest.\n" MATCHES_HELP,
    .example = "rect render heatmap last -o heatmap.png\n"
               "rect render heatmap --player chaser -o chaser.pdf",
    .options = OPTION_TABLES(selection_options, jobs_options, figure_options, page_options),
    .run = run,
};
