/* Findings from the trials with bait: whether the player chases unprovoked, from when, and what it
 * does when its target stops. */
#pragma once

#include "analyze/experiments/probe/findings.h"
#include "analyze/experiments/probe/trial.h"

void find_chasing(const Trial trials[TRIAL_COUNT], ProbeFindings *findings);

/* The round in which the robot first set out after bait that had left it alone, or INT_MAX. */
int first_unprovoked_chase(const Trial *trial, int robot);
