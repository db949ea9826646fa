/* The rounds in which a seat lost its match: those in which the winner built its lead. */
#pragma once

#include "analyze/facts/facts.h"

typedef struct {
    RoundStretch rounds;
    /* A large one of the winner's that is left out, as it only widened a lost match; or NULL. */
    const Rectangle *late_rectangle;
} DecidingStretch;

/* It lies within `open`, by the end of which the winner is ahead for good unless a bot faulted. The
 * last round from which mason wins half of its playouts is NO_ROUND if none is known. */
DecidingStretch deciding_stretch_find(const Facts *facts, int seat, int winner, RoundStretch open,
                                      int last_winning_round);
