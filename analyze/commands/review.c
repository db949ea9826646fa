#include "analyze/cache.h"
#include "analyze/commands/load_analysis.h"
#include "analyze/review/print.h"
#include "common/cli/command.h"
#include "replay/commands/match_arguments.h"
#include "schema/match/seat_choice.h"

static const Option options[] = {
    {"seat", "S", "explain this seat's result (default: the best-placed loser)", 0},
    {0},
};

static bool make_review(Review *review, const Match *match, const Analysis *analysis,
                        const Args *args, Error *err) {
    const char *db_option = args_text(args, "db");
    if (!args_has(args, "seat")) {
        return review_make(review, match, analysis, db_option, err);
    }
    int seat = 0;
    return seat_parse(args_text(args, "seat"), match, &seat, err) &&
           review_make_for_seat(review, match, analysis, seat, db_option, err);
}

static bool run(const Args *args, Error *err) {
    int format = PROSE_TEXT;
    Match match = {0};
    Analysis analysis = {0};
    Review review = {0};
    bool ok = args_choice(args, "format", &format, err) &&
              analysis_load_one(args, args->words[0], LOAD_ALL, &match, &analysis, err) &&
              make_review(&review, &match, &analysis, args, err) &&
              review_print(&review, &match, format, err);
    review_destroy(&review);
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
        "Gives the result and its cause, how each seat played, the events that mattered "
        "in time order, and commands that show or retry the decisive moment. Bots' notes "
        "are quoted, but all findings come from the moves.\n" MATCH_HELP " S is " SEAT_HELP ".",
    .example = "rect analyze review last\nrect analyze review last --seat b --format markdown",
    .options = OPTION_TABLES(options, prose_options),
    .run = run,
};
