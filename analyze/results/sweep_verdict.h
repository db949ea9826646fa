/* Which values of a sweep are clearly worse than the best. All play the same seeds and seats, so
 * they are compared game by game, and the luck that they share cancels. */
#pragma once

#include "analyze/results/measure.h"

typedef enum { SWEEP_BEST, SWEEP_NOT_CLEARLY_WORSE, SWEEP_WORSE } SweepVerdict;

const char *sweep_verdict_name(SweepVerdict verdict);

typedef struct {
    uint64_t conditions; /* a hash of the seed, setting, seat and opponents */
    double result;       /* by the measure */
} SweepGame;

typedef ARRAY(SweepGame) SweepGames;

void sweep_games_sort(SweepGames *games);

/* Both are sorted, and `values` counts all that were swept. The best was picked for looking best,
 * so the more values there are, the stricter the test: one that is truly the best is called worse
 * at most one time in twenty. Games with no twin are not used. */
bool sweep_is_clearly_worse(const SweepGames *games, const SweepGames *best, Measure measure,
                            int values);
