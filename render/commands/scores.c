#include "render/figures/scores.h"

#include <string.h>

#include "analyze/commands/load_experiments.h"
#include "common/cli/command.h"
#include "render/commands/chart_arguments.h"
#include "render/commands/mean_scores.h"
#include "render/commands/results_figure.h"
#include "replay/commands/match_arguments.h"
#include "schema/match/result.h"
#include "schema/match/seat_choice.h"

static const Option options[] = {
    {"chances", NULL, "also draw how often a stand-in wins from each round", 0},
    {"seat", "S", "the seat that it takes (default: the best-placed loser)", 0},
    {0},
};

static bool load_chances(const Args *args, const Match *match, Experiments *experiments,
                         Error *err) {
    int seat = result_explained_seat(match, NO_SEAT);
    return (!args_has(args, "seat") || seat_parse(args_text(args, "seat"), match, &seat, err)) &&
           experiments_require(args, match, seat, experiments, err);
}

static bool draw_one_match(const Args *args, Error *err) {
    bool has_chances = args_has(args, "chances");
    RoundSpan span;
    Page page = {0};
    Match match = {0};
    Analysis analysis = {0};
    Experiments experiments = {0};
    ScoresLayout layout = {0};
    bool ok = round_span_from_args(&span, args, err) &&
              figure_page_from_args(&page, args, SCORES_USUAL_WIDTH, err) &&
              selection_load_one(args, args->words[0], LOAD_PLAY, &match, err) &&
              round_span_check(span, &match, err) &&
              (!has_chances || load_chances(args, &match, &experiments, err)) &&
              episodes_load(args, &match, &analysis, err) &&
              scores_layout_init(&layout, &page, &match, &analysis.episodes,
                                 has_chances ? &experiments : NULL, span, err) &&
              figure_save(&layout.figure, args_text(args, "output"), err);
    scores_layout_destroy(&layout);
    experiments_destroy(&experiments);
    analysis_destroy(&analysis);
    match_destroy(&match);
    page_destroy(&page);
    return ok;
}

static bool names_one_match(const Args *args) {
    const Option *const for_many[] = {selection_options, top_lines_options, only_options};
    for (int i = 0; i < COUNT_OF(for_many); i++) {
        for (const Option *option = for_many[i]; option->name; option++) {
            if (args_has(args, option->name)) {
                return false;
            }
        }
    }
    /* Both a range and standard input are written with a hyphen. */
    return args->word_count == 1 && !strchr(args->words[0], '-');
}

static bool run(const Args *args, Error *err) {
    if (args_has(args, "seat") && !args_has(args, "chances")) {
        return FAIL_USAGE(err, "--seat goes with --chances");
    }
    if (names_one_match(args)) {
        return draw_one_match(args, err);
    }
    return args_has(args, "chances") ? FAIL_USAGE(err, "--chances is for one match, with no filter")
                                     : mean_scores_run(args, err);
}

const Command scores_command = {
    .name = "scores",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "Draw score against round, for one match or as a mean of many",
    .description =
        "For one match, rings mark lead changes, and lanes show how many of each seat's "
        "robots chased or stopped. For many, each player has a line and a 95% band.\n" MATCHES_HELP,
    .example = "rect render scores last -o scores.png\n"
               "rect render scores --rounds 0-20 --width 8cm -o openings.pdf",
    .options = OPTION_TABLES(options, round_span_options, top_lines_options, only_options,
                             selection_options, figure_options, page_options, EXPERIMENT_OPTIONS),
    .run = run,
};
