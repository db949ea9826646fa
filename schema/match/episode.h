/* A stretch of one robot's behaviour. docs/behaviours.md defines the kinds. */
#pragma once

#include "common/array.h"

typedef enum {
    EPISODE_CHASE,
    EPISODE_STOP,
    EPISODE_COUNTER_STOP,
    EPISODE_STANDOFF,
    EPISODE_PROWL,
    EPISODE_KIND_COUNT
} EpisodeKind;

/* In the order of EpisodeKind, as the choices of an option. */
#define EPISODE_KIND_CHOICES "chase|stop|counter-stop|standoff|prowl"

static inline const char *episode_kind_name(EpisodeKind kind) {
    static const char *const names[] = {"chase", "stop", "counter-stop", "standoff", "prowl"};
    return names[kind];
}

enum { NO_TARGET = -1 };

typedef struct {
    EpisodeKind kind;
    int seat, robot;
    int first_round, last_round;   /* inclusive; round r means the move made in round r */
    int target_seat, target_robot; /* NO_TARGET for a stop */

    double confidence; /* from 0 to 1 */
    double distance;   /* the mean distance kept from the target; NAN for a stop */
    int painted_over;  /* cells of the target's that this robot repainted */
    int points_taken;  /* points gained from outlines that the target drew */
} Episode;

static inline int episode_rounds(const Episode *episode) {
    return episode->last_round - episode->first_round + 1;
}

/* By first round, then seat, robot and kind. */
typedef ARRAY(Episode) Episodes;
