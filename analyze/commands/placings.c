#include <stdio.h>

#include "analyze/commands/results_arguments.h"
#include "analyze/results/census.h"
#include "common/cli/command.h"
#include "common/cli/table.h"
#include "replay/commands/match_arguments.h"
#include "schema/store/scan.h"

static const Option options[] = {
    {"intervals", NULL, "add the best and worst place that chance allows", 0},
    {0},
};

/* With more, a column of a paper has no room for settings written out in a line. */
enum { MAX_UNSTACKED_SETTINGS = 4 };

/* The player's column, and those of the settings. */
typedef struct {
    Column columns[MAX_COLUMNS];
    char names[MAX_COLUMNS][SETTING_TEXT_SIZE + sizeof "_high"];
    char stacked[MAX_COLUMNS][SETTING_TEXT_SIZE]; /* robots over seats over size */
    int count;
} Header;

static bool make_header(Header *header, const StandingsList *settings, int columns_each,
                        Error *err) {
    static const char *const endings[] = {"", "_low", "_high"};
    int most = (MAX_COLUMNS - 1) / columns_each;
    if (settings->count > (size_t)most) {
        return FAIL(err, "the table holds at most %d settings; --settings picks some", most);
    }
    header->columns[0] = (Column){"player", COLUMN_TEXT, 0, false};
    header->count = 1 + (int)settings->count * columns_each;
    for (int i = 1; i < header->count; i++) {
        Shape shape = settings->items[(i - 1) / columns_each].shape;
        char setting[SETTING_TEXT_SIZE];
        setting_spell(shape, setting);
        snprintf(header->names[i], sizeof header->names[i], "%s%s", setting,
                 endings[(i - 1) % columns_each]);
        snprintf(header->stacked[i], sizeof header->stacked[i], "%d\n%d\n%d", shape.robots,
                 shape.seats, shape.size);
        header->columns[i] = (Column){header->names[i], COLUMN_NUMBER, 0, false};
    }
    return true;
}

static void print_row(Table *table, const Placings *placings, const char *player,
                      int columns_each) {
    table_text(table, player);
    for (size_t setting = 0; setting < placings->settings.count; setting++) {
        const Standing *cell = placings_cell(placings, player, setting);
        table_real(table, cell ? cell->place : NAN);
        if (columns_each > 1) {
            table_real(table, cell ? cell->best_place : NAN);
            table_real(table, cell ? cell->worst_place : NAN);
        }
    }
}

static bool print_placings(Table *table, const Placings *placings, const Args *args, Error *err) {
    int columns_each = args_has(args, "intervals") ? 3 : 1;
    Header header;
    if (!make_header(&header, &placings->settings, columns_each, err) ||
        !table_init(table, header.columns, header.count, args, err)) {
        return false;
    }
    table_set_paper_columns(table, NULL);
    bool is_stacked = placings->settings.count > MAX_UNSTACKED_SETTINGS && columns_each == 1;
    for (int i = 0; is_stacked && i < header.count; i++) {
        table_set_heading(table, i, i == 0 ? "Robots\nSeats\nSize" : header.stacked[i]);
    }
    for (size_t row = 0; row < placings->rows.count; row++) {
        if (only_includes(args, placings->rows.items[row].player)) {
            print_row(table, placings, placings->rows.items[row].player, columns_each);
        }
    }
    return table_finish(table, err);
}

static bool run(const Args *args, Error *err) {
    int64_t bad_count = 0;
    Table table = {0};
    Placings placings = {0};
    bool ok = placings_from_args(&placings, args, &bad_count, err) &&
              print_placings(&table, &placings, args, err);
    if (ok) {
        standings_list_warn(&placings.settings);
    }
    placings_destroy(&placings);
    table_destroy(&table);
    return ok && scan_check(bad_count, err);
}

const Command placings_command = {
    .name = "placings",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "List each player's place in each setting",
    .description = "Places go by mean rank, as in 'standings --by setting'.\n" MATCHES_HELP,
    .example = "rect analyze placings --format latex",
    .options = OPTION_TABLES(options, only_options, selection_options, table_options),
    .run = run,
};
