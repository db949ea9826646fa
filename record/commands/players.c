#include "common/cli/command.h"
#include "common/cli/table.h"
#include "record/players/catalog.h"

static const Column columns[] = {
    {.name = "strategy", .kind = COLUMN_TEXT}, {.name = "option", .kind = COLUMN_TEXT},
    {.name = "default", .kind = COLUMN_TEXT},  {.name = "values", .kind = COLUMN_TEXT},
    {.name = "meaning", .kind = COLUMN_TEXT},
};

static void add_strategy_row(Table *table, const Strategy *strategy) {
    table_text(table, strategy->name);
    table_empty(table);
    table_empty(table);
    table_empty(table);
    table_text(table, strategy->summary);
}

static void add_option_row(Table *table, const Strategy *strategy, const StrategyOption *option,
                           Buffer *scratch) {
    table_text(table, strategy->name);
    table_text(table, option->name);

    buffer_clear(scratch);
    strategy_spell_value(scratch, option, option->fallback);
    table_text(table, option->fallback_text ? option->fallback_text : buffer_text(scratch));

    buffer_clear(scratch);
    buffer_printf(scratch, "%.15g to %.15g", option->low, option->high);
    table_text(table, option->choices ? option->choices : buffer_text(scratch));

    table_text(table, option->help);
}

static bool run(const Args *args, Error *err) {
    Table table = {0};
    Buffer scratch = {0};
    bool ok = table_init(&table, columns, COUNT_OF(columns), args, err);
    table_set_paper_columns(&table, "strategy,option,default,values");
    for (const Strategy *const *entry = strategy_catalog; ok && *entry; entry++) {
        const Strategy *strategy = *entry;
        add_strategy_row(&table, strategy);
        for (int i = 0; i < MAX_STRATEGY_OPTIONS && strategy->options[i].name; i++) {
            add_option_row(&table, strategy, &strategy->options[i], &scratch);
        }
    }
    ok = ok && (!scratch.failed || FAIL_MEMORY(err)) && table_finish(&table, err);
    buffer_destroy(&scratch);
    table_destroy(&table);
    return ok;
}

const Command players_command = {
    .name = "players",
    .arguments = "",
    .summary = "List the built-in strategies and their options",
    .description = "Each strategy has a row, followed by one for each of its options. Give options "
                   "after a colon, as in uber:target=nearest,tie=prowl.",
    .example = "rect record players",
    .options = OPTION_TABLES(table_options),
    .run = run,
};
