#include "analyze/experiments/probe/answer.h"

#include <limits.h>

#include "analyze/experiments/probe/aftermath.h"
#include "analyze/experiments/probe/trigger.h"

enum {
    CLOSE_GAP = 2,        /* a follower this close is noticed by any player that notices */
    NOTICING_ROUNDS = 12, /* as long as nothing is known of its reaction */
    SPARE_ROUNDS = 4,     /* beyond its reaction, once that is known */
    MIN_CASES = 3,
    MIN_PASSES = 2,
    PASSER_REACH = 5,
    MAX_PASSING_ROUNDS = 3 /* within 3 steps; any longer is lingering */
};

/* A chance count of beginnings is this surprising about once in 10,000 tries. */
static const double MIN_SURPRISE = 7;
static const double MIN_ANSWERED_SHARE = 0.3;
static const double MIN_CHASED_SHARE = 0.55; /* a builder may happen to go the follower's way */
static const double MIN_EVADING_SHARE = 0.6;

/* The case for one manner being the answer. */
typedef struct {
    CaseQuery query;
    int noticing_rounds; /* on its heels without an answer, before that counts as none */
    Evidence evidence;
    double surprise; /* 0 if it is not the answer */
    bool is_mending; /* a follower does bring it on, but it is no evasion */
} AnswerTest;

/* The tests of all the manners, for one side of the score. */
typedef struct {
    AnswerTest best;  /* or the test for a stop, if there is no answer */
    Evidence turning; /* of the test for a chase */
    Evidence mending; /* of a test that is_mending, or empty */
} AnswerChoice;

static int rounds_on_heels(const Trial *trial, const FollowCase *watched, ScoreStanding standing) {
    int count = 0;
    for (int round = watched->first - 1; round < watched->last; round++) {
        count += trial_distance(trial, round, watched->encounter->robot) <= CLOSE_GAP &&
                 trial_stands(trial, round, standing);
    }
    return count;
}

/* A whole team that stops or naps is one event, however many of its robots were followed. */
static bool repeats_event(const FollowCases *cases, size_t index) {
    const FollowCase *watched = &cases->items[index];
    for (const FollowCase *other = cases->items; other < watched; other++) {
        if (other->has_begun && other->trial == watched->trial && other->last == watched->last) {
            return true;
        }
    }
    return false;
}

/* A builder whose outline is spoiled also turns about or walks off, but soon builds again. */
static bool keeps_evading(const Trial *trials, const FollowCases *cases) {
    double shown = 0;
    int rounds = 0;
    for (size_t i = 0; i < cases->count; i++) {
        const FollowCase *watched = &cases->items[i];
        int length = watched->has_begun ? watched->encounter->release - watched->last + 1 : 0;
        length = min_int(length, 2 * NOTICING_ROUNDS);
        shown +=
            length * trial_share(&trials[watched->trial], watched->last, watched->last + length - 1,
                                 watched->encounter->robot, MANNER_EVADE);
        rounds += length;
    }
    return shown >= MIN_EVADING_SHARE * rounds;
}

/* A builder that goes back for the cells that it loses seems to pace. It goes on its way as soon
 * as the follower steps aside or leaves. An evader paces on while an opponent stands near, or for
 * a time after one has left. */
static bool paces_on(const Trial *trials, const FollowCases *cases, ScriptKind script) {
    enum { MENDING_ROUNDS = 6 };
    Evidence goes_on = {0};
    for (size_t i = 0; i < cases->count; i++) {
        const FollowCase *watched = &cases->items[i];
        const Encounter *encounter = watched->encounter;
        const Trial *trial = &trials[watched->trial];
        if (watched->has_begun && trial->plan->script == script &&
            encounter->release + ASIDE_ROUNDS <= trial->rounds) {
            evidence_add(&goes_on, watched->trial, encounter->release,
                         trial_share(trial, encounter->release + MENDING_ROUNDS,
                                     encounter->release + ASIDE_ROUNDS, encounter->robot,
                                     MANNER_PACE) > 0.5);
        }
    }
    return goes_on.times >= MIN_CASES && evidence_share(&goes_on) >= MIN_EVADING_SHARE;
}

