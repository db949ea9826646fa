#include "analyze/results/role_estimates.h"

Estimate role_estimate(const PlayerRoles *player, RoleMeasure measure) {
    const Sample *const samples[ROLE_MEASURE_COUNT] = {
        [ROLE_MEASURE_CHASING] = &player->chase_share,
        [ROLE_MEASURE_STOPPING] = &player->counter_stop_share,
        [ROLE_MEASURE_EVADING] = &player->evade_share,
        [ROLE_MEASURE_PROWLING] = &player->prowl_share,
        [ROLE_MEASURE_REACTION] = &player->reaction_rounds,
    };
    bool is_share = measure != ROLE_MEASURE_REACTION;
    double mean = is_share ? samples[measure]->mean : player_roles_reaction_rounds(player);
    Interval interval = sample_interval(samples[measure]);
    if (isnan(mean) || isnan(interval.low)) {
        return (Estimate){mean, NAN, NAN};
    }
    return (Estimate){mean, fmax(0, interval.low), fmin(is_share ? 1 : INFINITY, interval.high)};
}
