/* Gives each robot a partner in every tick: the opponent that it is after, if it is after anyone.
 * Whether it is, is for the networks to say. */
#pragma once

#include "analyze/detect/tracks.h"

/* Sets each Step's partner, cost and nearest, and STEP_VISITED. The match has two seats or more. */
bool pairing_run(Tracks *tracks, const Model *model, Error *err);

/* The index into Model.step_costs of a robot's step, which sets out from `from`, as one after a
 * target whose latest step is `seen`. It tells where the target is as the robot faces, how the
 * target last moved, whether the step repeats an earlier one of the target's, and if it turns. */
int pairing_case(Point from, const Step *step, const Step *seen);