/* A few cases cannot tell. An evader shows that it acts on the follower, and not on a spoiled
 * outline: it answers after a set time, or paces on when nothing more is spoiled, or runs nearly
 * every time. Any builder may change its course at the first cell that it loses. */
static bool is_evading(const AnswerTest *test, const FollowCases *cases) {
    enum { MIN_PATIENCE = 2, MIN_EVASIONS = 8 };
    const CaseQuery *query = &test->query;
    if (test->evidence.seen < MIN_EVASIONS || !keeps_evading(query->trials, cases)) {
        return false;
    }
    Trigger trigger = trigger_fit(query->trials, cases, query->manner, false);
    bool is_at_first_lost_cell = trigger.rounds < MIN_PATIENCE &&
                                 (trigger_is_along_trail(&trigger) || trigger.distance == 1);
    if (!is_at_first_lost_cell && evidence_share(&trigger.timing) >= 0.5) {
        return true;
    }
    double share = evidence_share(&test->evidence);
    if (query->manner == MANNER_PACE) {
        return share >= 0.5 && (paces_on(query->trials, cases, SCRIPT_STEP_ASIDE) ||
                                paces_on(query->trials, cases, SCRIPT_LEAVE));
    }
    return !is_at_first_lost_cell && share >= 0.7;
}

static bool run_test(AnswerTest *test, FollowCases *cases, Error *err) {
    const CaseQuery *query = &test->query;
    if (!cases_collect(cases, query, err)) {
        return false;
    }
    int events = 0;
    double expected = 0;
    for (size_t i = 0; i < cases->count; i++) {
        const FollowCase *watched = &cases->items[i];
        if (watched->encounter->gap > CLOSE_GAP) {
            continue;
        }
        events += watched->has_begun && (query->manner == MANNER_CHASE || !repeats_event(cases, i));
        expected += watched->expected;
        if (watched->has_begun || rounds_on_heels(&query->trials[watched->trial], watched,
                                                  query->standing) >= test->noticing_rounds) {
            evidence_add(&test->evidence, watched->trial,
                         watched->has_begun ? watched->last : watched->first, watched->has_begun);
        }
    }
    test->surprise = surprise(events, expected);
    double min_share = query->manner == MANNER_CHASE ? MIN_CHASED_SHARE : MIN_ANSWERED_SHARE;
    if (test->surprise < MIN_SURPRISE || evidence_share(&test->evidence) < min_share) {
        test->surprise = 0;
    } else if (query->manner & MANNER_EVADE) {
        /* How it evades is judged on every case, since a few may mislead. */
        CaseQuery all = *query;
        all.standing = STANDING_ANY;
        all.reach = MAX_GAP;
        FollowCases every = {0};
        bool ok = cases_collect(&every, &all, err);
        test->is_mending = ok && !is_evading(test, &every);
        test->surprise = test->is_mending ? 0 : test->surprise;
        ARRAY_DESTROY(&every);
        return ok;
    }
    return true;
}

/* A robot that turns on its follower also stands and paces with it, so a chase goes first. */
static bool choose_answer(CaseQuery query, FollowCases *cases, AnswerChoice *choice, Error *err) {
    AnswerTest *best = &choice->best;
    static const Manner manners[] = {MANNER_STOP,   MANNER_PACE, MANNER_STRAIGHT,
                                     MANNER_FILLED, MANNER_FLEE, MANNER_CHASE};
    static const int reaches[] = {MAX_GAP, CLOSE_GAP + 1};
    for (int m = 0; m < COUNT_OF(manners); m++) {
        for (int r = 0; r < COUNT_OF(reaches); r++) {
            query.manner = manners[m];
            query.reach = reaches[r];
            AnswerTest test = {.query = query, .noticing_rounds = NOTICING_ROUNDS};
            if (!run_test(&test, cases, err)) {
                return false;
            }
            if ((m == 0 && r == 0) || test.surprise > best->surprise ||
                (test.surprise > 0 && query.manner == MANNER_CHASE)) {
                *best = test;
            }
            if (test.is_mending && test.evidence.seen > choice->mending.seen) {
                choice->mending = test.evidence;
            }
            choice->turning = query.manner == MANNER_CHASE ? test.evidence : choice->turning;
        }
    }
    return true;
}

