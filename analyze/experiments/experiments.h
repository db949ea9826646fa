/* What could have been: stand-ins take one seat from many rounds of a match, and play against the
 * real opponents. The results depend on the match and the bots alone, never on the threads. */
#pragma once

#include "analyze/experiments/chances.h"
#include "record/players/player.h"
#include "record/referee/time_limits.h"
#include "schema/store/store.h"

/* It borrows everything. */
typedef struct {
    const Match *match; /* with LOAD_PLAY */
    int seat;
    const Players *bots; /* that may play the seats of their names; may be NULL */
    TimeLimits limits;
    int threads;
} ExperimentSetup;

/* Reads them from the store if they are there and current, else plays and keeps them. Call it
 * outside any transaction. Being unable to test is a status and no failure.
 * Destroy the experiments whatever this returns. */
bool experiments_obtain(Store *store, const ExperimentSetup *setup, Experiments *experiments,
                        Error *err);
