#include "common/cli/command.h"
#include "record/commands/match_options.h"
#include "record/commands/player_arguments.h"
#include "record/commands/recorder.h"

static const Option options[] = {
    {"size", "N", "the board's side (default: 50)", 0},
    {"robots", "N", "robots a seat (default: 10)", 0},
    {"seed", "S", "the seed (default: a new one, stored with the match)", 0},
    {0},
};

static bool read_settings(const Args *args, size_t seats, Settings *settings, Error *err) {
    if (seats == 0) {
        return FAIL_USAGE(err, "name the players; usage: rect record match PLAYER...");
    }
    if (seats > MAX_SEATS) {
        return FAIL_USAGE(err, "a match has at most %d seats, not %zu", MAX_SEATS, seats);
    }
    Shape shape = {.robots = DEFAULT_ROBOTS, .seats = (int)seats, .size = DEFAULT_SIZE};
    int64_t seed = NO_SEED;
    return args_int(args, "size", MIN_SIZE, MAX_SIZE, &shape.size, err) &&
           args_int(args, "robots", 1, MAX_ROBOTS, &shape.robots, err) &&
           args_int64(args, "seed", 0, MAX_SEED, &seed, err) &&
           (seed != NO_SEED || seed_draw(&seed, err)) &&
           settings_from_args(args, shape, seed, settings, err);
}

static bool run(const Args *args, Error *err) {
    MatchSetup setup = {0};
    Players players = {0};
    Settings settings;
    Match match = {0};
    bool ok = players_from_args(&players, args, err) &&
              read_settings(args, players.count, &settings, err) &&
              time_limits_from_args(args, &setup.limits, err) && match_init(&match, &settings, err);
    if (ok) {
        for (size_t seat = 0; seat < players.count; seat++) {
            setup.players[seat] = &players.items[seat];
        }
        ok = record_match(setup, &match, args, err);
    }
    match_destroy(&match);
    players_destroy(&players);
    return ok;
}

const Command match_command = {
    .name = "match",
    .arguments = "PLAYER...",
    .max_words = ANY_NUMBER,
    .summary = "Play one match, store it, and print its id",
    .description =
        "The players take the seats in order. The result goes to standard error. A "
        "slow match is stored every second, as 'interrupted' until it ends.\n" PLAYER_HELP,
    .example = "rect record match --size 30 --seed 7 localized chaser\n"
               "rect record match --robots 4 bold=localized:riskiness=0.5 stopper random",
    .options = OPTION_TABLES(options, rules_options, time_options, roster_options),
    .run = run,
};
