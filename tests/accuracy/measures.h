/* The rows of the accuracy table, and their targets. */
#pragma once

#include "tests/accuracy/score.h"

typedef struct {
    char name[64];
    char target[24]; /* empty if it has none */
    char figure[24];
    bool is_missed;
} Measure;

/* No bot declares a loop. A test holds loops equal to a plain reading of their definition. */
enum { SCORED_KINDS = EPISODE_LOOP, MEASURE_COUNT = SCORED_KINDS + ROLE_COUNT + 8 };

Measure measure_score(const Score *score, int row);
