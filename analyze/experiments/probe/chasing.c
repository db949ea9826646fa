#include "analyze/experiments/probe/chasing.h"

#include <limits.h>

#include "analyze/experiments/probe/manners.h"

enum {
    MIN_HEADINGS = 3,       /* a robot on its way somewhere needs only two */
    SURE_STEPS_BEHIND = 20, /* more than a builder takes behind the bait by chance */
    MIN_APPROACH = 10,      /* steps away, for a chase that nearness did not provoke */
    PROVOKING_DISTANCE = 5,
    PROVOKING_ROUNDS = 8,
    MIN_CHASING_TRIALS = 2,
    MIN_STEPS_ON_HEELS = 8, /* for a player that is known to chase */
    PROWLING_DISTANCE = 6
};

/* The rounds of the bait's stop in which a chaser is judged. */
typedef struct {
    int first, last;
} JudgedRounds;

/* Many chasers wait a while before they do anything else. But a prowler soon changes the score. */
static const JudgedRounds SETTLED = {26, BAIT_STOP_ROUNDS};
static const JudgedRounds AT_ONCE = {4, 10};

static bool is_sure(const SeenChase *chase) {
    return chase->steps_behind >= SURE_STEPS_BEHIND &&
           __builtin_popcount(chase->headings) >= MIN_HEADINGS;
}

static bool is_unprovoked(const Trial *trial, const SeenChase *chase) {
    int first = chase->first_round;
    for (int round = max_int(first - PROVOKING_ROUNDS, 0); round < first; round++) {
        if (trial_distance(trial, round, chase->robot) <= PROVOKING_DISTANCE) {
            return false;
        }
    }
    return point_distance(trial_sighting(trial, first - 1, chase->robot)->at,
                          trial->history[first - 1].packs[chase->pack]) >= MIN_APPROACH;
}

/* The first of the robot's chases, if any of them is sure; or NULL. */
static const SeenChase *first_chase(const Trial *trial, int robot) {
    enum { MIN_STEPS = 12 };
    const SeenChase *first = NULL;
    bool is_chaser = false;
    for (size_t i = 0; i < trial->chases.count; i++) {
        const SeenChase *chase = &trial->chases.items[i];
        if (chase->robot == robot && chase->steps_behind >= MIN_STEPS) {
            is_chaser = is_chaser || is_sure(chase);
            first = !first || chase->first_round < first->first_round ? chase : first;
        }
    }
    return is_chaser ? first : NULL;
}

int first_unprovoked_chase(const Trial *trial, int robot) {
    const SeenChase *chase = first_chase(trial, robot);
    return chase && is_unprovoked(trial, chase) ? chase->first_round : INT_MAX;
}

/* A robot that merely turns on whoever is near sometimes comes upon the bait by chance. A chaser
 * comes with others, or else in most of the trials that last long enough. */
static void find_whether(const Trial *trials, ProbeFindings *findings) {
    enum { ROUNDS_TO_ARRIVE = 60 };
    Evidence evidence = {0};
    int chasers = 0;
    int firsts = 0;
    for (int i = 0; plan_is_bait(&trial_plans[i]); i++) {
        const Trial *trial = &trials[i];
        int first = INT_MAX;
        for (int robot = 0; robot < trial->robots; robot++) {
            int start = first_unprovoked_chase(trial, robot);
            chasers += start != INT_MAX;
            first = min_int(first, start);
        }
        firsts += first != INT_MAX ? first : 0;
        /* A chase must have had time to show. */
        if (first != INT_MAX || trial->rounds >= SURE_STEPS_BEHIND + MIN_APPROACH) {
            evidence_add(&evidence, i, first == INT_MAX ? 1 : first, first != INT_MAX);
            findings->watched_rounds = max_int(findings->watched_rounds, trial->rounds);
        }
    }
    int long_enough = 0;
    for (int i = 0; evidence.seen > 0 && plan_is_bait(&trial_plans[i]); i++) {
        long_enough += trials[i].rounds >= firsts / evidence.seen + ROUNDS_TO_ARRIVE;
    }
    bool chases = evidence.seen >= MIN_CHASING_TRIALS &&
                  (chasers > 2 * evidence.seen || 10 * evidence.seen >= 6 * long_enough);
    bool is_doubtful = !chases && evidence.seen > 0 && long_enough < MIN_CHASING_TRIALS;
    if (evidence.times >= MIN_CHASING_TRIALS && !is_doubtful) {
        findings->of[FOUND_CHASES] = finding_of(chases, evidence);
    }
}

typedef struct {
    int trial, round;
} ChaseStart;

/* The starts of the robots' first chases. An opening hides them, so those trials come last. */
static int list_starts(const Trial *trials, ChaseStart *starts) {
    int count = 0;
    for (int has_opening = 0; has_opening <= 1 && count < MIN_CHASING_TRIALS; has_opening++) {
        for (int i = 0; i < TRIAL_COUNT; i++) {
            const TrialPlan *plan = trials[i].plan;
            bool is_wanted =
                plan_is_bait(plan) && (plan_opening(plan) != OPENING_NONE) == has_opening;
            for (int robot = 0; is_wanted && robot < trials[i].robots; robot++) {
                int round = first_unprovoked_chase(&trials[i], robot);
                if (round != INT_MAX) {
                    starts[count++] = (ChaseStart){i, round};
                }
            }
        }
    }
    return count;
}

/* A robot that happened to be heading for the bait seems to start early, and one that changed its
 * target late. A rule of the clock shows as a round on which many agree. Failing that, it is the
 * earliest start. */
