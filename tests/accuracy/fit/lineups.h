/* Who plays in each of the matches that the model is fitted on, and in which setting. No held-out
 * or unseen family ever does. */
#pragma once

#include "tests/accuracy/suites.h"

/* Plays the match of this number. Destroy it whatever this returns. */
bool lineup_play(LabelledMatch *labelled, int number, Error *err);
