/* The benchmark's matches: who plays, in which setting, and what each robot meant to do. */
#pragma once

#include "tests/support/test_match.h"

/* SUITE_MASON is SUITE_BUILT_IN with mason in the first seat. */
typedef enum { SUITE_BUILT_IN, SUITE_TUNING, SUITE_HELD_OUT, SUITE_MASON, SUITE_COUNT } Suite;

const char *suite_name(Suite suite);

/* The settings of the reports' tournaments. */
enum { SUITE_SETTINGS = 13 };

typedef struct {
    TestMatch played;
    ARRAY(Intent) intents; /* laid out as the match's moves */
} Trial;

/* Plays a suite's match of this number, in setting `number % SUITE_SETTINGS`. Three in four have
 * a chaser. Destroy the trial whatever this returns. */
bool trial_play(Trial *trial, Suite suite, uint64_t seed, int number, Error *err);
void trial_destroy(Trial *trial);
