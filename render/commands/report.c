#include "render/report/report.h"

#include "analyze/commands/load_analysis.h"
#include "analyze/commands/load_experiments.h"
#include "common/cli/command.h"
#include "render/commands/page_arguments.h"
#include "replay/commands/match_arguments.h"
#include "schema/match/result.h"

static const Option options[] = {
    {"output", "FILE.html", "the page to write, or - for standard output", 'o'},
    {"no-notes", NULL, "leave out bots' notes, standard error and commands", 0},
    {"width", "WIDTH", "of the replay, in pixels or as in 12cm (default: to suit the window)", 0},
    {"dpi", "N", "how many pixels of --width make an inch (default: 96)", 0},
    {"font-size", "POINTS", "the size of the prose (default: to suit the browser)", 0},
    {"title", "TEXT", "the page's heading (default: the match and its players)", 0},
    {"theme", THEME_CHOICES, "the look; classic has filled cells black (default: light)", 0},
    {"color", "NAME=COLOR", "a player's colour, as #rrggbb or a CSS name; may be repeated", 0},
    {0},
};

/* Before the moves are loaded and analyzed, which for such a match takes long. */
static bool check_length(const Args *args, Error *err) {
    Match summary = {0};
    bool ok = selection_load_one(args, args->words[0], LOAD_SUMMARY, &summary, err) &&
              report_check_length(&summary, err);
    match_destroy(&summary);
    return ok;
}

static bool run(const Args *args, Error *err) {
    const char *path = NULL;
    Page page = {0};
    Match match = {0};
    Analysis analysis = {0};
    Experiments experiments = {0};
    Report report = {.page = &page,
                     .original = &match,
                     .analysis = &analysis,
                     .experiments = &experiments,
                     .shows_private = !args_has(args, "no-notes"),
                     .db_option = args_text(args, "db")};
    Buffer html = {0};
    bool ok = output_path_of_type(args, "html", &path, err) &&
              page_colors_from_args(&page, args, err) &&
              screen_size_from_args(args, &report.size, err) && check_length(args, err) &&
              analysis_load_one(args, args->words[0], LOAD_ALL, &match, &analysis, err) &&
              experiments_from_args(args, &match, result_explained_seat(&match, NO_SEAT),
                                    &experiments, err) &&
              report_review(&report, err) && report_write(&report, &html, err) &&
              output_save(path, &html, err);
    buffer_destroy(&html);
    report_destroy(&report);
    experiments_destroy(&experiments);
    analysis_destroy(&analysis);
    match_destroy(&match);
    page_destroy(&page);
    return ok;
}

const Command report_command = {
    .name = "report",
    .arguments = "MATCH",
    .min_words = 1,
    .max_words = 1,
    .summary = "Write a match's post-mortem as one web page, with a replay",
    .description = "The page holds the review, its charts and a board that you can step through. "
                   "It needs no network and no other file.\n" MATCH_HELP,
    .example = "rect render report last -o report.html",
    .options = OPTION_TABLES(options, skip_options, EXPERIMENT_OPTIONS),
    .run = run,
};
