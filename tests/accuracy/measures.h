/* The rows of the accuracy table, and their targets. */
#pragma once

#include "tests/accuracy/score.h"

typedef struct {
    char name[64];
    char target[24]; /* empty if it has none */
    char figure[24];
    bool is_missed;
} Measure;

enum { MEASURE_COUNT = EPISODE_KIND_COUNT + ROLE_COUNT + 7 };

Measure measure_score(const Score *score, int row);
