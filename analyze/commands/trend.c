#include "analyze/commands/results_arguments.h"
#include "common/cli/command.h"
#include "common/cli/console.h"
#include "common/cli/table.h"
#include "replay/commands/match_arguments.h"
#include "schema/store/scan.h"

/* Only a sweep has the last. */
static const Column columns[] = {
    {"player", COLUMN_TEXT, 0, false},  {"value", COLUMN_NUMBER, 0, false},
    {"games", COLUMN_NUMBER, 0, false}, {"mean", COLUMN_NUMBER, 3, false},
    {"low", COLUMN_NUMBER, 3, false},   {"high", COLUMN_NUMBER, 3, false},
    {"verdict", COLUMN_TEXT, 0, false},
};

enum { VALUE_COLUMN = 1, MEAN_COLUMN = 3 };

static void print_point(Table *table, const Trend *trend, const TrendLine *line,
                        const TrendPoint *point) {
    table_text(table, line->player);
    if (trend->has_numbers) {
        table_exact(table, point->number);
    } else {
        table_text(table, point->value);
    }
    table_integer(table, point->sample.count);
    table_real(table, point->estimate.mean);
    table_real(table, point->estimate.low);
    table_real(table, point->estimate.high);
    if (trend->is_sweep) {
        table_text(table, sweep_verdict_name(point->verdict));
    }
}

static bool print_table(Table *table, const Trend *trend, const Args *args, Error *err) {
    if (trend->measure == MEASURE_SCORE || trend->measure == MEASURE_MARGIN) {
        table_limit_decimals(table, 1);
    }
    table_set_heading(table, VALUE_COLUMN, trend_key_title(trend));
    table_set_heading(table, MEAN_COLUMN, measure_title(trend->measure));
    table_set_paper_columns(table, trend->is_sweep && trend->lines.count == 1
                                       ? "value,games,mean,low,high,verdict"
                                       : "player,value,games,mean,low,high");
    for (size_t i = 0; i < trend->lines.count; i++) {
        const TrendLine *line = &trend->lines.items[i];
        for (size_t j = 0; only_includes(args, line->player) && j < line->points.count; j++) {
            print_point(table, trend, line, &line->points.items[j]);
        }
    }
    return table_finish(table, err);
}

/* Only a plain table has room for a sentence; a program or a document would trip over it. */
static void print_best_values(const Table *table, const Trend *trend, const Args *args) {
    for (size_t i = 0; trend->is_sweep && i < trend->lines.count; i++) {
        if (only_includes(args, trend->lines.items[i].player)) {
            Buffer sentence = {0};
            trend_describe_best(trend, &trend->lines.items[i], &sentence);
            console_line(table->format == TABLE_PLAIN ? stdout : stderr, "%s",
                         buffer_text(&sentence));
            buffer_destroy(&sentence);
        }
    }
}

static bool run(const Args *args, Error *err) {
    int64_t bad_count = 0;
    Table table = {0};
    Trend trend = {0};
    bool ok = trend_from_args(&trend, args, &bad_count, err) &&
              table_init(&table, columns, COUNT_OF(columns) - !trend.is_sweep, args, err) &&
              print_table(&table, &trend, args, err);
    if (ok) {
        print_best_values(&table, &trend, args);
        caveats_warn(&trend.caveats);
    }
    trend_destroy(&trend);
    table_destroy(&table);
    return ok && scan_check(bad_count, err);
}

const Command trend_command = {
    .name = "trend",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "Show how results depend on the setting or on a swept value, with 95% intervals",
    .description = "'win' is the share of sole first places, and 'margin' the score less the best "
                   "opponent's. For a sweep it names the best value, and those not clearly "
                   "worse.\n" MATCHES_HELP,
    .example = "rect analyze trend --by robots --measure rank",
    .options = OPTION_TABLES(trend_options, only_options, selection_options, table_options),
    .run = run,
};
