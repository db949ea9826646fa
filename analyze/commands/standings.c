#include "analyze/commands/results_arguments.h"
#include "analyze/results/census.h"
#include "common/cli/command.h"
#include "common/cli/table.h"
#include "replay/commands/match_arguments.h"
#include "schema/store/scan.h"

static const Option options[] = {
    {"by", "setting", "rank the players within each robots/seats/size", 0},
    {0},
};

/* Only --by setting has the first three and the last. */
enum { LEADING_SETTING_COLUMNS = 3, SETTING_COLUMNS = 4 };

static const Column columns[] = {
    {"robots", COLUMN_NUMBER, 0, false},      {"seats", COLUMN_NUMBER, 0, false},
    {"size", COLUMN_NUMBER, 0, false},        {"place", COLUMN_NUMBER, 0, false},
    {"player", COLUMN_TEXT, 0, false},        {"games", COLUMN_NUMBER, 0, false},
    {"avg_rank", COLUMN_NUMBER, 3, false},    {"wins", COLUMN_NUMBER, 0, false},
    {"ties", COLUMN_NUMBER, 0, false},        {"losses", COLUMN_NUMBER, 0, false},
    {"faults", COLUMN_NUMBER, 0, false},      {"avg_score", COLUMN_NUMBER, 1, false},
    {"rating", COLUMN_NUMBER, 0, false},      {"rating_low", COLUMN_NUMBER, 0, false},
    {"rating_high", COLUMN_NUMBER, 0, false}, {"pool", COLUMN_NUMBER, 0, true},
    {"rank_low", COLUMN_NUMBER, 3, false},    {"rank_high", COLUMN_NUMBER, 3, false},
    {"score_low", COLUMN_NUMBER, 1, false},   {"score_high", COLUMN_NUMBER, 1, false},
    {"setting", COLUMN_TEXT, 0, true},
};

static bool open_table(Table *table, const Args *args, bool is_by_setting, Error *err) {
    if (!table_init(table, columns + (is_by_setting ? 0 : LEADING_SETTING_COLUMNS),
                    COUNT_OF(columns) - (is_by_setting ? 0 : SETTING_COLUMNS), args, err)) {
        return false;
    }
    table_set_paper_columns(
        table, is_by_setting
                   ? "setting,place,player,avg_rank,rank_low,rank_high"
                   : "place,player,avg_rank,wins,ties,losses,rating,rating_low,rating_high");
    return true;
}

static void print_row(Table *table, Shape shape, const Standing *row) {
    if (shape.size > 0) {
        table_integer(table, shape.robots);
        table_integer(table, shape.seats);
        table_integer(table, shape.size);
    }
    table_integer(table, row->place);
    table_text(table, row->player);
    table_integer(table, row->games);
    table_real(table, row->mean_rank);
    table_integer(table, row->wins);
    table_integer(table, row->ties);
    table_integer(table, row->losses);
    table_integer(table, row->faults);
    table_real(table, row->mean_score);
    table_real(table, row->rating.elo);
    table_real(table, row->rating.low);
    table_real(table, row->rating.high);
    if (row->rating.pool > 0) {
        table_integer(table, row->rating.pool);
    } else {
        table_empty(table);
    }
    table_real(table, row->rank_interval.low);
    table_real(table, row->rank_interval.high);
    table_real(table, row->score_interval.low);
    table_real(table, row->score_interval.high);
    if (shape.size > 0) {
        char setting[SETTING_TEXT_SIZE];
        setting_spell(shape, setting);
        table_text(table, setting);
    }
}

static bool print_list(Table *table, const StandingsList *list, const Args *args, Error *err) {
    for (size_t i = 0; i < list->count; i++) {
        const Standings *standings = &list->items[i];
        for (int row = 0; row < standings->count; row++) {
            if (only_includes(args, standings->rows[row].player)) {
                print_row(table, standings->shape, &standings->rows[row]);
            }
        }
    }
    return table_finish(table, err);
}

static bool run(const Args *args, Error *err) {
    int only_choice = 0;
    int64_t bad_count = 0;
    Table table = {0};
    Standings pooled = {0};
    Placings placings = {0};
    bool is_by_setting = args_has(args, "by");
    bool ok = args_choice(args, "by", &only_choice, err) &&
              open_table(&table, args, is_by_setting, err) &&
              (is_by_setting ? placings_from_args(&placings, args, &bad_count, err)
                             : standings_from_args(&pooled, args, &bad_count, err) &&
                                   only_check(args, &pooled.players, err));
    StandingsList list = is_by_setting ? placings.settings : (StandingsList){&pooled, 1, 1};
    ok = ok && print_list(&table, &list, args, err);
    if (ok) {
        standings_list_warn(&list);
    }
    placings_destroy(&placings);
    standings_destroy(&pooled);
    table_destroy(&table);
    return ok && scan_check(bad_count, err);
}

const Command standings_command = {
    .name = "standings",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "Rank the players by mean rank, with ratings and 95% intervals",
    .description = "Ratings are on the Elo scale and average 0. Interrupted matches do not count, "
                   "nor do branches unless they are named by id.\n" MATCHES_HELP,
    .example = "rect analyze standings\n"
               "rect analyze standings --by setting --format markdown",
    .options = OPTION_TABLES(options, only_options, selection_options, table_options),
    .run = run,
};
