/* A run of rounds. */
#pragma once

#include "common/number.h"

/* Inclusive. Round 0, the placement, goes with round 1. Zeroed is empty, and so is one that ends
 * before it begins. */
typedef struct {
    int first, last;
} RoundStretch;

static inline int stretch_length(RoundStretch stretch) {
    return stretch.first == 0 ? 0 : max_int(0, stretch.last - stretch.first + 1);
}

static inline bool stretch_contains(RoundStretch stretch, int round) {
    return stretch.first > 0 && max_int(round, 1) >= stretch.first && round <= stretch.last;
}

static inline RoundStretch stretch_overlap(RoundStretch a, RoundStretch b) {
    return (RoundStretch){max_int(a.first, b.first), min_int(a.last, b.last)};
}
