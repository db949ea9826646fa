#include <string.h>

#include "analyze/results/standings.h"
#include "common/cli/command.h"
#include "common/cli/console.h"
#include "common/cli/table.h"
#include "common/text.h"
#include "replay/commands/match_arguments.h"
#include "schema/store/scan.h"

static const Option options[] = {
    {"by", "setting", "rank the players within each robots/seats/size", 0},
    {"only", "NAME", "after ranking, print only this player's rows; may be repeated", 0},
    {0},
};

enum { SETTING_COLUMNS = 3 };

static const Column columns[] = {
    {"robots", COLUMN_NUMBER, 0, false},      {"seats", COLUMN_NUMBER, 0, false},
    {"size", COLUMN_NUMBER, 0, false},        {"place", COLUMN_NUMBER, 0, false},
    {"player", COLUMN_TEXT, 0, false},        {"games", COLUMN_NUMBER, 0, false},
    {"avg_rank", COLUMN_NUMBER, 3, false},    {"wins", COLUMN_NUMBER, 0, false},
    {"ties", COLUMN_NUMBER, 0, false},        {"losses", COLUMN_NUMBER, 0, false},
    {"faults", COLUMN_NUMBER, 0, false},      {"avg_score", COLUMN_NUMBER, 1, false},
    {"rating", COLUMN_NUMBER, 0, false},      {"rating_low", COLUMN_NUMBER, 0, false},
    {"rating_high", COLUMN_NUMBER, 0, false}, {"pool", COLUMN_NUMBER, 0, true},
};

static bool is_wanted(const Args *args, const char *player) {
    for (int i = 0; args_nth(args, "only", i); i++) {
        if (strcmp(args_nth(args, "only", i), player) == 0) {
            return true;
        }
    }
    return !args_has(args, "only");
}

static bool check_is_ranked(const StandingsList *list, const char *name, Error *err) {
    Suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < list->count; i++) {
        for (int row = 0; row < list->items[i].count; row++) {
            if (strcmp(list->items[i].rows[row].player, name) == 0) {
                return true;
            }
            suggestion_offer(&suggestion, list->items[i].rows[row].player);
        }
    }
    return FAIL(err, "there is no player '%s' in these standings%s", name, suggestion.hint);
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
}

static bool print_list(Table *table, const StandingsList *list, const Args *args, Error *err) {
    for (int i = 0; args_nth(args, "only", i); i++) {
        if (!check_is_ranked(list, args_nth(args, "only", i), err)) {
            return false;
        }
    }
    for (size_t i = 0; i < list->count; i++) {
        const Standings *standings = &list->items[i];
        for (int row = 0; row < standings->count; row++) {
            if (is_wanted(args, standings->rows[row].player)) {
                print_row(table, standings->shape, &standings->rows[row]);
            }
        }
    }
    if (!table_finish(table, err)) {
        return false;
    }
    for (size_t i = 0; i < list->count; i++) {
        standings_warn(&list->items[i]);
    }
    return true;
}

static bool compute(StandingsList *list, const Selection *selection, bool is_by_setting,
                    int64_t *bad_count, Error *err) {
    if (is_by_setting) {
        return standings_by_setting(list, selection, bad_count, err);
    }
    return (ARRAY_PUSH(list, (Standings){0}) || FAIL_MEMORY(err)) &&
           standings_compute(&list->items[0], selection, bad_count, err);
}

static bool run(const Args *args, Error *err) {
    bool is_by_setting = args_has(args, "by");
    int skipped = is_by_setting ? 0 : SETTING_COLUMNS;
    int only_choice = 0;
    Table table = {0};
    Selection selection = {0};
    StandingsList list = {0};
    int64_t bad_count = 0;
    bool ok = args_choice(args, "by", &only_choice, err) &&
              table_init(&table, columns + skipped, COUNT_OF(columns) - skipped, args, err) &&
              selection_open(&selection, args, STORE_READ, WITHOUT_BRANCHES, err) &&
              compute(&list, &selection, is_by_setting, &bad_count, err) &&
              print_list(&table, &list, args, err) && scan_check(bad_count, err);
    if (ok && selection.ids.count == 0) {
        console_warn("no match is selected; a branch counts only when named by its own id");
    }
    standings_list_destroy(&list);
    selection_close(&selection);
    table_destroy(&table);
    return ok;
}

const Command standings_command = {
    .name = "standings",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "Rank the players by mean rank, with ratings and their 95% intervals",
    .description = "Ratings are on the Elo scale and average 0. Interrupted matches do not count, "
                   "nor do branches unless they are named by id.\n" MATCHES_HELP,
    .example = "rect analyze standings\n"
               "rect analyze standings --by setting --format markdown",
    .options = OPTION_TABLES(options, selection_options, table_options),
    .run = run,
};
