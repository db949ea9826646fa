/* What went wrong with each bot in a run of a tournament. */
#pragma once

#include "common/name_index.h"
#include "schema/match/match.h"

typedef struct {
    int64_t faults;
    int64_t unplaced;      /* those of them before it had placed its robots */
    int64_t exits;         /* those in which it exited later */
    int64_t killed_at_end; /* matches after which it was still running */

    /* Its first fault. */
    int64_t slot;
    int round;
    Error reason; /* with the last line of its standard error */
} BotFaults;

/* Zeroed is empty. */
typedef struct {
    NameIndex names;
    ARRAY(BotFaults) bots; /* by the numbers of their names, in order of first trouble */
} FaultTally;

/* Counts one seat of a finished match. */
bool fault_tally_add(FaultTally *tally, const Match *match, int seat, Error *err);
/* NULL if nothing went wrong with it. */
const BotFaults *fault_tally_find(const FaultTally *tally, const char *name);
void fault_tally_destroy(FaultTally *tally);

/* A seat's fault, with the last line of its standard error. */
Error fault_describe(const Seat *seat);
