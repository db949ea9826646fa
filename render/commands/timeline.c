#include "render/figures/timeline.h"
#include "common/cli/command.h"
#include "render/commands/chart_arguments.h"
#include "render/commands/page_arguments.h"
#include "replay/commands/match_arguments.h"

static bool run(const Args *args, Error *err) {
    RoundSpan span;
    Page page = {0};
    Match match = {0};
    Analysis analysis = {0};
    bool ok = round_span_from_args(&span, args, err) &&
              figure_page_from_args(&page, args, TIMELINE_USUAL_WIDTH, err) &&
              selection_load_one(args, args->words[0], LOAD_PLAY, &match, err) &&
              round_span_check(span, &match, err) && episodes_load(args, &match, &analysis, err);
    if (ok) {
        TimelineLayout layout;
        timeline_layout_init(&layout, &page, &match, &analysis.episodes, span);
        ok = figure_save(&layout.figure, args_text(args, "output"), err);
    }
    analysis_destroy(&analysis);
    match_destroy(&match);
    page_destroy(&page);
    return ok;
}

const Command timeline_command = {
    .name = "timeline",
    .arguments = "MATCH",
    .min_words = 1,
    .max_words = 1,
    .summary = "Draw a row for each robot, with its episodes as bars",
    .description = "A bar that has room names the robot's target. A robot with no episode has no "
                   "row.\n" MATCH_HELP,
    .example = "rect render timeline last -o timeline.png\n"
               "rect render timeline last --rounds 0-20 --width 8cm -o opening.pdf",
    .options = OPTION_TABLES(round_span_options, figure_options, page_options),
    .run = run,
};
