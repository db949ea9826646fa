/* Cuts trails and stretches into episodes. */
#pragma once

#include "analyze/detect/pursuit.h"
#include "schema/episode.h"

/* Appends the chases, standoffs and prowls, by robot and then round. */
bool episodes_add_pursuits(const Trails *trails, const Pursuit *pursuit, Episodes *episodes,
                           Error *err);
bool episodes_add_stops(const Trails *trails, Episodes *episodes, Error *err);

/* With the distance kept. The robot and the target, or NO_TARGET, are robot indexes. */
Episode episode_make(const Trails *trails, EpisodeKind kind, int robot, int target, int first,
                     int last, double confidence);

static inline int episode_robot(const Episode *episode, const Settings *settings) {
    return episode->seat * settings->robots + episode->robot;
}

static inline int episode_target(const Episode *episode, const Settings *settings) {
    return episode->target_seat * settings->robots + episode->target_robot;
}

/* The kinds that a chaser is in. */
static inline bool episode_is_pursuit(const Episode *episode) {
    return episode->kind != EPISODE_STOP && episode->kind != EPISODE_COUNTER_STOP;
}
