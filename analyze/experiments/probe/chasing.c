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
    MIN_AGREEING = 3, /* chases that start in one round, for a rule of the clock */
    ROUNDS_TO_ARRIVE = 80,
    MIN_STEPS_ON_HEELS = 8, /* for a player that is known to chase */
    PROWLING_DISTANCE = 6
};

/* Of a player's robots, that chase the bait in the trials that last long enough. */
static const double SURE_SHARE_OF_ROBOTS = 0.95;
static const double DOUBTFUL_SHARE_OF_ROBOTS = 0.6;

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

typedef struct {
    int trial, round;
    bool is_unprovoked;
} ChaseStart;

/* Each chasing robot's first chase, in the order of the trials. */
typedef struct {
    ChaseStart items[TRIAL_COUNT * MAX_ROBOTS];
    int count;
} ChaseStarts;

/* Packs that hold the player down become bait too, but only after they have provoked it. */
static bool offers_bait(const TrialPlan *plan, bool may_be_provoked) {
    return plan_is_bait(plan) || (plan->script == SCRIPT_HOLD_DOWN && !may_be_provoked);
}

static void list_starts(const Trial *trials, bool may_be_provoked, ChaseStarts *starts) {
    starts->count = 0;
    for (int i = 0; i < TRIAL_COUNT; i++) {
        const Trial *trial = &trials[i];
        for (int robot = 0; offers_bait(trial->plan, may_be_provoked) && robot < trial->robots;
             robot++) {
            const SeenChase *chase = first_chase(trial, robot);
            if (chase) {
                starts->items[starts->count++] =
                    (ChaseStart){i, chase->first_round, is_unprovoked(trial, chase)};
            }
        }
    }
}

/* The chases that start in this round, give or take the slack. */
static Evidence starts_about(const ChaseStarts *starts, int round, int slack) {
    Evidence evidence = {0};
    for (int i = 0; i < starts->count; i++) {
        if (abs(starts->items[i].round - round) <= slack) {
            evidence_add(&evidence, starts->items[i].trial, starts->items[i].round, true);
        }
    }
    return evidence;
}

static bool agree_on_a_round(const ChaseStarts *starts) {
    /* Any robot that sets out the bait's way seems to have chased it from the first round. */
    enum { MIN_AGREEING_AT_ONCE = 6 };
    for (int i = 0; i < starts->count; i++) {
        int round = starts->items[i].round;
        Evidence agreeing = starts_about(starts, round, 0);
        if (evidence_trials(&agreeing) >= (round == 1 ? MIN_AGREEING_AT_ONCE : MIN_AGREEING)) {
            return true;
        }
    }
    return false;
}

/* In which some builder happens to keep behind the bait for long: 3 at most were measured on the
 * usual stage, and a crowded one has more. */
static int trials_by_chance(const Settings *settings) {
    enum { MAX_TRIALS = 5, CROWDING = 13 };
    return min_int(1 + settings->robots * CROWDING / settings->size, MAX_TRIALS);
}

/* INT_MAX if there is none. */
static int first_start(const ChaseStarts *starts, int trial) {
    int first = INT_MAX;
    for (int i = 0; i < starts->count; i++) {
        first = starts->items[i].trial == trial ? min_int(first, starts->items[i].round) : first;
    }
    return first;
}

static void find_whether(const Trial *trials, bool may_be_provoked, const ChaseStarts *starts,
                         ProbeFindings *findings) {
    Evidence evidence = {0};
    int firsts = 0;
    for (int i = 0; i < TRIAL_COUNT; i++) {
        int first = first_start(starts, i);
        bool had_time =
            plan_is_bait(trials[i].plan) && trials[i].rounds >= SURE_STEPS_BEHIND + MIN_APPROACH;
        if (first != INT_MAX || had_time) {
            firsts += first != INT_MAX ? first : 0;
            evidence_add(&evidence, i, first == INT_MAX ? 1 : first, first != INT_MAX);
            findings->watched_rounds = max_int(findings->watched_rounds, trials[i].rounds);
        }
    }
    int long_trials = 0; /* which show a chase, or last long enough for one as late as those */
    for (int i = 0; evidence.seen > 0 && plan_is_bait(&trial_plans[i]); i++) {
        long_trials += first_start(starts, i) != INT_MAX ||
                       trials[i].rounds >= firsts / evidence.seen + ROUNDS_TO_ARRIVE;
    }
    double share = (double)starts->count / max_int(long_trials * trials->robots, 1);
    /* Chance meetings with the bait come at no set time, and pass some robots by. */
    bool chases = may_be_provoked
                      ? agree_on_a_round(starts) ||
                            (evidence.seen > MIN_CHASING_TRIALS && share >= SURE_SHARE_OF_ROBOTS)
                      : evidence.seen > trials_by_chance(&trials->match.settings);
    bool is_doubtful = !chases && evidence.seen > 0 &&
                       (long_trials < MIN_CHASING_TRIALS || share >= DOUBTFUL_SHARE_OF_ROBOTS);
    findings->of[FOUND_CHASES] = finding_whether(chases, evidence);
    findings->of[FOUND_CHASES].is_known = evidence.times >= MIN_CHASING_TRIALS && !is_doubtful;
}

