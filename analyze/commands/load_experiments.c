#include "analyze/commands/load_experiments.h"

#include <string.h>

#include "analyze/experiments/experiments.h"
#include "common/text.h"
#include "replay/commands/match_arguments.h"

const Option skip_options[] = {
    {"no-experiments", NULL, "give the accounts alone, and play nothing out", 0},
    {0},
};

/* A roster may list a whole class, but a --bot that fits no seat is a slip. Those come first. */
static bool check_bot_names(const Args *args, const Players *bots, const Match *match, Error *err) {
    for (int i = 0; args_nth(args, "bot", i); i++) {
        Suggestion suggestion = {.typed = bots->items[i].name};
        bool is_seated = false;
        for (int seat = 0; seat < match->settings.seats; seat++) {
            is_seated |= strcmp(match->seats[seat].player, suggestion.typed) == 0;
            suggestion_offer(&suggestion, match->seats[seat].player);
        }
        if (!is_seated) {
            return FAIL_USAGE(err,
                              "--bot takes NAME=PLAYER, and no seat of the match is named '%s'%s",
                              suggestion.typed, suggestion.hint);
        }
    }
    return true;
}

static bool obtain(const Args *args, const Match *match, int seat, Experiments *experiments,
                   Error *err) {
    Players bots = {0};
    ExperimentSetup setup = {.match = match, .seat = seat, .bots = &bots};
    bool ok = jobs_from_args(args, &setup.threads, err) &&
              time_limits_from_args(args, &setup.limits, err) && bots_from_args(&bots, args, err) &&
              check_bot_names(args, &bots, match, err);
    Store *store = ok ? database_open(args, STORE_UPDATE, err) : NULL;
    ok = store && experiments_obtain(store, &setup, experiments, err);
    store_close(store);
    players_destroy(&bots);
    return ok;
}

bool experiments_from_args(const Args *args, const Match *match, int seat, Experiments *experiments,
                           Error *err) {
    *experiments =
        (Experiments){.seat = seat, .last_winning_round = NO_ROUND, .last_chance = NO_ROUND};
    return args_has(args, "no-experiments") || obtain(args, match, seat, experiments, err);
}

bool experiments_require(const Args *args, const Match *match, int seat, Experiments *experiments,
                         Error *err) {
    *experiments = (Experiments){0};
    if (!obtain(args, match, seat, experiments, err)) {
        return false;
    }
    if (experiments->status == EXPERIMENTS_DONE) {
        return true;
    }
    Buffer why = {0};
    experiments_explain_status(experiments, match, &why);
    error_set(err, STATUS_FAILED, "nothing can be tested: %s%s", buffer_text(&why),
              experiments->status == EXPERIMENTS_MISSING_BOT
                  ? ", with --bot NAME=cmd:COMMAND or --roster"
                  : "");
    buffer_destroy(&why);
    return false;
}
