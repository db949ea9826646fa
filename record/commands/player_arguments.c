#include "record/commands/player_arguments.h"

#include "common/cli/console.h"
#include "record/players/roster.h"

const Option roster_options[] = {
    {"roster", "FILE", "add the players of a CSV file with the columns name,player,directory", 0},
    {"encoding", "NAME", "the roster's encoding, such as cp1250 (default: UTF-8)", 0},
    {0},
};

const Option bot_options[] = {
    {"bot", "NAME=PLAYER", "give a bot of the match again, so that it can play; may be repeated",
     0},
    {0},
};

static bool add_player(Players *players, const char *text, Error *err) {
    return (ARRAY_PUSH(players, (Player){0}) || FAIL_MEMORY(err)) &&
           player_parse(&players->items[players->count - 1], text, err);
}

bool rosters_from_args(Players *players, const Args *args, Error *err) {
    const char *encoding = args_text(args, "encoding");
    bool ok = encoding_check(encoding, err);
    for (int i = 0; ok && args_nth(args, "roster", i); i++) {
        const char *path = args_nth(args, "roster", i);
        LineNumber assumed_line = 0;
        ok = roster_load(players, path, encoding, &assumed_line, err);
        if (ok && assumed_line) {
            console_warn(ASSUMED_ENCODING_WARNING, path, assumed_line);
        }
    }
    return ok;
}

bool players_from_words(Players *players, char *const *words, int count, Error *err) {
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        ok = add_player(players, words[i], err);
    }
    return ok;
}

bool players_from_args(Players *players, const Args *args, Error *err) {
    return players_from_words(players, args->words, args->word_count, err) &&
           rosters_from_args(players, args, err);
}

bool bots_from_args(Players *players, const Args *args, Error *err) {
    bool ok = true;
    for (int i = 0; ok && args_nth(args, "bot", i); i++) {
        ok = add_player(players, args_nth(args, "bot", i), err);
    }
    return ok && rosters_from_args(players, args, err);
}
