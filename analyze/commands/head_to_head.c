#include <string.h>

#include "analyze/commands/results_arguments.h"
#include "common/cli/command.h"
#include "common/cli/table.h"
#include "replay/commands/match_arguments.h"
#include "schema/store/scan.h"

static const Column columns[] = {
    {"player", COLUMN_TEXT, 0, false},     {"opponent", COLUMN_TEXT, 0, false},
    {"meetings", COLUMN_NUMBER, 0, false}, {"ahead", COLUMN_NUMBER, 0, false},
    {"level", COLUMN_NUMBER, 0, false},    {"behind", COLUMN_NUMBER, 0, false},
    {"share", COLUMN_NUMBER, 3, false},    {"low", COLUMN_NUMBER, 3, false},
    {"high", COLUMN_NUMBER, 3, false},
};

/* A NULL name stands for anybody. */
static bool is_named(const char *name, const char *player) {
    return !name || strcmp(name, player) == 0;
}

static void print_records(Table *table, const Standings *standings, int row, const char *against) {
    const MeetingCounts *meetings = &standings->meetings;
    for (size_t i = meetings->starts[row]; i < meetings->starts[row + 1]; i++) {
        HeadToHead record = meetings->records.items[i];
        if (!is_named(against, standings->rows[record.opponent].player)) {
            continue;
        }
        Estimate share = head_to_head_share(record);
        table_text(table, standings->rows[row].player);
        table_text(table, standings->rows[record.opponent].player);
        table_integer(table, head_to_head_meetings(record));
        table_integer(table, record.ahead);
        table_integer(table, record.level);
        table_integer(table, record.behind);
        table_real(table, share.mean);
        table_real(table, share.low);
        table_real(table, share.high);
    }
}

static bool print_table(Table *table, const Standings *standings, const Args *args, Error *err) {
    const char *player = args_text(args, "player");
    table_set_paper_columns(table, player ? "opponent,ahead,level,behind,share,low,high"
                                          : "player,opponent,ahead,level,behind,share");
    for (int row = 0; row < standings->count; row++) {
        if (is_named(player, standings->rows[row].player)) {
            print_records(table, standings, row, args_text(args, "against"));
        }
    }
    return table_finish(table, err);
}

static bool run(const Args *args, Error *err) {
    int64_t bad_count = 0;
    Table table = {0};
    Standings standings = {0};
    bool ok = table_init(&table, columns, COUNT_OF(columns), args, err) &&
              standings_from_args(&standings, args, &bad_count, err) &&
              print_table(&table, &standings, args, err);
    if (ok) {
        head_to_head_warn(&standings);
    }
    standings_destroy(&standings);
    table_destroy(&table);
    return ok && scan_check(bad_count, err);
}

const Command head_to_head_command = {
    .name = "head-to-head",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "Count how often each player finished ahead of each other",
    .description = "'share' counts a level finish as half, and has a 95% interval. "
                   "--player gives one player's record.\n" MATCHES_HELP,
    .example = "rect analyze head-to-head --player random",
    .options = OPTION_TABLES(selection_options, table_options),
    .run = run,
};
