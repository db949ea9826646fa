/* A match between built-in strategies, with its players and its referee. Step it through the
 * referee. It must not be moved once started. */
#pragma once

#include "record/referee/referee.h"

typedef struct {
    Match match;
    Player players[MAX_SEATS];
    Referee referee;
} TestMatch;

/* A seat's strategy: `text` as a user would type it, unless `strategy` is set. */
typedef struct {
    const char *text;
    const Strategy *strategy;
    const double *options; /* for `strategy`; NULL for its defaults */
} TestPlayer;

/* Plays round 0. Destroy it whatever this returns. */
bool test_match_init(TestMatch *played, const Settings *settings, const TestPlayer *players,
                     Error *err);
void test_match_destroy(TestMatch *played);
