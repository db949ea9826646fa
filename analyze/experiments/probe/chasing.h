/* Findings from the trials with bait: whether the player chases unprovoked, from when, and what it
 * does when its target stops. */
#pragma once

#include "analyze/experiments/probe/findings.h"
#include "analyze/experiments/probe/trial.h"

/* A player that turns on followers also chases bait that strays near it. With `may_be_provoked`,
 * only chases that this cannot explain count. */
void find_chasing(const Trial trials[TRIAL_COUNT], bool may_be_provoked, ProbeFindings *findings);

/* The round in which the robot first set out after bait that had left it alone, or INT_MAX. */
int first_unprovoked_chase(const Trial *trial, int robot);