/* It turned on most of its followers, but they were too few to be sure. */
static bool may_turn(const AnswerChoice *choice) {
    return evidence_share(&choice->turning) >= MIN_CHASED_SHARE;
}

static ProbeFinding name_answer(const AnswerChoice *choice) {
    const AnswerTest *test = &choice->best;
    Manner manner = test->query.manner;
    if (test->surprise == 0) {
        return test->evidence.times >= MIN_CASES && !may_turn(choice)
                   ? finding_of(ANSWERS_NONE, evidence_against(test->evidence))
                   : (ProbeFinding){0};
    }
    return finding_of(manner == MANNER_STOP    ? ANSWERS_STOP
                      : manner == MANNER_CHASE ? ANSWERS_CHASE
                                               : ANSWERS_EVADE,
                      test->evidence);
}

static bool find_only_when_ahead(const AnswerTest *answer, FollowCases *cases,
                                 ProbeFindings *findings, Error *err) {
    AnswerTest behind = {
        .query = answer->query,
        .noticing_rounds =
            min_int(NOTICING_ROUNDS,
                    trigger_fit(answer->query.trials, cases, answer->query.manner, false).rounds +
                        SPARE_ROUNDS)};
    behind.query.standing = STANDING_BEHIND;
    /* A player that chases when it is behind has not given this answer. */
    behind.query.chase_from =
        answer->query.manner == MANNER_CHASE ? answer->query.chase_from : INT_MAX;
    if (!run_test(&behind, cases, err)) {
        return false;
    }
    double expected = 0;
    for (size_t i = 0; i < cases->count; i++) {
        expected += cases->items[i].encounter->gap <= CLOSE_GAP ? cases->items[i].expected : 0;
    }
    bool answers = behind.surprise > 0 ||
                   (evidence_share(&behind.evidence) >= evidence_share(&answer->evidence) / 3 &&
                    surprise(behind.evidence.seen, expected) > 1);
    if (answers || behind.evidence.times >= MIN_CASES) {
        findings->of[FOUND_ONLY_WHEN_AHEAD] =
            finding_of(!answers, answers ? behind.evidence : evidence_against(behind.evidence));
    }
    return true;
}

/* The pack came close, but neither lingered nor walked along the trail. */
static bool is_clean_pass(const Trial *trial, const FollowCase *watched) {
    int nearest = OUT_OF_SIGHT;
    int near_rounds = 0;
    int reach_rounds = 0;
    int trail_rounds = 0;
    for (int round = watched->encounter->begin; round < watched->last; round++) {
        int distance = trial_distance(trial, round, watched->encounter->robot);
        nearest = min_int(nearest, distance);
        near_rounds += distance <= 3;
        trail_rounds +=
            trial_sighting(trial, round, watched->encounter->robot)->gaps[GAP_ON_TRAIL] !=
            OUT_OF_SIGHT;
        reach_rounds += distance <= PASSER_REACH;
    }
    return (nearest <= CLOSE_GAP || watched->has_begun) && trail_rounds <= 1 &&
           near_rounds <= MAX_PASSING_ROUNDS && reach_rounds <= 2 * MAX_PASSING_ROUNDS + 1;
}

static ProbeFinding find_for_passers(CaseQuery query, Manner manner) {
    query.manner = manner;
    query.reach = PASSER_REACH;
    Evidence evidence = {0};
    double expected = 0;
    for (int i = 0; i < TRIAL_COUNT; i++) {
        const Trial *trial = &query.trials[i];
        for (int e = 0; trial->plan->script == SCRIPT_PASS && e < trial->encounter_count; e++) {
            FollowCase watched;
            if (case_from_encounter(&query, i, &trial->encounters[e], &watched) &&
                is_clean_pass(trial, &watched)) {
                evidence_add(&evidence, i, watched.last, watched.has_begun);
                expected += watched.expected;
            }
        }
    }
    bool does = evidence_share(&evidence) >= 0.4 && surprise(evidence.seen, expected) > 2;
    return does || evidence.times >= MIN_PASSES ? finding_whether(does, evidence)
                                                : (ProbeFinding){0};
}

