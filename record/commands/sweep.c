#include "common/cli/command.h"
#include "common/cli/common_options.h"
#include "record/commands/match_options.h"
#include "record/commands/player_arguments.h"
#include "record/commands/setting_lists.h"
#include "record/commands/tournament_run.h"

static bool run(const Args *args, Error *err) {
    Request request;
    bool ok = request_init_sweep(&request, args, err) && request_run(&request, args, err);
    request_destroy(&request);
    return ok;
}

const Command sweep_command = {
    .name = "sweep",
    .arguments = "--name NAME --vary KEY=V1,V2,... PLAYER OPPONENT...",
    .min_words = 1,
    .max_words = ANY_NUMBER,
    .summary = "Play one player with each of several values against the same opponents",
    .description =
        "Each value is put for {KEY} in the first player, and plays the same seeds and seats. It "
        "is stored, resumed and extended as a tournament is, and 'rect analyze trend --by KEY' "
        "compares the values. PLAYER is as for 'rect record tournament'.",
    .example = "rect record sweep --name risk --size 20 --games 4 --vary r=0.1,0.25,0.5 "
               "'localized:riskiness={r}' chaser",
    .options = OPTION_TABLES(sweep_options, schedule_options, setting_list_options, rules_options,
                             time_options, roster_options, jobs_options),
    .run = run,
};
