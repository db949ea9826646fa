#include <inttypes.h>
#include <string.h>

#include "analyze/commands/results_arguments.h"
#include "analyze/results/census.h"
#include "analyze/results/compare.h"
#include "common/cli/command.h"
#include "common/cli/console.h"
#include "common/cli/table.h"
#include "common/plural.h"
#include "replay/commands/match_arguments.h"
#include "schema/store/scan.h"

static const Option options[] = {
    {"player", "NAME", "the entrant that was replaced (required)", 0},
    {"by", "opponent|setting", "what each row is for (default: opponent)", 0},
    {"flipped", NULL, "list the matches whose win, tie or loss changed", 0},
    {0},
};

/* The first two are in the order of the --by choices. */
typedef enum { BY_OPPONENT, BY_SETTING, FLIPS } View;

/* With --by setting the first is named "setting", and only then are there the last three. */
enum { SETTING_COLUMNS = 3 };

static const Column change_columns[] = {
    {"opponent", COLUMN_TEXT, 0, false},        {"games", COLUMN_NUMBER, 0, false},
    {"better", COLUMN_NUMBER, 0, true},         {"same", COLUMN_NUMBER, 0, true},
    {"worse", COLUMN_NUMBER, 0, true},          {"old_rank", COLUMN_NUMBER, 3, false},
    {"new_rank", COLUMN_NUMBER, 3, false},      {"rank_change", COLUMN_NUMBER, 3, false},
    {"rank_low", COLUMN_NUMBER, 3, false},      {"rank_high", COLUMN_NUMBER, 3, false},
    {"old_score", COLUMN_NUMBER, 1, true},      {"new_score", COLUMN_NUMBER, 1, true},
    {"score_change", COLUMN_NUMBER, 1, false},  {"score_low", COLUMN_NUMBER, 1, false},
    {"score_high", COLUMN_NUMBER, 1, false},    {"verdict", COLUMN_TEXT, 0, false},
    {"old_margin", COLUMN_NUMBER, 1, true},     {"new_margin", COLUMN_NUMBER, 1, true},
    {"margin_change", COLUMN_NUMBER, 1, false}, {"margin_low", COLUMN_NUMBER, 1, false},
    {"margin_high", COLUMN_NUMBER, 1, false},   {"old_wins", COLUMN_NUMBER, 0, true},
    {"old_ties", COLUMN_NUMBER, 0, true},       {"old_losses", COLUMN_NUMBER, 0, true},
    {"new_wins", COLUMN_NUMBER, 0, true},       {"new_ties", COLUMN_NUMBER, 0, true},
    {"new_losses", COLUMN_NUMBER, 0, true},     {"flipped", COLUMN_NUMBER, 0, true},
    {"robots", COLUMN_NUMBER, 0, true},         {"seats", COLUMN_NUMBER, 0, true},
    {"size", COLUMN_NUMBER, 0, true},
};

static const Column flip_columns[] = {
    {"old_match", COLUMN_NUMBER, 0, false},  {"new_match", COLUMN_NUMBER, 0, false},
    {"setting", COLUMN_TEXT, 0, false},      {"opponents", COLUMN_TEXT, 0, false},
    {"old_result", COLUMN_TEXT, 0, false},   {"new_result", COLUMN_TEXT, 0, false},
    {"old_margin", COLUMN_NUMBER, 0, false}, {"new_margin", COLUMN_NUMBER, 0, false},
};

/* `columns` is room for a copy of change_columns, and must outlive the table. */
static bool open_table(Table *table, Column *columns, View view, const Args *args, Error *err) {
    static const char *const paper_columns[] = {
        [BY_OPPONENT] = "opponent,games,rank_change,rank_low,rank_high,verdict",
        [BY_SETTING] = "setting,games,rank_change,rank_low,rank_high,verdict",
        [FLIPS] = "old_match,new_match,opponents,old_result,new_result",
    };
    memcpy(columns, change_columns, sizeof change_columns);
    columns[0].name = view == BY_SETTING ? "setting" : "opponent";
    int count = COUNT_OF(change_columns) - (view == BY_SETTING ? 0 : SETTING_COLUMNS);
    bool ok = view == FLIPS ? table_init(table, flip_columns, COUNT_OF(flip_columns), args, err)
                            : table_init(table, columns, count, args, err);
    if (ok) {
        table_set_paper_columns(table, paper_columns[view]);
    }
    return ok;
}

static void print_measure(Table *table, const Change *change, Measure measure) {
    Interval interval = change_interval(change, measure);
    table_real(table, change->measures[measure].before.mean);
    table_real(table, change->measures[measure].after.mean);
    table_real(table, change->measures[measure].change.mean);
    table_real(table, interval.low);
    table_real(table, interval.high);
}

static void print_outcomes(Table *table, Outcomes outcomes) {
    table_integer(table, outcomes.wins);
    table_integer(table, outcomes.ties);
    table_integer(table, outcomes.losses);
}