static bool describe_answer(const AnswerTest *answer, FollowCases *cases, ProbeFindings *findings,
                            Error *err) {
    if (!cases_collect(cases, &answer->query, err) ||
        !find_only_when_ahead(answer, cases, findings, err)) {
        return false;
    }
    CaseQuery query = answer->query;
    query.reach = MAX_GAP;
    if (finding_is(&findings->of[FOUND_ONLY_WHEN_AHEAD], false) &&
        query.standing == STANDING_AHEAD) {
        query.standing = STANDING_ANY;
    }
    if (!cases_collect(cases, &query, err)) {
        return false;
    }
    findings->manner = (int)query.manner;
    find_aftermath(&query, cases, findings);
    Trigger trigger = trigger_fit(query.trials, cases, query.manner,
                                  finding_is(&findings->of[FOUND_WHOLE_TEAM], true));
    findings->senses_trail = trigger_is_along_trail(&trigger);
    findings->of[FOUND_REACTION_ROUNDS] = finding_of(trigger.rounds, trigger.timing);
    findings->of[FOUND_TRIGGER_DISTANCE] = finding_of(
        trigger.distance, trigger.farthest.times > 0 ? trigger.farthest : trigger.timing);
    return true;
}

/* A player that chases anyway, or never moves, cannot be followed, and yet has no answer. */
static void explain_lack_of_cases(const Trial *trials, ProbeFindings *findings) {
    Evidence still = {0};
    for (int i = 0; i < TRIAL_COUNT; i++) {
        const Trial *trial = &trials[i];
        for (int e = 0; plan_follows(trial->plan) && e < trial->encounter_count; e++) {
            const Encounter *encounter = &trial->encounters[e];
            if (encounter->robot != NOBODY &&
                encounter->end - encounter->begin >= NOTICING_ROUNDS) {
                evidence_add(&still, i, encounter->begin,
                             trial_share(trial, encounter->begin + 1, encounter->end,
                                         encounter->robot, MANNER_STOP) == 1);
            }
        }
    }
    if (finding_is(&findings->of[FOUND_CHASES], true)) {
        findings->chases_anyway = true;
        findings->of[FOUND_ANSWER] = finding_of(ANSWERS_NONE, findings->of[FOUND_CHASES].evidence);
    } else if (evidence_share(&still) > 0.9) {
        findings->is_always_still = true;
        findings->of[FOUND_ANSWER] = finding_of(ANSWERS_NONE, still);
    }
}

bool find_answer(const Trial trials[TRIAL_COUNT], ProbeFindings *findings, Error *err) {
    const ProbeFinding *from = &findings->of[FOUND_CHASE_FROM];
    CaseQuery query = {.trials = trials, .chase_from = from->is_known ? from->value : INT_MAX};
    FollowCases cases = {0};
    AnswerChoice choices[STANDING_ANY + 1] = {0};
    static const ScoreStanding order[] = {STANDING_AHEAD, STANDING_ANY, STANDING_BEHIND};
    const AnswerChoice *chosen = NULL;
    bool ok = true;
    for (int i = 0; ok && i < COUNT_OF(order); i++) {
        query.standing = order[i];
        ok = choose_answer(query, &cases, &choices[order[i]], err);
        chosen = !chosen && choices[order[i]].best.surprise > 0 ? &choices[order[i]] : chosen;
    }
    if (!chosen || choices[STANDING_ANY].best.query.manner == MANNER_CHASE) {
        chosen = &choices[STANDING_ANY];
    }
    const AnswerTest *answer = chosen->best.surprise > 0 ? &chosen->best : NULL;
    ok = ok && (!answer || describe_answer(answer, &cases, findings, err));
    ARRAY_DESTROY(&cases);

    findings->of[FOUND_ANSWER] = name_answer(chosen);
    findings->answer_behind = name_answer(&choices[STANDING_BEHIND]);
    findings->answer_ahead = name_answer(&choices[STANDING_AHEAD]);
    findings->turning = chosen->turning;
    findings->mending = chosen->mending;
    query.standing = chosen->best.query.standing;
    findings->of[FOUND_STOPS_FOR_PASSERS] = find_for_passers(query, MANNER_STOP);
    if (answer && answer->query.manner != MANNER_STOP) {
        findings->answers_passers = find_for_passers(query, answer->query.manner);
    }
    if (!findings->of[FOUND_ANSWER].is_known && !may_turn(chosen)) {
        explain_lack_of_cases(trials, findings);
    }
    return ok;
}
