/* Findings from the trials that follow or pass the player: how it answers, when, and for how long.
 */
#pragma once

#include "analyze/experiments/probe/findings.h"
#include "analyze/experiments/probe/trial.h"

/* Call it after find_chasing: what a player does anyway is no answer. */
bool find_answer(const Trial trials[TRIAL_COUNT], ProbeFindings *findings, Error *err);
