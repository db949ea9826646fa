#include "record/commands/player_arguments.h"

#include "record/players/roster.h"

const Option roster_options[] = {
    {"roster", "FILE", "add the players of a CSV file with the columns name,player,directory", 0},
    {0},
};

bool players_from_args(Players *players, const Args *args, Error *err) {
    bool ok = true;
    for (int i = 0; ok && i < args->word_count; i++) {
        ok = (ARRAY_PUSH(players, (Player){0}) || FAIL_MEMORY(err)) &&
             player_parse(&players->items[players->count - 1], args->words[i], err);
    }
    for (int i = 0; ok && args_nth(args, "roster", i); i++) {
        ok = players_load_roster(players, args_nth(args, "roster", i), err);
    }
    return ok;
}