static void find_start(const Trial *trials, ProbeFindings *findings) {
    enum { MIN_AGREEING = 3 };
    ChaseStart starts[TRIAL_COUNT * MAX_ROBOTS];
    int count = list_starts(trials, starts);
    int commonest = 0;
    int most = 0;
    int earliest = INT_MAX;
    for (int i = 0; i < count; i++) {
        int agreeing = 0;
        for (int k = 0; k < count; k++) {
            agreeing += starts[k].round == starts[i].round;
        }
        if (agreeing > most || (agreeing == most && starts[i].round < commonest)) {
            most = agreeing;
            commonest = starts[i].round;
        }
        earliest = min_int(earliest, starts[i].round);
    }
    int from = most >= MIN_AGREEING ? commonest : earliest;
    Evidence evidence = {0};
    for (int i = 0; i < count; i++) {
        evidence_add(&evidence, starts[i].trial, starts[i].round, abs(starts[i].round - from) <= 2);
    }
    findings->of[FOUND_CHASE_FROM] = finding_of(from, evidence);
}

/* A robot that roams prowls if it keeps near, or wanders; one with somewhere to go has left. */
static StoppedTargetConduct judge_conduct(const Trial *trial, const Encounter *stop, int robot,
                                          JudgedRounds judged) {
    int first = stop->begin + judged.first;
    int last = stop->begin + judged.last;
    int distances = 0;
    for (int round = first; round <= last; round++) {
        distances += point_distance(trial_sighting(trial, round, robot)->at,
                                    trial->history[round].packs[stop->pack]);
    }
    if (distances <= PROWLING_DISTANCE * (last - first + 1)) {
        return trial_share(trial, first, last, robot, MANNER_STOP) > 0.5 ? CONDUCT_WAIT
                                                                         : CONDUCT_PROWL;
    }
    bool wanders = trial_share(trial, stop->begin, last, robot, MANNER_PACE) > 0.4 &&
                   trial_share(trial, first, last, robot, MANNER_CHASE) < 0.25;
    return wanders ? CONDUCT_PROWL : CONDUCT_LEAVE;
}

static bool was_on_heels(const SeenChase *chase, const Encounter *stop) {
    return chase->pack == stop->pack && chase->steps_behind >= MIN_STEPS_ON_HEELS &&
           chase->first_round < stop->begin && chase->last_round >= stop->begin - 2;
}

static bool stands_throughout(const Trial *trial, int first, int last, ScoreStanding standing) {
    for (int round = first; round <= last; round++) {
        if (!trial_stands(trial, round, standing)) {
            return false;
        }
    }
    return true;
}

static ProbeFinding find_conduct(const Trial *trials, ScoreStanding standing, JudgedRounds judged) {
    Evidence votes[CONDUCT_LEAVE + 1] = {0};
    for (int i = 0; i < TRIAL_COUNT; i++) {
        const Trial *trial = &trials[i];
        for (int e = 0; e < trial->encounter_count; e++) {
            const Encounter *stop = &trial->encounters[e];
            int last = stop->begin + judged.last;
            bool is_usable = stop->robot == NOBODY && last <= stop->release &&
                             stands_throughout(trial, stop->begin, last, standing);
            for (size_t c = 0; is_usable && c < trial->chases.count; c++) {
                if (was_on_heels(&trial->chases.items[c], stop)) {
                    int conduct = judge_conduct(trial, stop, trial->chases.items[c].robot, judged);
                    for (int k = 0; k < COUNT_OF(votes); k++) {
                        evidence_add(&votes[k], i, stop->begin + 1, k == conduct);
                    }
                }
            }
        }
    }
    int best = 0;
    for (int k = 1; k < COUNT_OF(votes); k++) {
        best = votes[k].seen > votes[best].seen ? k : best;
    }
    return votes[best].times > 0 ? finding_of(best, votes[best]) : (ProbeFinding){0};
}

/* True if it waits when ahead and not when behind, or the reverse. */
static bool goes_by_score(const Trial *trials, JudgedRounds judged,
                          ProbeFinding conducts[STANDING_ANY]) {
    for (int standing = 0; standing < STANDING_ANY; standing++) {
        conducts[standing] = find_conduct(trials, standing, judged);
    }
    const ProbeFinding *ahead = &conducts[STANDING_AHEAD];
    const ProbeFinding *behind = &conducts[STANDING_BEHIND];
    return ahead->is_known && behind->is_known &&
           (ahead->value == CONDUCT_WAIT) != (behind->value == CONDUCT_WAIT);
}

static void find_at_stopped_target(const Trial *trials, ProbeFindings *findings) {
    ProbeFinding *conducts = findings->conducts;
    ProbeFinding *found = &findings->of[FOUND_AT_STOPPED_TARGET];
    if (goes_by_score(trials, SETTLED, conducts) || goes_by_score(trials, AT_ONCE, conducts)) {
        const Evidence *ahead = &conducts[STANDING_AHEAD].evidence;
        *found = finding_of(CONDUCT_BY_SCORE, conducts[STANDING_BEHIND].evidence);
        found->evidence.seen += ahead->seen;
        found->evidence.times += ahead->times;
        found->evidence.trials |= ahead->trials;
    } else {
        *found = find_conduct(trials, STANDING_ANY, SETTLED);
    }
}

void find_chasing(const Trial trials[TRIAL_COUNT], ProbeFindings *findings) {
    find_whether(trials, findings);
    if (finding_is(&findings->of[FOUND_CHASES], true)) {
        find_start(trials, findings);
        find_at_stopped_target(trials, findings);
    }
}
