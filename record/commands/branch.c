#include <limits.h>

#include "common/cli/command.h"
#include "common/cli/common_options.h"
#include "common/cli/console.h"
#include "common/cli/signals.h"
#include "record/commands/match_options.h"
#include "record/commands/player_arguments.h"
#include "record/commands/recorder.h"
#include "record/referee/branch.h"
#include "replay/commands/match_arguments.h"
#include "schema/match/seat_choice.h"

static const Option options[] = {
    {"round", "R", "the last round to keep (required)", 0},
    {"seat", "SEAT=PLAYER", "who takes over a seat; may be repeated", 0},
    {"live", NULL, "let the other built-in strategies play on too", 0},
    {0},
};

static bool choose_players(Branch *branch, const Args *args, Error *err) {
    bool ok = true;
    for (int i = 0; ok && args_nth(args, "seat", i); i++) {
        ok = branch_replace(branch, args_nth(args, "seat", i), err);
    }
    for (int seat = 0; ok && args_has(args, "live") && seat < branch->match.settings.seats;
         seat++) {
        ok = branch_revive(branch, seat, err);
    }
    return ok;
}

static void warn_of_surprises(const Branch *branch, const Args *args) {
    const Match *match = &branch->match;
    for (int seat = 0; args_has(args, "live") && seat < match->settings.seats; seat++) {
        if (!branch->players[seat].name) {
            console_warn("%s is no built-in strategy, so it repeated its moves; --seat %d=PLAYER "
                         "lets it play",
                         match->seats[seat].player, seat);
        }
    }
    if (match->rounds == match->branch_round) {
        console_warn("the match was over by round %d, so nothing new was played", match->rounds);
    }
}

static bool run(const Args *args, Error *err) {
    Match parent = {0};
    Branch branch = {0};
    Recorder recorder = {.path = database_path_from_args(args)};
    MatchSetup setup = {.parent = &parent, .on_progress = recorder_save, .context = &recorder};
    int round = NO_ROUND;
    bool ok = args_int(args, "round", 0, INT_MAX, &round, err) &&
              (round != NO_ROUND || FAIL_USAGE(err, "--round must say where to branch")) &&
              time_limits_from_args(args, &setup.limits, err) &&
              selection_load_one(args, args->words[0], LOAD_PLAY, &parent, err) &&
              branch_init(&branch, &parent, round, err) && choose_players(&branch, args, err);
    if (ok) {
        branch_fill_setup(&branch, &setup);
        signals_catch();
        ok = referee_play(&setup, &branch.match, err) &&
             recorder_finish(&recorder, &branch.match, err);
    }
    if (ok) {
        warn_of_surprises(&branch, args);
    }
    recorder_destroy(&recorder);
    branch_destroy(&branch);
    match_destroy(&parent);
    return ok;
}

const Command branch_command = {
    .name = "branch",
    .arguments = "MATCH",
    .min_words = 1,
    .max_words = 1,
    .summary = "Play a match on from one of its rounds, with other players",
    .description =
        "Stores a new match, linked to its parent, and prints its id. A seat that is not replaced "
        "repeats its recorded moves without reacting, stays put once they run out, and keeps its "
        "fault. A bot plays only if --seat names it: a stored command is never run.\n" MATCH_HELP
        " SEAT is " SEAT_HELP ". " PLAYER_HELP,
    .example = "rect record branch last --round 10 --seat a=stopper --live",
    .options = OPTION_TABLES(options, time_options),
    .run = run,
};
