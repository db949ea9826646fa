#include "analyze/commands/results_arguments.h"
#include "common/cli/command.h"
#include "common/cli/table.h"
#include "common/number.h"
#include "replay/commands/match_arguments.h"
#include "schema/store/scan.h"

static const Option options[] = {
    {"rounds", "A-B", "only these rounds (default: 0 to the last of the longest match)", 0},
    {"every", "N", "only every Nth round, and the last (default: 1; in LaTeX or Markdown, a few)",
     0},
    {0},
};

static const Column columns[] = {
    {"player", COLUMN_TEXT, 0, false},  {"round", COLUMN_NUMBER, 0, false},
    {"games", COLUMN_NUMBER, 0, false}, {"mean", COLUMN_NUMBER, 3, false},
    {"low", COLUMN_NUMBER, 3, false},   {"high", COLUMN_NUMBER, 3, false},
};

enum { MEAN_COLUMN = 3, PAPER_STEPS = 4 };

typedef struct {
    int first, last;
    int step; /* 0 until it is chosen */
} Rounds;

static void print_round(Table *table, const ScoreCurve *curve, int round) {
    Estimate score = score_curve_at(curve, round);
    table_text(table, curve->player);
    table_integer(table, round);
    table_integer(table, curve->final.count);
    table_real(table, score.mean);
    table_real(table, score.low);
    table_real(table, score.high);
}

/* A page has no room for every round, so it gets a few round ones from those in which the scores
 * change. */
static Rounds rounds_for_paper(const ScoreCurves *curves, Rounds asked) {
    int end = min_int(asked.last, score_curves_settled_round(curves));
    int step = max_int(1, (end - asked.first + PAPER_STEPS - 1) / PAPER_STEPS);
    int unit = (int)lround(pow(10, floor(log10(step))));
    step = (step + unit / 2) / unit * unit;
    return (Rounds){asked.first + step, min_int(asked.last, asked.first + PAPER_STEPS * step),
                    step};
}

static bool print_curves(Table *table, const ScoreCurves *curves, Rounds asked, const Args *args,
                         Error *err) {
    asked.last = asked.last == NO_ROUND ? curves->last_round : asked.last;
    Rounds rounds = {asked.first, asked.last, max_int(1, asked.step)};
    if (asked.step == 0 && (table->format == TABLE_LATEX || table->format == TABLE_MARKDOWN)) {
        rounds = rounds_for_paper(curves, asked);
    }
    for (size_t i = 0; i < curves->curves.count; i++) {
        const ScoreCurve *curve = &curves->curves.items[i];
        if (only_includes(args, curve->player)) {
            for (int round = rounds.first; round < rounds.last; round += rounds.step) {
                print_round(table, curve, round);
            }
            print_round(table, curve, asked.last);
        }
    }
    return table_finish(table, err);
}

static bool run(const Args *args, Error *err) {
    Rounds rounds = {.last = NO_ROUND};
    int64_t bad_count = 0;
    Table table = {0};
    ScoreCurves curves = {0};
    bool ok = args_range(args, "rounds", &rounds.first, &rounds.last, err) &&
              args_int(args, "every", 1, MAX_ROUNDS, &rounds.step, err) &&
              table_init(&table, columns, COUNT_OF(columns), args, err) &&
              score_curves_from_args(&curves, args, &bad_count, err) &&
              score_curves_check_round(&curves, rounds.last, err);
    table_limit_decimals(&table, 1);
    table_set_heading(&table, MEAN_COLUMN, "Mean score");
    ok = ok && print_curves(&table, &curves, rounds, args, err);
    if (ok) {
        caveats_warn(&curves.caveats);
    }
    score_curves_destroy(&curves);
    table_destroy(&table);
    return ok && scan_check(bad_count, err);
}

const Command scores_command = {
    .name = "scores",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "List each player's mean score after every round, with 95% intervals",
    .description = "A match that is over keeps its last scores.\n" MATCHES_HELP,
    .example = "rect analyze scores --every 50",
    .options = OPTION_TABLES(options, only_options, selection_options, table_options),
    .run = run,
};
