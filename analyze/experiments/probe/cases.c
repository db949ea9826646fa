#include "analyze/experiments/probe/cases.h"

#include <limits.h>
#include <math.h>

#include "analyze/experiments/probe/chasing.h"

enum {
    RATE_WINDOW = 20, /* rounds on either side over which the twins' rate is taken */
    CHASE_MARGIN = 4, /* rounds by which the start of a chase may be misjudged */
    ROUNDS_TO_SHOW_CHASE = 10,
    ROUNDS_TO_SHOW_EVASION = 30,
    MAX_RATE_ROBOTS = 16
};

/* Nothing is taken to be rarer than this, a round. */
static const double MIN_RATE = 0.002;

/* How often the manner begins about this time in the twins with the trial's opening, for each
 * round in which it could. */
static double undisturbed_rate(const CaseQuery *query, const Trial *trial, int first, int last) {
    int beginnings = 0;
    int chances = 0;
    for (const Trial *twin = query->trials; twin->plan->script == SCRIPT_KEEP_AWAY; twin++) {
        bool is_too_short = (query->manner & MANNER_EVADE) && twin->rounds < ROUNDS_TO_SHOW_EVASION;
        if (plan_opening(twin->plan) != plan_opening(trial->plan) || is_too_short) {
            continue;
        }
        /* Chasing starts by the clock, so a later start says nothing of now. */
        int end = min_int(last + (query->manner == MANNER_CHASE ? CHASE_MARGIN : RATE_WINDOW),
                          twin->rounds);
        for (int round = max_int(min_int(first, end - RATE_WINDOW) - RATE_WINDOW, 1); round <= end;
             round++) {
            for (int robot = 0; robot < min_int(twin->robots, MAX_RATE_ROBOTS); robot++) {
                bool is_free = !trial_shows(twin, round - 1, robot, query->manner | MANNER_CHASE);
                chances += is_free;
                beginnings += is_free && trial_shows(twin, round, robot, query->manner);
            }
        }
    }
    /* With nothing to compare, no beginning is a surprise. */
    return chances > 0 ? fmax(MIN_RATE, (double)beginnings / chances) : 1;
}

static bool twin_begins_too(const Trial *twin, int round, int robot, Manner manner) {
    return trial_begins(twin, round - 1, robot, manner) ||
           trial_begins(twin, round, robot, manner) || trial_begins(twin, round + 1, robot, manner);
}

/* The last move that can be put down to the follower, and not to the player's own chasing. */
static int last_telling_round(const CaseQuery *query, const Trial *trial,
                              const Encounter *encounter) {
    const Trial *twin = &query->trials[trial->plan->twin];
    int robot = encounter->robot;
    if (query->manner == MANNER_CHASE) {
        /* Only a follower that walks off at once can tell a short chase from a stop. */
        bool leaves = plan_leaves_early(trial->plan) || trial->plan->script == SCRIPT_PASS;
        int shown_by = encounter->release + ROUNDS_TO_SHOW_CHASE;
        int in_twin = first_unprovoked_chase(twin, robot);
        /* Robots may start to chase one by one, unless the player does little else. */
        bool is_in_time =
            shown_by < query->chase_from || (query->chase_from > 2 * ROUNDS_TO_SHOW_CHASE &&
                                             in_twin != INT_MAX && shown_by < in_twin);
        return leaves && is_in_time && shown_by <= trial->rounds ? encounter->release + 1 : 0;
    }
    /* A chaser and its follower stand or pace together. */
    bool is_chaser =
        query->chase_from != INT_MAX &&
        (trial_share(twin, 1, twin->rounds, robot, MANNER_CHASE) > 0.1 ||
         trial_share(trial, encounter->begin, encounter->end, robot, MANNER_CHASE) > 0);
    return min_int(encounter->release, is_chaser ? query->chase_from - CHASE_MARGIN : INT_MAX);
}

bool case_from_encounter(const CaseQuery *query, int index, const Encounter *encounter,
                         FollowCase *found) {
    const Trial *trial = &query->trials[index];
    int robot = encounter->robot;
    int end = robot == NOBODY ? 0 : last_telling_round(query, trial, encounter);
    *found = (FollowCase){.trial = index, .encounter = encounter};
    for (int round = encounter->begin + 1; round <= end && !found->has_begun; round++) {
        if (trial_shows(trial, round - 1, robot, query->manner | MANNER_CHASE) ||
            trial_distance(trial, round - 1, robot) > query->reach ||
            !trial_stands(trial, round - 1, query->standing)) {
            continue;
        }
        found->has_begun = trial_shows(trial, round, robot, query->manner);
        if (found->has_begun &&
            (twin_begins_too(&query->trials[trial->plan->twin], round, robot, query->manner) ||
             (query->manner != MANNER_CHASE && trial_shows(trial, round, robot, MANNER_CHASE)))) {
            found->has_begun = false;
            continue;
        }
        found->first = found->close_rounds++ == 0 ? round : found->first;
        found->last = round;
    }
    if (found->close_rounds > 0) {
        found->expected =
            found->close_rounds * undisturbed_rate(query, trial, found->first, found->last);
    }
    return found->close_rounds > 0;
}

bool cases_collect(FollowCases *cases, const CaseQuery *query, Error *err) {
    cases->count = 0;
    for (int i = 0; i < TRIAL_COUNT; i++) {
        const Trial *trial = &query->trials[i];
        for (int e = 0; plan_follows(trial->plan) && e < trial->encounter_count; e++) {
            FollowCase found;
            if (case_from_encounter(query, i, &trial->encounters[e], &found) &&
                !ARRAY_PUSH(cases, found)) {
                return FAIL_MEMORY(err);
            }
        }
    }
    return true;
}

double surprise(int beginnings, double expected) {
    return beginnings > 0 && beginnings >= 2 * expected
               ? beginnings * log(beginnings / expected) - beginnings + expected
               : 0;
}
