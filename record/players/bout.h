/* A match between built-in strategies alone, played a round at a time in memory. It is for tests
 * and benchmarks that watch the teams' intents; the referee plays the same moves. */
#pragma once

#include "record/players/strategy.h"

typedef struct {
    Match match;
    Game game;
    Team teams[MAX_SEATS];
} Bout;

/* A seat's strategy: `text` as a user would type it, unless `strategy` is set. */
typedef struct {
    const char *text;
    const Strategy *strategy;
    const double *options; /* for `strategy`; NULL for its defaults */
} Contender;

/* Plays round 0. Destroy the bout whatever this returns. */
bool bout_init(Bout *bout, const Settings *settings, const Contender *contenders, Error *err);
void bout_destroy(Bout *bout);

static inline bool bout_is_over(const Bout *bout) {
    return bout->match.ending != ENDING_INTERRUPTED;
}

/* Plays one round; each team's intents are then those of that round. */
bool bout_step(Bout *bout, Error *err);
/* Plays to the end. */
bool bout_finish(Bout *bout, Error *err);
