#include "render/figures/scores.h"
#include "common/cli/command.h"
#include "render/commands/chart_arguments.h"
#include "render/commands/page_arguments.h"
#include "replay/commands/match_arguments.h"

static bool run(const Args *args, Error *err) {
    RoundSpan span;
    Page page = {0};
    Match match = {0};
    Analysis analysis = {0};
    ScoresLayout layout = {0};
    bool ok = round_span_from_args(&span, args, err) &&
              figure_page_from_args(&page, args, SCORES_USUAL_WIDTH, err) &&
              selection_load_one(args, args->words[0], LOAD_PLAY, &match, err) &&
              round_span_check(span, &match, err) && episodes_load(args, &match, &analysis, err) &&
              scores_layout_init(&layout, &page, &match, &analysis.episodes, span, err) &&
              figure_save(&layout.figure, args_text(args, "output"), err);
    scores_layout_destroy(&layout);
    analysis_destroy(&analysis);
    match_destroy(&match);
    page_destroy(&page);
    return ok;
}

const Command scores_command = {
    .name = "scores",
    .arguments = "MATCH",
    .min_words = 1,
    .max_words = 1,
    .summary = "Draw score against round, with chases and stops marked",
    .description = "Rings mark lead changes, and a cross a fault. The lanes beneath show what each "
                   "seat's robots did; the taller the bar, the more of them did it.\n" MATCH_HELP,
    .example = "rect render scores last -o scores.png\n"
               "rect render scores last --rounds 0-20 --width 8cm -o opening.pdf",
    .options = OPTION_TABLES(round_span_options, figure_options, page_options),
    .run = run,
};
