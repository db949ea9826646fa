/* Cuts trails and stretches into episodes. */
#pragma once

#include "analyze/detect/pursuit.h"
#include "schema/match/episode.h"

/* Appends the chases, standoffs and prowls, by robot and then round. */
bool episodes_add_pursuits(const Trails *trails, const PursuitEvidence *pursuit, Episodes *episodes,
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
