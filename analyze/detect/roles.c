#include "analyze/detect/roles.h"

#include <math.h>

#include "analyze/detect/tuning.h"

SeatRoles roles_blank(void) {
    return (SeatRoles){
        .verdicts = {VERDICT_NO, VERDICT_UNTESTED, VERDICT_UNTESTED, VERDICT_UNTESTED},
        .example_rounds = {NO_ROUND, NO_ROUND, NO_ROUND, NO_ROUND},
        .chase_began = NO_ROUND,
        .reaction_rounds = NAN};
}

/* One seat's pursuits so far. */
typedef struct {
    const Episode *longest[EPISODE_KIND_COUNT];
    int rounds[EPISODE_KIND_COUNT];
    int telling_prowls;
    int first_halt_faced;
    bool is_prowling_halt; /* the latest halt faced has been counted as prowled */
} Tally;

static bool carries_on(const Episode *before, const Episode *episode) {
    return before && before->seat == episode->seat && before->robot == episode->robot &&
           before->target_seat == episode->target_seat &&
           before->target_robot == episode->target_robot &&
           before->last_round + MIN_EPISODE >= episode->first_round;
}

static bool ends_at_halted_target(const Trails *trails, const Episode *chase) {
    int robot = episode_robot(chase, &trails->settings);
    int target = episode_target(chase, &trails->settings);
    return trail_of(trails, target)[chase->last_round].is_halted &&
           trails_distance(trails, robot, target, chase->last_round) <= tuning.guard_distance;
}

static void count_halts(const Trails *trails, const Episode *before, const Episode *episode,
                        Tally *tally, SeatRoles *roles) {
    bool is_chase = episode->kind == EPISODE_CHASE;
    bool is_counted = carries_on(before, episode) &&
                      (before->kind != EPISODE_CHASE || ends_at_halted_target(trails, before));
    if (is_chase ? ends_at_halted_target(trails, episode) : !is_counted) {
        int round = is_chase ? episode->last_round : episode->first_round;
        if (roles->halts_faced++ == 0 || round < tally->first_halt_faced) {
            tally->first_halt_faced = round;
        }
        tally->is_prowling_halt = false;
    }
    if (episode->kind == EPISODE_PROWL && !tally->is_prowling_halt) {
        tally->is_prowling_halt = true;
        roles->halts_prowled++;
    }
}

/* A guard that slips off its post and steps back does not take this many steps. */
static bool is_telling_prowl(const Trails *trails, const Episode *episode, double slips) {
    const Step *trail = trail_of(trails, episode_robot(episode, &trails->settings));
    return episode->kind == EPISODE_PROWL &&
           trail_count_steps(trail, episode->first_round, episode->last_round) >=
               tuning.telling_prowl + floor(tuning.telling_per_slip * slips);
}

static void count_episode(const Episode *episode, Tally *tally, SeatRoles *roles) {
    const Episode **longest = &tally->longest[episode->kind];
    if (!*longest || episode_rounds(episode) > episode_rounds(*longest)) {
        *longest = episode;
    }
    tally->rounds[episode->kind] += episode_rounds(episode);
    if (episode->kind == EPISODE_CHASE &&
        (roles->chases++ == 0 || episode->first_round < roles->chase_began)) {
        roles->chase_began = episode->first_round;
    }
}

static void judge(const Trails *trails, int seat, bool is_proven, const Tally *tally,
                  SeatRoles *roles) {
    enum { SHARE_PRECISION = 1000 };
    double engaged = tally->rounds[EPISODE_CHASE] + tally->rounds[EPISODE_STANDOFF] +
                     tally->rounds[EPISODE_PROWL];
    if (engaged == 0) {
        return;
    }
    double share = engaged / trails->settings.robots / trails->last_answered[seat];
    roles->chase_share = round(share * SHARE_PRECISION) / SHARE_PRECISION;
    double needed = is_proven ? tuning.chaser_share : tuning.treader_share;
    if (tally->longest[EPISODE_CHASE] && engaged >= needed * trails->steps_taken[seat]) {
        roles->verdicts[ROLE_CHASER] = VERDICT_YES;
        roles->example_rounds[ROLE_CHASER] = tally->longest[EPISODE_CHASE]->first_round;
    }
    if (roles->halts_faced > 0 && roles->verdicts[ROLE_CHASER] == VERDICT_YES) {
        /* One prowl among many standoffs is more likely a stray step, or a mistake of ours. */
        const Episode *prowl = tally->longest[EPISODE_PROWL];
        bool prowls =
            prowl && tally->telling_prowls >= (roles->halts_faced > tuning.few_halts ? 2 : 1);
        roles->verdicts[ROLE_COUNTER_COUNTER_CHASER] = prowls ? VERDICT_YES : VERDICT_NO;
        roles->example_rounds[ROLE_COUNTER_COUNTER_CHASER] =
            prowls ? prowl->first_round : tally->first_halt_faced;
    }
}

void roles_judge_pursuits(const Trails *trails, const PursuitEvidence *pursuit,
                          const Episodes *pursuits, SeatRoles *roles) {
    Tally tallies[MAX_SEATS] = {0};
    for (size_t i = 0; i < pursuits->count; i++) {
        const Episode *episode = &pursuits->items[i];
        int seat = episode->seat;
        count_episode(episode, &tallies[seat], &roles[seat]);
        tallies[seat].telling_prowls += is_telling_prowl(trails, episode, pursuit->slips[seat]);
        count_halts(trails, i > 0 ? episode - 1 : NULL, episode, &tallies[seat], &roles[seat]);
        roles[seat].points_taken += episode->points_taken;
        roles[episode->target_seat].points_lost += episode->points_taken;
    }
    for (int seat = 0; seat < trails->settings.seats; seat++) {
        judge(trails, seat, pursuit->is_proven[seat], &tallies[seat], &roles[seat]);
    }
}
