#include "analyze/review/conduct.h"

#include "common/number.h"

static bool reaches_into(const Episode *episode, RoundStretch stretch) {
    return episode->last_round >= stretch.first && episode->first_round <= stretch.last;
}

/* Episodes come in order of their first rounds. */
static void extend_over(RoundStretch *stretch, const Episode *episode) {
    if (stretch->first == 0) {
        stretch->first = episode->first_round;
    }
    stretch->last = max_int(stretch->last, episode->last_round);
}

Activity conduct_activity(const Episodes *episodes, int seat, EpisodeKind kind,
                          RoundStretch within) {
    Activity activity = {.main_target = NO_SEAT};
    bool has_acted[MAX_ROBOTS] = {0};
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        if (episode->seat != seat || episode->kind != kind || !reaches_into(episode, within)) {
            continue;
        }
        extend_over(&activity.rounds, episode);
        activity.robots += !has_acted[episode->robot];
        has_acted[episode->robot] = true;
        int length = episode_rounds(episode);
        activity.robot_rounds += length;
        if (episode->target_seat != NO_TARGET) {
            activity.rounds_by_target[episode->target_seat] += length;
        }
    }
    int most = 0;
    for (int target = 0; target < MAX_SEATS; target++) {
        if (activity.rounds_by_target[target] > most) {
            most = activity.rounds_by_target[target];
            activity.main_target = target;
        }
    }
    return activity;
}

Harassment conduct_harassment(const Episodes *episodes, int seat, RoundStretch within) {
    Harassment harassment = {0};
    bool is_target[MAX_ROBOTS] = {0};
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        if (episode->target_seat == seat && episode->kind != EPISODE_COUNTER_STOP &&
            reaches_into(episode, within)) {
            extend_over(&harassment.rounds, episode);
            harassment.robots += !is_target[episode->target_robot];
            is_target[episode->target_robot] = true;
        }
    }
    return harassment;
}

bool conduct_longest_halt(const Match *match, const Episodes *episodes, int seat,
                          RoundStretch *halt, Error *err) {
    *halt = (RoundStretch){0};
    /* By round: how many more robots stand still than in the round before. */
    int *changes = calloc((size_t)match->rounds + 2, sizeof *changes);
    if (!changes) {
        return FAIL_MEMORY(err);
    }
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        if (episode->kind == EPISODE_STOP && (seat == NO_SEAT || episode->seat == seat)) {
            changes[episode->first_round]++;
            changes[episode->last_round + 1]--;
        }
    }
    int all = seat == NO_SEAT ? settings_all_robots(&match->settings) : match->settings.robots;
    int still = 0;
    int length = 0;
    for (int round = 1; round <= match->rounds; round++) {
        still += changes[round];
        length = still == all ? length + 1 : 0;
        if (length > stretch_length(*halt)) {
            *halt = (RoundStretch){round - length + 1, round};
        }
    }
    free(changes);
    return true;
}
