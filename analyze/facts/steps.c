#include "analyze/facts/steps.h"

/* While the episodes are read, a step holds these, and not yet its use. */
enum { STOPS = 1, LOOPS = 2, PURSUES = 4, REACTS = 8, IS_PURSUED = 16 };

static void flag_steps(Steps *steps, const Episode *episode, int seat, int robot, uint8_t flag) {
    Stroke step = {seat * steps->match->settings.robots + robot, episode->first_round};
    for (; step.round <= episode->last_round; step.round++) {
        *steps_at(steps, step) |= flag;
    }
}

/* A chaser is blamed only for the rounds in which it was after the robot. */
static StepUse use_of_flags(int flags) {
    bool answers = (flags & REACTS) && (flags & IS_PURSUED);
    if (flags & STOPS) {
        return flags & PURSUES ? STEP_STANDOFF : answers ? STEP_COUNTER_STOP : STEP_STOP;
    }
    if (flags & LOOPS) {
        return flags & PURSUES      ? STEP_LOOP_CHASING
               : flags & IS_PURSUED ? STEP_LOOP_CHASED
                                    : STEP_LOOP;
    }
    return flags & PURSUES      ? STEP_CHASE
           : answers            ? STEP_EVADE
           : flags & IS_PURSUED ? STEP_FOLLOWED
                                : STEP_TRAVEL;
}

bool steps_init(Steps *steps, const Match *match, const Episodes *episodes, Error *err) {
    size_t robots = (size_t)settings_all_robots(&match->settings);
    *steps = (Steps){match, calloc((size_t)match->rounds + 1, robots)};
    if (!steps->uses) {
        return FAIL_MEMORY(err);
    }
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        bool is_pursuit = episode_kind_is_pursuit(episode->kind);
        flag_steps(steps, episode, episode->seat, episode->robot,
                   episode->kind == EPISODE_STOP   ? STOPS
                   : episode->kind == EPISODE_LOOP ? LOOPS
                   : is_pursuit                    ? PURSUES
                                                   : REACTS);
        if (is_pursuit) {
            flag_steps(steps, episode, episode->target_seat, episode->target_robot, IS_PURSUED);
        }
    }
    for (size_t i = 0; i < (size_t)match->rounds * robots; i++) {
        steps->uses[i] = (uint8_t)use_of_flags(steps->uses[i]);
    }
    return true;
}

void steps_destroy(Steps *steps) {
    free(steps->uses);
    *steps = (Steps){0};
}

void steps_count(const Steps *steps, int seat, RoundStretch stretch, int counts[STEP_USE_COUNT]) {
    int robots = steps->match->settings.robots;
    stretch = stretch_overlap(stretch, (RoundStretch){1, steps->match->rounds});
    for (int round = stretch.first; round <= stretch.last; round++) {
        const uint8_t *uses = steps_at(steps, (Stroke){seat * robots, round});
        for (int robot = 0; robot < robots; robot++) {
            counts[uses[robot]]++;
        }
    }
}
