/* What the experiments advise: a finding, with no words. */
#pragma once

#include "analyze/experiments/chances.h"

/* Whether its mean margin beats the real one, and it either wins half of its playouts or halves a
 * positive `deficit`. NULL does not. */
bool habit_helps(const Chance *chance, int deficit);

/* It borrows from the experiments. Any of the pointers may be NULL. */
typedef struct {
    const Chance *last_winning; /* the last row in which mason wins half */
    const Chance *last_chance;  /* the same, if its chances fall there */
    bool is_near_end;    /* `last_winning` is no turning point: the match or the bot just ran out */
    const Chance *habit; /* the best, if it wins half or narrows the margin */
    const Playout *retry; /* these two were played to the end, and did better than the match */
    const Playout *habit_retry;
} Advice;

/* Empty unless the experiments are done. */
Advice advice_find(const Experiments *experiments, const Match *match);
