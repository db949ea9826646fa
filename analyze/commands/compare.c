#include <inttypes.h>

#include "analyze/results/compare.h"
#include "common/cli/command.h"
#include "common/cli/common_options.h"
#include "common/cli/console.h"
#include "common/cli/table.h"
#include "common/repeats.h"
#include "schema/store/scan.h"

static const Option options[] = {
    {"player", "NAME", "the entrant that was replaced (required)", 0},
    {0},
};

static const Column columns[] = {
    {"opponent", COLUMN_TEXT, 0, false},       {"games", COLUMN_NUMBER, 0, false},
    {"better", COLUMN_NUMBER, 0, true},        {"same", COLUMN_NUMBER, 0, true},
    {"worse", COLUMN_NUMBER, 0, true},         {"old_rank", COLUMN_NUMBER, 3, false},
    {"new_rank", COLUMN_NUMBER, 3, false},     {"rank_change", COLUMN_NUMBER, 3, false},
    {"rank_low", COLUMN_NUMBER, 3, false},     {"rank_high", COLUMN_NUMBER, 3, false},
    {"old_score", COLUMN_NUMBER, 1, true},     {"new_score", COLUMN_NUMBER, 1, true},
    {"score_change", COLUMN_NUMBER, 1, false}, {"score_low", COLUMN_NUMBER, 1, false},
    {"score_high", COLUMN_NUMBER, 1, false},   {"verdict", COLUMN_TEXT, 0, false},
};

static void print_paired(Table *table, const PairedSample *sample, Interval interval) {
    table_real(table, sample->before.mean);
    table_real(table, sample->after.mean);
    table_real(table, sample->change.mean);
    table_real(table, interval.low);
    table_real(table, interval.high);
}

static const char *verdict_of(Interval rank_change) {
    if (rank_change.high < 0) {
        return "better";
    }
    return rank_change.low > 0 ? "worse" : "unclear";
}

static void print_change(Table *table, const Change *change) {
    table_text(table, change->opponent ? change->opponent : "(all)");
    table_integer(table, change->rank.change.count);
    table_integer(table, change->better);
    table_integer(table, change->same);
    table_integer(table, change->worse);
    print_paired(table, &change->rank, change_rank_interval(change));
    print_paired(table, &change->score, change_score_interval(change));
    table_text(table, verdict_of(change_rank_interval(change)));
}

static bool print_comparison(Table *table, const Comparison *comparison, Error *err) {
    for (size_t i = 0; i < comparison->by_opponent.count; i++) {
        print_change(table, &comparison->by_opponent.items[i]);
    }
    print_change(table, &comparison->overall);
    if (!table_finish(table, err)) {
        return false;
    }
    if (comparison->unpaired_count > 0) {
        console_warn("left out %" PRId64 " of the old matches, for want of a finished pair",
                     comparison->unpaired_count);
    }
    repeats_warn("", comparison->repeat_count, comparison->overall.rank.change.count);
    return true;
}

static bool run(const Args *args, Error *err) {
    const char *player = args_text(args, "player");
    if (!player) {
        return FAIL_USAGE(err, "name the entrant to compare, with --player");
    }
    Table table = {0};
    Comparison comparison = {0};
    int64_t bad_count = 0;
    Store *store = table_init(&table, columns, COUNT_OF(columns), args, err)
                       ? store_open(database_path_from_args(args), STORE_READ, err)
                       : NULL;
    bool ok = store &&
              comparison_make(&comparison, store, args->words[0], args->words[1], player,
                              &bad_count, err) &&
              print_comparison(&table, &comparison, err) && scan_check(bad_count, err);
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
                   "them, and gives the mean change in rank and score with 95% intervals, by "
                   "opponent and over all. A lower rank is better.",
    .example = "rect analyze compare first second --player random",
    .options = OPTION_TABLES(options, table_options),
    .run = run,
};
