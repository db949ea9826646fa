/* For phases.c alone: tells what each robot was doing from the straight legs of its route. */
#pragma once

#include "analyze/facts/phases.h"

/* Writes a PhaseKind for each of the seat's robots and each round from 1, at
 * labels[robot * match->rounds + round - 1]. */
bool legs_label(const Match *match, const Episodes *episodes, int seat, uint8_t *labels,
                Error *err);
