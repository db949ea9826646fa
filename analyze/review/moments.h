/* The rounds on which a match turned, from its scores and faults. These need only LOAD_SCORES. */
#pragma once

#include "schema/match/lead.h"

/* The seats from first to last: by rank, then score, then seat. */
void moments_finishing_order(const Match *match, int order[MAX_SEATS]);

/* Whether a deficit or a gain of these points is large beside the seat's final score. */
bool moments_is_telling(const Match *match, int seat, int points);

/* The round that did most to settle first place, or NO_ROUND if nothing happened. That is a fault
 * that cost a seat the match; else the round in which the winner came from well behind to lead for
 * good; else that of its largest gain on the runner-up before it was out of reach, if that was
 * much; else the one in which it got out of reach. */
int moments_decisive_round(const Match *match);

/* Writes up to `most` different rounds in rising order, and returns how many: at least 1.
 * They are the decisive round and the last score, then faults, the winner's worst deficit and
 * its recovery, the largest gains and the placement, passing over any close to one already chosen.
 */
int moments_turning_points(const Match *match, int most, int *rounds);
