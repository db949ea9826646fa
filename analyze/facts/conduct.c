#include "analyze/facts/conduct.h"

static bool is_asked_for(const Episode *episode, EpisodeQuery query) {
    return episode->kind == query.kind && (query.seat == NO_SEAT || episode->seat == query.seat) &&
           (query.target_seat == NO_SEAT || episode->target_seat == query.target_seat);
}

static int seat_with_most(const int counts[MAX_SEATS]) {
    int best = NO_SEAT;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (counts[seat] > (best == NO_SEAT ? 0 : counts[best])) {
            best = seat;
        }
    }
    return best;
}

EpisodeTotals conduct_count(const Episodes *episodes, EpisodeQuery query) {
    EpisodeTotals conduct = {0};
    bool has_acted[MAX_SEATS][MAX_ROBOTS] = {0};
    int by_target[MAX_SEATS] = {0};
    int longest = 0;
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        int length = stretch_length(stretch_overlap(episode_stretch(episode), query.within));
        if (length == 0 || !is_asked_for(episode, query)) {
            continue;
        }
        if (conduct.episodes++ == 0) {
            conduct.rounds.first = episode->first_round;
        }
        conduct.rounds.last = max_int(conduct.rounds.last, episode->last_round);
        conduct.robots += !has_acted[episode->seat][episode->robot];
        has_acted[episode->seat][episode->robot] = true;
        conduct.robot_rounds += length;
        if (episode->target_seat != NO_TARGET) {
            by_target[episode->target_seat] += length;
        }
        if (length > longest) {
            longest = length;
            conduct.longest = episode;
        }
    }
    conduct.main_target = seat_with_most(by_target);
    return conduct;
}

bool conduct_longest_stop(const Match *match, const Episodes *episodes, int seat,
                          RoundStretch *stop, Error *err) {
    *stop = (RoundStretch){0};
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
        if (length > stretch_length(*stop)) {
            *stop = (RoundStretch){round - length + 1, round};
        }
    }
    free(changes);
    return true;
}

/* The rounds of an episode in which another was aimed at its robot. */
static int count_rounds_aimed_at(const Episode *episode, const Episode *other) {
    if (other->target_seat != episode->seat || other->target_robot != episode->robot) {
        return 0;
    }
    return stretch_length(stretch_overlap(episode_stretch(episode), episode_stretch(other)));
}

bool conduct_is_mutual(const Episodes *episodes, const Episode *chase) {
    int rounds = 0;
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *back = &episodes->items[i];
        if (back->kind == EPISODE_CHASE && back->seat == chase->target_seat &&
            back->robot == chase->target_robot) {
            rounds += count_rounds_aimed_at(chase, back);
        }
    }
    return 2 * rounds > episode_rounds(chase);
}

const Episode *conduct_longest_pursuit(const Episodes *episodes, const Episode *stop) {
    const Episode *longest = NULL;
    int most = 0;
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *pursuit = &episodes->items[i];
        int rounds = count_rounds_aimed_at(stop, pursuit);
        if (episode_kind_is_pursuit(pursuit->kind) && rounds > most) {
            longest = pursuit;
            most = rounds;
        }
    }
    return longest;
}
