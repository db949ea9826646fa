/* What the experiments advise: a finding, with no words. */
#pragma once

#include "analyze/experiments/chances.h"

/* Whether it wins half of its playouts, or else halves a positive `deficit`. NULL does not. */
bool habit_helps(const Chance *chance, int deficit);

/* It borrows from the experiments. Any of the pointers may be NULL. */
typedef struct {
    const Chance *last_chance;
    const Chance
        *after; /* mason's first row from which on it seldom wins; with no chance, its best */
    const Chance *habit;  /* the best, if it helps */
    const Playout *retry; /* these two were played to the end, and did better than the match */
    const Playout *habit_retry;
    bool is_gradual; /* mason's chances outlast the last chance, so that no one round decided */
} Advice;

/* Empty unless the experiments are done. */
Advice advice_find(const Experiments *experiments, const Match *match);
