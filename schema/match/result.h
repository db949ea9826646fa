/* How a match came out, in single figures. */
#pragma once

#include "schema/match/match.h"

/* The best-ranked seat of this player, or of all if the name is NULL or has no seat. */
int result_best_seat(const Match *match, const char *player);
/* The seat's final score less the best of the others'. */
int result_margin(const Match *match, int seat);
/* The largest deficit that the sole winner overcame; 0 without one. Needs LOAD_SCORES. */
int result_comeback(const Match *match);
