/* A stretch of one robot's behaviour. docs/behaviours.md defines the kinds. */
#pragma once

#include "common/array.h"

typedef enum {
    EPISODE_CHASE,
    EPISODE_STOP,
    EPISODE_COUNTER_STOP,
    EPISODE_STANDOFF,
    EPISODE_PROWL,
    EPISODE_EVADE,
    EPISODE_LOOP,
    EPISODE_KIND_COUNT
} EpisodeKind;

/* In the order of EpisodeKind, as the choices of an option. */
#define EPISODE_KIND_CHOICES "chase|stop|counter-stop|standoff|prowl|evade|loop"

static inline const char *episode_kind_name(EpisodeKind kind) {
    static const char *const names[] = {"chase", "stop",  "counter-stop", "standoff",
                                        "prowl", "evade", "loop"};
    return names[kind];
}

/* These are counted, not inferred. They have no target, and may overlap any other kind. */
static inline bool episode_kind_is_exact(EpisodeKind kind) {
    return kind == EPISODE_STOP || kind == EPISODE_LOOP;
}

/* What a chaser does. Only a seat whose role is chaser has episodes of these kinds. */
static inline bool episode_kind_is_pursuit(EpisodeKind kind) {
    return kind == EPISODE_CHASE || kind == EPISODE_STANDOFF || kind == EPISODE_PROWL;
}

enum { NO_TARGET = -1 };

typedef struct {
    EpisodeKind kind;
    int seat, robot;
    int first_round, last_round;   /* inclusive; round r means the move made in round r */
    int target_seat, target_robot; /* NO_TARGET for a stop or a loop */

    double confidence; /* the probability that it is right, from 0 to 1 */
    double distance;   /* the mean distance kept from the target; NAN if it has none */
    int painted_over;  /* cells of the target's that this robot repainted */
    int points_taken;  /* points gained from outlines that the target drew */
} Episode;

static inline int episode_rounds(const Episode *episode) {
    return episode->last_round - episode->first_round + 1;
}

/* By first round, then seat, robot and kind. */
typedef ARRAY(Episode) Episodes;
