/* The rounds on which a match turned, from its scores and faults. It needs only LOAD_SCORES. */
#pragma once

#include "schema/match/lead.h"

/* Writes up to `most` different rounds in rising order, and returns how many: at least 1.
 * They are the round from which the winner led and that of the last score, then faults, the
 * winner's worst deficit, the largest gains and the placement, passing over any close to one
 * already chosen. */
int moments_turning_points(const Match *match, int most, int *rounds);
