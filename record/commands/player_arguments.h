/* The players that a command line names: PLAYER... and --roster. */
#pragma once

#include "common/cli/args.h"
#include "record/players/player.h"

#define PLAYER_HELP                                                                                \
    "PLAYER is [NAME=]STRATEGY[:key=value,...] for a strategy that 'rect record players' lists, "  \
    "or [NAME=][dir:FOLDER:]cmd:COMMAND for a bot. The command is split into words with "          \
    "shell-style quoting, and runs in FOLDER without a shell, with your own rights."

/* --roster and --encoding. */
extern const Option roster_options[];
/* --bot. */
extern const Option bot_options[];

/* Each of these appends players. Destroy them whatever it returns. */

bool players_from_words(Players *players, char *const *words, int count, Error *err);
/* Those of each --roster. The command must declare roster_options, here and below. */
bool rosters_from_args(Players *players, const Args *args, Error *err);
/* The command's arguments, then the rosters. */
bool players_from_args(Players *players, const Args *args, Error *err);
/* Each --bot, then the rosters. The command must declare bot_options too. */
bool bots_from_args(Players *players, const Args *args, Error *err);
