/* What prowling earned, as against what the rest of the team scored meanwhile. */
#pragma once

#include "analyze/review/conduct.h"

/* The points that the seat scored `within` these rounds from outlines of which one of its robots
 * painted a cell while it prowled. It replays the match, which needs LOAD_PLAY. */
bool prowls_count_points(const Match *match, const Episodes *episodes, int seat,
                         RoundStretch within, int *points, Error *err);