/* Nearness may bring a start forward, and an opening or a follower may put it off. */
static int rate_start(const ChaseStart *start) {
    const TrialPlan *plan = &trial_plans[start->trial];
    return start->is_unprovoked * (1 + (plan_is_bait(plan) && plan_opening(plan) == OPENING_NONE));
}

/* Drops the less telling starts, as long as a few are left. */
static void keep_telling_starts(ChaseStarts *starts) {
    for (int rating = 1; rating <= 2; rating++) {
        int kept = 0;
        for (int i = 0; i < starts->count; i++) {
            kept += rate_start(&starts->items[i]) >= rating;
        }
        if (kept < MIN_CHASING_TRIALS) {
            return;
        }
        kept = 0;
        for (int i = 0; i < starts->count; i++) {
            if (rate_start(&starts->items[i]) >= rating) {
                starts->items[kept++] = starts->items[i];
            }
        }
        starts->count = kept;
    }
}

/* A robot that happened to be heading for the bait seems to start early, and one that changed its
 * target late. A rule of the clock shows as a round on which many agree. Failing that, it is the
 * earliest start. */
static void find_start(const ChaseStarts *starts, ProbeFindings *findings) {
    int commonest = 0;
    int most = 0;
    int earliest = INT_MAX;
    for (int i = 0; i < starts->count; i++) {
        int round = starts->items[i].round;
        int agreeing = starts_about(starts, round, 0).seen;
        if (agreeing > most || (agreeing == most && round < commonest)) {
            most = agreeing;
            commonest = round;
        }
        earliest = min_int(earliest, round);
    }
    findings->chases_by_clock = most >= MIN_AGREEING;
    int from = findings->chases_by_clock ? commonest : earliest;
    findings->of[FOUND_CHASE_FROM] = finding_of(from, starts_about(starts, from, 2));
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

static bool is_plain(const ProbeFinding *conduct) {
    return conduct->evidence.seen >= 2 && evidence_share(&conduct->evidence) > 0.5;
}

static bool differ_in_waiting(const ProbeFinding *one, const ProbeFinding *other) {
    return (one->value == CONDUCT_WAIT) != (other->value == CONDUCT_WAIT);
}

/* True if it plainly waits when ahead and not when behind, or the reverse. */
static bool goes_by_score(const Trial *trials, JudgedRounds judged,
                          ProbeFinding conducts[STANDING_ANY]) {
    for (int standing = 0; standing < STANDING_ANY; standing++) {
        conducts[standing] = find_conduct(trials, standing, judged);
    }
    const ProbeFinding *ahead = &conducts[STANDING_AHEAD];
    const ProbeFinding *behind = &conducts[STANDING_BEHIND];
    return is_plain(ahead) && is_plain(behind) && differ_in_waiting(ahead, behind);
}

static void find_at_stopped_target(const Trial *trials, ProbeFindings *findings) {
    ProbeFinding *conducts = findings->conducts;
    ProbeFinding *found = &findings->of[FOUND_AT_STOPPED_TARGET];
    const ProbeFinding *ahead = &conducts[STANDING_AHEAD];
    const ProbeFinding *behind = &conducts[STANDING_BEHIND];
    if (goes_by_score(trials, SETTLED, conducts) || goes_by_score(trials, AT_ONCE, conducts)) {
        *found = finding_of(CONDUCT_BY_SCORE, behind->evidence);
        found->evidence.seen += ahead->evidence.seen;
        found->evidence.times += ahead->evidence.times;
        found->evidence.trials |= ahead->evidence.trials;
        return;
    }
    for (int standing = 0; standing < STANDING_ANY; standing++) {
        ProbeFinding settled = find_conduct(trials, standing, SETTLED);
        conducts[standing] = settled.is_known ? settled : conducts[standing];
    }
    /* Only a player seen on both sides of the score can be said not to go by it. */
    if (ahead->is_known && behind->is_known && !differ_in_waiting(ahead, behind)) {
        *found = find_conduct(trials, STANDING_ANY, SETTLED);
    }
}

void find_chasing(const Trial trials[TRIAL_COUNT], bool may_be_provoked, ProbeFindings *findings) {
    ChaseStarts starts;
    list_starts(trials, may_be_provoked, &starts);
    find_whether(trials, may_be_provoked, &starts, findings);
    if (finding_is(&findings->of[FOUND_CHASES], true)) {
        keep_telling_starts(&starts);
        find_start(&starts, findings);
        find_at_stopped_target(trials, findings);
    }
}
