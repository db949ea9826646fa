#include "record/commands/match_options.h"

#include <limits.h>

#include "common/jobs.h"

const Option time_options[] = {
    {"move-time", "MS", "a bot's time for each answer; 0 for no limit (default: 1000)", 0},
    {"start-time", "MS", "its time to start and first answer; 0 for no limit (default: 10000)", 0},
    {"time-bank", "MS", "how far it may overrun those two in a whole match (default: 0)", 0},
    {"end-time", "MS", "its time to exit after the match (default: 1000)", 0},
    {0},
};

const Option rules_options[] = {
    {"rules", "2002|2003", "the edition of the rules (default: 2003)", 0},
    {"stall", "R", "end after this many rounds with no fill (default: 4 x size)", 0},
    {"max-rounds", "R", "end after this round at the latest (default: 10000)", 0},
    {0},
};

bool time_limits_from_args(const Args *args, TimeLimits *limits, Error *err) {
    *limits = (TimeLimits){.start_ms = DEFAULT_START_MS,
                           .move_ms = DEFAULT_MOVE_MS,
                           .end_ms = DEFAULT_END_MS,
                           .cores = jobs_count_cores()};
    return args_int(args, "start-time", 0, INT_MAX, &limits->start_ms, err) &&
           args_int(args, "move-time", 0, INT_MAX, &limits->move_ms, err) &&
           args_int(args, "time-bank", 0, INT_MAX, &limits->bank_ms, err) &&
           args_int(args, "end-time", 1, INT_MAX, &limits->end_ms, err);
}

bool settings_from_args(const Args *args, Shape shape, int64_t seed, Settings *settings,
                        Error *err) {
    *settings = (Settings){.size = shape.size,
                           .seats = shape.seats,
                           .robots = shape.robots,
                           .stall = default_stall(shape.size),
                           .max_rounds = DEFAULT_MAX_ROUNDS,
                           .seed = seed};
    int edition = RULES_2003 - RULES_2002;
    if (!args_choice(args, "rules", &edition, err) ||
        !args_int(args, "stall", 1, MAX_ROUNDS, &settings->stall, err) ||
        !args_int(args, "max-rounds", 1, MAX_ROUNDS, &settings->max_rounds, err)) {
        return false;
    }
    settings->rules = RULES_2002 + edition;
    if (!settings_check(settings, err)) {
        err->status = STATUS_USAGE;
        return false;
    }
    int robots = settings_all_robots(settings);
    return settings->max_rounds <= MAX_MOVES / robots ||
           FAIL_USAGE(err,
                      "a match may have at most %d moves, so with %d robots --max-rounds can be "
                      "at most %d",
                      MAX_MOVES, robots, MAX_MOVES / robots);
}
