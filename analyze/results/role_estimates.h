/* The measures by which players' behaviour is compared, in the table and the figure of roles. */
#pragma once

#include "analyze/results/role_tally.h"

/* The first four are shares of the robots' time. Stopping counts only counter-stops, and the
 * reaction is in rounds. */
typedef enum {
    ROLE_MEASURE_CHASING,
    ROLE_MEASURE_STOPPING,
    ROLE_MEASURE_EVADING,
    ROLE_MEASURE_PROWLING,
    ROLE_MEASURE_REACTION,
    ROLE_MEASURE_COUNT
} RoleMeasure;

/* The mean over the player's games, with Student's interval cut to what is possible. */
Estimate role_estimate(const PlayerRoles *player, RoleMeasure measure);
