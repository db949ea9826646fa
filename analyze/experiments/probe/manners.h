/* Describes how each of the player's robots moved in a trial, without asking why. */
#pragma once

#include "analyze/experiments/probe/trial.h"

/* Fills in the manners and chases, once all the trials have been played. */
bool manners_mark(Trial trials[TRIAL_COUNT], Error *err);

/* Within this distance, a robot may be on a pack's heels. */
enum { CHASE_DISTANCE = 7 };
