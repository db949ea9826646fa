#include "analyze/commands/load_experiments.h"
#include "common/cli/command.h"
#include "common/cli/table.h"
#include "replay/commands/match_arguments.h"
#include "schema/match/result.h"
#include "schema/match/seat_choice.h"

static const Option options[] = {
    {"seat", "S", "the seat that the stand-ins take (default: the best-placed loser)", 0},
    {0},
};

static const Column columns[] = {
    {.name = "round", .kind = COLUMN_NUMBER},
    {.name = "stand_in", .kind = COLUMN_TEXT},
    {.name = "playouts", .kind = COLUMN_NUMBER},
    {.name = "wins", .kind = COLUMN_NUMBER},
    {.name = "mean_margin", .kind = COLUMN_NUMBER, .decimals = 1},
};

static bool print_chances(Table *table, const Chances *chances, Error *err) {
    for (size_t i = 0; i < chances->count; i++) {
        const Chance *chance = &chances->items[i];
        table_integer(table, chance->round);
        table_text(table, stand_in_definition(chance->stand_in));
        table_integer(table, chance->playouts);
        table_integer(table, chance->wins);
        table_real(table, chance->mean_margin);
    }
    return table_finish(table, err);
}

static bool run(const Args *args, Error *err) {
    Table table = {0};
    Match match = {0};
    Experiments experiments = {0};
    bool ok = table_init(&table, columns, COUNT_OF(columns), args, err) &&
              selection_load_one(args, args->words[0], LOAD_PLAY, &match, err);
    int seat = ok ? result_explained_seat(&match, NO_SEAT) : NO_SEAT;
    ok = ok &&
         (!args_has(args, "seat") || seat_parse(args_text(args, "seat"), &match, &seat, err)) &&
         experiments_require(args, &match, seat, &experiments, err) &&
         print_chances(&table, &experiments.chances, err);
    experiments_destroy(&experiments);
    match_destroy(&match);
    table_destroy(&table);
    return ok;
}

const Command chances_command = {
    .name = "chances",
    .arguments = "MATCH",
    .min_words = 1,
    .max_words = 1,
    .summary = "Show how often a stand-in wins a seat's match from each round",
    .description = "A stand-in takes the seat after a round and plays against the real opponents, "
                   "with seeds from 1. A win is finishing ahead of the best other seat. " BOT_HELP
                   "\n" MATCH_HELP " S is " SEAT_HELP ".",
    .example = "rect analyze chances last",
    .options = OPTION_TABLES(options, table_options, EXPERIMENT_OPTIONS),
    .run = run,
};
