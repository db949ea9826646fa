/* Sorts the reasons that the referee gives for a fault. It goes by their first words, which
 * stored matches depend on. */
#pragma once

#include "schema/match/match.h"

typedef enum {
    FAULT_NO_START,
    FAULT_EXIT,
    FAULT_TIMEOUT,
    FAULT_BAD_ANSWER,
    FAULT_OTHER /* such as an imported match's */
} FaultKind;

/* Whether its bot failed before it had placed its robots. */
static inline bool seat_is_unplaced(const Seat *seat) {
    return seat->fault && seat->fault_round == 0;
}

FaultKind fault_kind(const char *reason);
/* Whether a signal to the bot could have caused it: the bot exits, and may print a last word. */
bool fault_may_be_from_signal(const char *reason);
/* A fixed phrase such as "ran out of time". A reason itself may quote a bot's output and paths. */
const char *fault_public_reason(const char *reason);
