/* The experiments that a command line asks for: kept ones, or else fresh ones. */
#pragma once

#include "analyze/experiments/chances.h"
#include "common/cli/common_options.h"
#include "record/commands/match_options.h"
#include "record/commands/player_arguments.h"

/* Tables for OPTION_TABLES: --bot, --roster, the bots' time limits and --jobs. */
#define EXPERIMENT_OPTIONS bot_options, roster_options, time_options, jobs_options

/* --no-experiments. */
extern const Option skip_options[];

#define BOT_HELP                                                                                   \
    "An opposing bot plays only if --bot or --roster gives its command again: a stored command "   \
    "is never run."

/* Stand-ins take this seat of a match that came from the database with LOAD_PLAY. The command must
 * declare EXPERIMENT_OPTIONS and skip_options. Being unable to test is a status and no failure.
 * Destroy the experiments whatever this returns. */
bool experiments_from_args(const Args *args, const Match *match, int seat, Experiments *experiments,
                           Error *err);
/* The same without skip_options, for a command that has nothing else to show. It fails, with the
 * reason, unless they are done. */
bool experiments_require(const Args *args, const Match *match, int seat, Experiments *experiments,
                         Error *err);
