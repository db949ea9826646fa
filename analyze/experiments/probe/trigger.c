#include "analyze/experiments/probe/trigger.h"

#include <limits.h>

enum { MAX_REACTION = 24, LATENESS = 2 };

/* For how many rounds running the rule's condition held. */
typedef struct {
    int at_last_move, longest;
} TriggerClock;

static bool is_within(const Trigger *rule, const Sighting *sighting) {
    return sighting->gaps[rule->kind] <= rule->distance;
}

static TriggerClock read_robot_clock(const Trigger *rule, const Trial *trial,
                                     const FollowCase *watched, int robot) {
    TriggerClock clock = {0};
    int round = watched->first - 1;
    while (round > 0 && round > watched->first - 2 * MAX_REACTION &&
           is_within(rule, trial_sighting(trial, round, robot))) {
        round--;
    }
    for (; round < watched->last; round++) {
        bool holds = is_within(rule, trial_sighting(trial, round, robot));
        clock.at_last_move = holds ? clock.at_last_move + 1 : 0;
        clock.longest = max_int(clock.longest, clock.at_last_move);
    }
    return clock;
}

static TriggerClock read_clock(const Trigger *rule, const Trial *trials, const FollowCase *watched,
                               bool is_whole_team) {
    const Trial *trial = &trials[watched->trial];
    TriggerClock clock = read_robot_clock(rule, trial, watched, watched->encounter->robot);
    for (int robot = 0; is_whole_team && robot < trial->robots; robot++) {
        TriggerClock other = read_robot_clock(rule, trial, watched, robot);
        clock.at_last_move = max_int(clock.at_last_move, other.at_last_move);
        clock.longest = max_int(clock.longest, other.longest);
    }
    return clock;
}

/* A rule gains by an answer that comes on time. Only a stop shows in the very round in which it
 * begins. */
static int rate_timing(const FollowCase *watched, Manner manner, TriggerClock clock, int rounds) {
    static const int for_stop[LATENESS + 1] = {4, 2, 1};
    static const int for_others[LATENESS + 1] = {4, 3, 2};
    int error = abs(clock.at_last_move - rounds);
    if (!watched->has_begun || clock.at_last_move == 0 || error > LATENESS) {
        return 0;
    }
    return manner == MANNER_STOP ? for_stop[error] : for_others[error];
}

/* Gives the rule the rounds that fit the answers best, and rates it. It loses by each answer that
 * is then overdue, which tells a reach that is too long. */
static int fit_rounds(Trigger *rule, const Trial *trials, const FollowCases *cases, Manner manner,
                      bool is_whole_team) {
    enum { FOR_OVERDUE = 2 };
    int gains[MAX_REACTION + 1] = {0};
    int overdue[MAX_REACTION + 1] = {0};
    for (size_t i = 0; i < cases->count; i++) {
        TriggerClock clock = read_clock(rule, trials, &cases->items[i], is_whole_team);
        for (int rounds = 1; rounds <= MAX_REACTION; rounds++) {
            gains[rounds] += rate_timing(&cases->items[i], manner, clock, rounds);
            overdue[rounds] += clock.longest > rounds + LATENESS;
        }
    }
    rule->rounds = 1;
    for (int rounds = 2; rounds <= MAX_REACTION; rounds++) {
        rule->rounds = gains[rounds] > gains[rule->rounds] ? rounds : rule->rounds;
    }
    return gains[rule->rounds] > 0 ? gains[rule->rounds] - FOR_OVERDUE * overdue[rule->rounds]
                                   : INT_MIN + 1;
}

static void gather_evidence(Trigger *rule, const Trial *trials, const FollowCases *cases,
                            bool is_whole_team) {
    for (size_t i = 0; i < cases->count; i++) {
        const FollowCase *watched = &cases->items[i];
        TriggerClock clock = read_clock(rule, trials, watched, is_whole_team);
        if (watched->has_begun) {
            evidence_add(&rule->timing, watched->trial, watched->last,
                         abs(clock.at_last_move - rule->rounds) <= 1);
        }
        if (clock.longest >= rule->rounds) {
            Trigger closer = {.kind = rule->kind, .distance = rule->distance - 1};
            if (read_clock(&closer, trials, watched, is_whole_team).longest < rule->rounds) {
                evidence_add(&rule->farthest, watched->trial, watched->last, watched->has_begun);
            }
        }
    }
}

Trigger trigger_fit(const Trial *trials, const FollowCases *cases, Manner manner,
                    bool is_whole_team) {
    Trigger best = {0};
    int best_rating = INT_MIN;
    for (int distance = 1; distance <= MAX_GAP; distance++) {
        for (int kind = 0; kind < GAP_KINDS; kind++) {
            Trigger rule = {.kind = kind, .distance = distance};
            int rating = fit_rounds(&rule, trials, cases, manner, is_whole_team);
            if (rating > best_rating) {
                best_rating = rating;
                best = rule;
            }
        }
    }
    gather_evidence(&best, trials, cases, is_whole_team);
    return best;
}
