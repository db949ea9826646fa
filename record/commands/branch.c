#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "common/cli/command.h"
#include "common/cli/console.h"
#include "common/escape.h"
#include "record/commands/match_options.h"
#include "record/commands/player_arguments.h"
#include "record/commands/recorder.h"
#include "record/referee/branch.h"
#include "replay/commands/match_arguments.h"
#include "schema/match/seat_choice.h"

static const Option options[] = {
    {"round", "R", "the last round to keep (required)", 0},
    {"seat", "SEAT=PLAYER", "who takes over a seat; may be repeated", 0},
    {"live", NULL, "let the other built-in strategies, and the bots given, play on too", 0},
    {"catch-up", NULL, "first show the new players the match from its start", 0},
    {"seed", "S", "another seed for the new players (default: the match's)", 0},
    {0},
};

static bool read_arrival(const Args *args, MatchSetup *setup, Error *err) {
    setup->catches_up = args_has(args, "catch-up");
    setup->has_seed = args_has(args, "seed");
    if ((setup->catches_up || setup->has_seed) && !args_has(args, "seat")) {
        return FAIL_USAGE(err, "--%s is for new players, so it needs --seat SEAT=PLAYER",
                          setup->catches_up ? "catch-up" : "seed");
    }
    return args_int64(args, "seed", 0, MAX_SEED, &setup->seed, err);
}

static bool has_player(const Match *match, const char *name) {
    for (int seat = 0; seat < match->settings.seats; seat++) {
        if (strcmp(match->seats[seat].player, name) == 0) {
            return true;
        }
    }
    return false;
}

/* A roster may list anyone, but a stranger after --bot is a mistake. */
static bool read_bots(Players *given, const Match *parent, const Args *args, Error *err) {
    bool ok = bots_from_args(given, args, err) &&
              (given->count == 0 || args_has(args, "live") ||
               FAIL_USAGE(err, "--bot and --roster let bots play on, so they need --live"));
    for (int i = 0; ok && args_nth(args, "bot", i); i++) {
        const char *name = given->items[i].name;
        ok = has_player(parent, name) ||
             FAIL(err, "match %" PRId64 " has no player '%s'", parent->id, name);
    }
    return ok;
}

static bool choose_players(Branch *branch, const Players *given, const Args *args,
                           MatchSetup *setup, Error *err) {
    const Match *match = &branch->match;
    const Player *returning[MAX_SEATS] = {0};
    bool ok = true;
    for (int i = 0; ok && args_nth(args, "seat", i); i++) {
        ok = branch_replace(branch, args_nth(args, "seat", i), err);
    }
    for (int seat = 0; ok && args_has(args, "live") && seat < match->settings.seats; seat++) {
        if (!branch->players[seat].name && !match->seats[seat].fault) {
            returning[seat] = players_find(given, match->seats[seat].player);
        }
        ok = returning[seat] || branch_revive(branch, seat, err);
    }
    branch_fill_setup(branch, setup);
    for (int seat = 0; seat < match->settings.seats; seat++) {
        if (returning[seat]) {
            setup->players[seat] = returning[seat];
            setup->plays_on[seat] = true;
        }
    }
    return ok;
}

static void warn_of_repeating_seat(const Seat *seat, int number) {
    if (seat->fault) {
        console_warn("%s faulted, so it repeated its moves; --seat %d=PLAYER lets it play",
                     seat->player, number);
        return;
    }
    Buffer word = {0};
    Buffer option = {0};
    bool is_bot = definition_is_bot(seat->definition);
    player_spell(&word, seat->player, is_bot ? seat->definition : "PLAYER", seat->directory);
    escape_shell(&option, buffer_text(&word));
    console_warn("%s is no built-in strategy, so it repeated its moves; it plays on with --bot %s",
                 seat->player, buffer_text(&option));
    buffer_destroy(&word);
    buffer_destroy(&option);
}

static void warn_of_surprises(const MatchSetup *setup, const Match *match, const Args *args) {
    for (int seat = 0; args_has(args, "live") && seat < match->settings.seats; seat++) {
        if (!setup->players[seat]) {
            warn_of_repeating_seat(&match->seats[seat], seat);
        }
    }
    if (match->rounds == match->branch_round) {
        console_warn("the match was over by round %d, so nothing new was played", match->rounds);
    }
}

static bool run(const Args *args, Error *err) {
    Match parent = {0};
    Branch branch = {0};
    Players given = {0};
    MatchSetup setup = {.parent = &parent};
    int round = NO_ROUND;
    bool ok = args_int(args, "round", 0, INT_MAX, &round, err) &&
              (round != NO_ROUND || FAIL_USAGE(err, "--round must say where to branch")) &&
              read_arrival(args, &setup, err) && time_limits_from_args(args, &setup.limits, err) &&
              selection_load_one(args, args->words[0], LOAD_PLAY, &parent, err);
    if (ok && setup.has_seed && parent.settings.seed == NO_SEED) {
        parent.settings.seed = setup.seed; /* none is drawn, so that the branch can be repeated */
    }
    ok = ok && read_bots(&given, &parent, args, err) && branch_init(&branch, &parent, round, err) &&
         choose_players(&branch, &given, args, &setup, err) &&
         record_match(setup, &branch.match, args, err);
    if (ok) {
        warn_of_surprises(&setup, &branch.match, args);
    }
    players_destroy(&given);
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
        "fault. A bot plays only if it is given again: a stored command is never run. With "
        "--catch-up, a new player's answers up to the branch are ignored, and it arrives with its "
        "memory.\n" MATCH_HELP " SEAT is " SEAT_HELP ". " PLAYER_HELP,
    .example = "rect record branch last --round 10 --seat a=stopper --catch-up --live",
    .options = OPTION_TABLES(options, bot_options, roster_options, time_options),
    .run = run,
};
