#include "analyze/commands/load_analysis.h"
#include "analyze/commands/load_experiments.h"
#include "analyze/commands/print_prose.h"
#include "analyze/review/document.h"
#include "common/cli/command.h"
#include "schema/match/result.h"
#include "schema/match/seat_choice.h"

static const Option options[] = {
    {"seat", "S", "explain this seat's result (default: the best-placed loser)", 0},
    {0},
};

static bool print_review(const Review *review, ProseFormat format, Error *err) {
    if (format == PROSE_JSON) {
        return json_print(review_to_json(review), err);
    }
    Prose prose = {0};
    bool ok = review_describe(review, &prose, err) && prose_print(&prose, format, err);
    prose_destroy(&prose);
    return ok;
}

static bool run(const Args *args, Error *err) {
    int format = PROSE_TEXT;
    Match match = {0};
    Analysis analysis = {0};
    Experiments experiments = {0};
    Review review = {0};
    ReviewOptions asked = {NO_SEAT, &experiments, args_text(args, "db")};
    bool ok = args_choice(args, "format", &format, err) &&
              analysis_load_one(args, args->words[0], LOAD_ALL, &match, &analysis, err) &&
              (!args_has(args, "seat") ||
               seat_parse(args_text(args, "seat"), &match, &asked.seat, err)) &&
              experiments_from_args(args, &match, result_explained_seat(&match, asked.seat),
                                    &experiments, err) &&
              review_make(&review, &match, &analysis, &asked, err) &&
              print_review(&review, format, err);
    review_destroy(&review);
    experiments_destroy(&experiments);
    analysis_destroy(&analysis);
    match_destroy(&match);
    return ok;
}

const Command review_command = {
    .name = "review",
    .arguments = "MATCH",
    .min_words = 1,
    .max_words = 1,
    .summary = "Explain a match in plain words",
    .description =
        "Gives the cause of the result, where points and time went, and the last round from which "
        "a stand-in still wins, with retries that were played and did better. " BOT_HELP
        "\n" MATCH_HELP " S is " SEAT_HELP ".",
    .example = "rect analyze review last\nrect analyze review last --seat b --format markdown",
    .options = OPTION_TABLES(options, prose_options, skip_options, EXPERIMENT_OPTIONS),
    .run = run,
};
