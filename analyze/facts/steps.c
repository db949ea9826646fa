#include "analyze/facts/steps.h"

#include "analyze/facts/conduct.h"

/* What an episode makes of a step that an exact kind, a stop or a loop, may have marked already.
 * Evasion counts only while a chaser is there, so the replay marks that. */
static StepUse combine(EpisodeKind kind, StepUse use) {
    bool is_pursuit = episode_kind_is_pursuit(kind);
    if (use == STEP_STOP) {
        return is_pursuit ? STEP_STANDOFF : STEP_COUNTER_STOP;
    }
    return !is_pursuit ? STEP_TRAVEL : use == STEP_LOOP ? STEP_LOOP_CHASING : STEP_CHASE;
}

static void mark_episode(Steps *steps, const Episode *episode) {
    int robot = episode->seat * steps->match->settings.robots + episode->robot;
    for (Stroke step = {robot, episode->first_round}; step.round <= episode->last_round;
         step.round++) {
        StepUse use = episode->kind == EPISODE_STOP ? STEP_STOP
                      : episode->kind == EPISODE_LOOP
                          ? STEP_LOOP
                          : combine(episode->kind, steps_use(steps, step));
        steps_mark(steps, step, use);
    }
}

bool steps_init(Steps *steps, const Match *match, const Episodes *episodes, Error *err) {
    size_t robots = (size_t)settings_all_robots(&match->settings);
    *steps = (Steps){match, calloc((size_t)match->rounds + 1, robots)};
    bool *is_false_alarm = conduct_find_false_alarms(&match->settings, episodes);
    if (!steps->uses || !is_false_alarm) {
        free(is_false_alarm);
        return FAIL_MEMORY(err);
    }
    for (size_t i = 0; i < episodes->count; i++) {
        if (episode_kind_is_exact(episodes->items[i].kind)) {
            mark_episode(steps, &episodes->items[i]);
        }
    }
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        /* No chaser is to blame for a false alarm, so it stays a plain stop. */
        if (!episode_kind_is_exact(episode->kind) && !is_false_alarm[i]) {
            mark_episode(steps, episode);
        }
    }
    free(is_false_alarm);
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
