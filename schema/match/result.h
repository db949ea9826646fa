/* How a match came out, in single figures. */
#pragma once

#include "schema/match/lead.h"

/* The best-ranked seat of this player, or of all if the name is NULL or has no seat. */
int result_best_seat(const Match *match, const char *player);
/* The seats from first to last: by rank, then score, then seat. */
void result_finishing_order(const Match *match, int order[MAX_SEATS]);
/* The best-placed seat other than this one; NO_SEAT if it played alone. */
int result_rival(const Match *match, int seat);
/* The seat whose failure to win explains the result of this one: itself, unless it is the sole
 * winner. NO_SEAT gives the best-placed loser, or the last seat if nobody lost. */
int result_explained_seat(const Match *match, int seat);
/* The first round after which the rival's score exceeds the seat's plus all unfilled inner cells,
 * or NO_ROUND. Needs LOAD_SCORES. */
int result_settled_round(const Match *match, int seat, int rival);
/* The seat's final score less the best of the others'. */
int result_margin(const Match *match, int seat);
/* The largest deficit that the sole winner overcame; 0 without one. Needs LOAD_SCORES. */
int result_comeback(const Match *match);