static const char *verdict_of(Interval rank_change) {
    if (rank_change.high < 0) {
        return "better";
    }
    return rank_change.low > 0 ? "worse" : "unclear";
}

static void print_change(Table *table, const Change *change, View view) {
    Shape shape = change->shape;
    char setting[SETTING_TEXT_SIZE] = "(all)";
    if (shape.size > 0) {
        setting_spell(shape, setting);
    }
    table_text(table, change->opponent ? change->opponent : setting);
    table_integer(table, change->measures[MEASURE_RANK].change.count);
    table_integer(table, change->better);
    table_integer(table, change->same);
    table_integer(table, change->worse);
    print_measure(table, change, MEASURE_RANK);
    print_measure(table, change, MEASURE_SCORE);
    table_text(table, verdict_of(change_interval(change, MEASURE_RANK)));
    print_measure(table, change, MEASURE_MARGIN);
    print_outcomes(table, change->before);
    print_outcomes(table, change->after);
    table_integer(table, change->flipped);
    const int parts[SETTING_COLUMNS] = {shape.robots, shape.seats, shape.size};
    for (int i = 0; view == BY_SETTING && i < SETTING_COLUMNS; i++) {
        table_real(table, shape.size > 0 ? parts[i] : NAN);
    }
}

static void print_flip(Table *table, const Flip *flip) {
    static const char *const outcomes[] = {
        [OUTCOME_WIN] = "win", [OUTCOME_TIE] = "tie", [OUTCOME_LOSS] = "loss"};
    char setting[SETTING_TEXT_SIZE];
    setting_spell(flip->shape, setting);
    table_integer(table, flip->before.match);
    table_integer(table, flip->after.match);
    table_text(table, setting);
    table_names(table, flip->opponents, flip->opponent_count);
    table_text(table, outcomes[flip->before.outcome]);
    table_text(table, outcomes[flip->after.outcome]);
    table_real(table, flip->before.means[MEASURE_MARGIN]);
    table_real(table, flip->after.means[MEASURE_MARGIN]);
}

/* A table for people has no room for these columns. Standard output is kept for the table. */
static void print_summary(const Change *overall) {
    fflush(stdout);
    console_line(stderr,
                 "Wins-ties-losses went from %" PRId64 "-%" PRId64 "-%" PRId64 " to %" PRId64
                 "-%" PRId64 "-%" PRId64 "; %" PRId64 " %s flipped%s.",
                 overall->before.wins, overall->before.ties, overall->before.losses,
                 overall->after.wins, overall->after.ties, overall->after.losses, overall->flipped,
                 plural_matches(overall->flipped),
                 overall->flipped > 0 ? ", which --flipped lists" : "");
}

static bool print_comparison(Table *table, const Comparison *comparison, View view, Error *err) {
    if (view == FLIPS) {
        for (size_t i = 0; i < comparison->flips.count; i++) {
            print_flip(table, &comparison->flips.items[i]);
        }
    } else {
        const Changes *changes =
            view == BY_SETTING ? &comparison->by_setting : &comparison->by_opponent;
        for (size_t i = 0; i < changes->count; i++) {
            print_change(table, &changes->items[i], view);
        }
        print_change(table, &comparison->overall, view);
    }
    if (!table_finish(table, err)) {
        return false;
    }
    if (view != FLIPS && table->format != TABLE_CSV && table->format != TABLE_JSON) {
        print_summary(&comparison->overall);
    }
    caveats_warn(&comparison->caveats);
    return true;
}

static bool run(const Args *args, Error *err) {
    const char *player = args_text(args, "player");
    if (!player) {
        return FAIL_USAGE(err, "name the entrant to compare, with --player");
    }
    if (args_has(args, "flipped") && args_has(args, "by")) {
        return FAIL_USAGE(err, "--flipped lists single matches, so it does not go with --by");
    }
    int view = args_has(args, "flipped") ? FLIPS : BY_OPPONENT;
    int64_t bad_count = 0;
    Column columns[COUNT_OF(change_columns)];
    Table table = {0};
    Comparison comparison = {0};
    bool ok =
        args_choice(args, "by", &view, err) && open_table(&table, columns, (View)view, args, err);
    Store *store = ok ? database_open(args, STORE_READ, err) : NULL;
    ok = store &&
         comparison_make(&comparison, store, args->words[0], args->words[1], player, &bad_count,
                         err) &&
         print_comparison(&table, &comparison, (View)view, err) && scan_check(bad_count, err);
    comparison_destroy(&comparison);
    store_close(store);
    table_destroy(&table);
    return ok;
}

const Command compare_command = {
    .name = "compare",
    .arguments = "OLD NEW --player NAME",
    .min_words = 2,
    .max_words = 2,
    .summary = "Show how a player's results changed between two tournaments on the same seeds",
    .description = "Pairs each match with its twin, as 'rect record tournament --like' plays "
                   "them, and gives the mean change in rank, score and margin with 95% intervals. "
                   "A lower rank is better.",
    .example = "rect analyze compare first second --player random",
    .options = OPTION_TABLES(options, table_options),
    .run = run,
};
