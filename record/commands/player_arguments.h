/* The players that a command line names: PLAYER... and --roster. */
#pragma once

#include "common/cli/args.h"
#include "record/players/player.h"

#define PLAYER_HELP                                                                                \
    "PLAYER is [NAME=]STRATEGY[:key=value,...] for a strategy that 'rect record players' lists, "  \
    "or [NAME=]cmd:COMMAND for a bot. The command is split into words with shell-style quoting, "  \
    "and runs without a shell, with your own rights."

/* --roster. */
extern const Option roster_options[];

/* Appends the command's arguments, then the players of each --roster. The command must declare
 * roster_options. Destroy the players whatever this returns. */
bool players_from_args(Players *players, const Args *args, Error *err);
