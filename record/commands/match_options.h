/* The options that every command which plays matches has in common. */
#pragma once

#include "common/cli/args.h"
#include "record/referee/time_limits.h"
#include "schema/match/settings.h"

enum { DEFAULT_SIZE = 50, DEFAULT_ROBOTS = 10 };

/* --move-time, --start-time, --time-bank and --end-time. */
extern const Option time_options[];

bool time_limits_from_args(const Args *args, TimeLimits *limits, Error *err);

/* --rules, --stall and --max-rounds. */
extern const Option rules_options[];

/* The settings for this shape and seed under rules_options; the default stall follows the size.
 * Settings that could pass a limit, that on a match's moves included, are a usage error. */
bool settings_from_args(const Args *args, Shape shape, int64_t seed, Settings *settings,
                        Error *err);
