#include "analyze/experiments/probe/aftermath.h"

#include "common/statistics.h"

enum {
    JOINING_ROUNDS = 3, /* by which a teammate's start may differ */
    UNDISTURBED_DISTANCE = 8,
    MAX_DELAY_DIFFERENCE = 8
};

static bool begins_about(const Trial *trial, int round, int robot, Manner manner) {
    return !trial_shows(trial, round - JOINING_ROUNDS - 1, robot, manner) &&
           trial_shows(trial, round + JOINING_ROUNDS - 1, robot, manner);
}

/* Among the teammates that were free and had nobody near, most joined in. Needs no lone pack. */
static void note_team(const CaseQuery *query, const FollowCase *watched, Evidence *evidence) {
    const Trial *trial = &query->trials[watched->trial];
    const Trial *twin = &query->trials[trial->plan->twin];
    int round = watched->last;
    int undisturbed = 0;
    int joined = 0;
    for (int robot = 0; robot < trial->robots; robot++) {
        if (robot != watched->encounter->robot &&
            trial_distance(trial, round - 1, robot) > UNDISTURBED_DISTANCE &&
            !trial_shows(trial, round - JOINING_ROUNDS - 1, robot, query->manner) &&
            !begins_about(twin, round, robot, query->manner)) {
            undisturbed++;
            joined += begins_about(trial, round, robot, query->manner);
        }
    }
    if (undisturbed > 0 && round + JOINING_ROUNDS <= trial->rounds) {
        evidence_add(evidence, watched->trial, round, 2 * joined > undisturbed);
    }
}

/* The first round of the encounter in which the robot is back at play, or NO_ROUND. An evader
 * may show none of its manners for a few rounds, as at a wall. */
static int find_resuming(const Trial *trial, const FollowCase *watched, Manner manner) {
    enum { CALM_ROUNDS = 11 };
    bool evades = (manner & MANNER_EVADE) != 0;
    int calm = evades ? CALM_ROUNDS : 1;
    int robot = watched->encounter->robot;
    int end = min_int(watched->encounter->end, trial->rounds - (evades ? 2 * calm : calm));
    for (int round = watched->last; round <= end; round++) {
        if (trial_share(trial, round, round + calm - 1, robot,
                        evades && manner != MANNER_PACE ? MANNER_EVADE : manner) == 0) {
            return round;
        }
    }
    return NO_ROUND;
}

typedef struct {
    Evidence while_followed; /* it resumed although the follower waited */
    Evidence once_left;      /* it resumed after the follower had left */
    Sample delays[2];        /* from the leaving to the resuming; [1] after a long wait */
} ResumingTally;

static void note_resuming(const CaseQuery *query, const FollowCase *watched, ResumingTally *tally) {
    const Trial *trial = &query->trials[watched->trial];
    const Encounter *encounter = watched->encounter;
    bool has_waited = trial->plan->script == SCRIPT_WAIT;
    if (!has_waited && trial->plan->script != SCRIPT_LEAVE) {
        return;
    }
    int resumed = find_resuming(trial, watched, query->manner);
    if (resumed != NO_ROUND && resumed <= encounter->release) {
        /* A lost lead, or a follower that fell behind, is another reason to resume. */
        if (trial_stands(trial, resumed - 1, query->standing) &&
            trial_distance(trial, resumed - 1, encounter->robot) <= 2) {
            evidence_add(&tally->while_followed, watched->trial, resumed, true);
        }
        return;
    }
    if (encounter->release - watched->last >= LONG_WAIT) {
        evidence_add(&tally->while_followed, watched->trial, encounter->release, false);
    }
    if (resumed != NO_ROUND || encounter->end - encounter->release >= LONG_WAIT) {
        int round = resumed != NO_ROUND ? resumed : encounter->end;
        evidence_add(&tally->once_left, watched->trial, round, resumed != NO_ROUND);
        sample_add(&tally->delays[has_waited], round - encounter->release);
    }
}

static Evidence opposite(Evidence evidence) {
    evidence = evidence_against(evidence);
    evidence.seen = evidence.times - evidence.seen;
    return evidence;
}

static ProbeFinding judge_resuming(const ResumingTally *tally) {
    /* A timer would end every long wait. A sensor may only lose sight of a still follower. */
    if (evidence_share(&tally->while_followed) >= 0.75) {
        return finding_of(RESUMES_AFTER_A_TIME, tally->while_followed);
    }
    if (tally->once_left.times == 0) {
        return (ProbeFinding){0};
    }
    /* Now and then a wanderer looks as if it were back at play. */
    if (evidence_share(&tally->once_left) < 0.5) {
        return finding_of(RESUMES_NEVER, opposite(tally->once_left));
    }
    /* A timer that starts afresh while the follower is there never shows a move. But then the
     * delay after the follower leaves depends on when it does. */
    bool is_timed = tally->delays[0].count > 0 && tally->delays[1].count > 0 &&
                    tally->delays[0].mean - tally->delays[1].mean > MAX_DELAY_DIFFERENCE;
    return finding_of(is_timed ? RESUMES_AFTER_A_TIME : RESUMES_WHEN_CLEAR, tally->once_left);
}

/* Nobody gets clear of a chaser, so it either gives up or does not. */
static void note_giving_up(const Trial *trial, const FollowCase *watched, Evidence *gives_up) {
    enum { DOUBTFUL_ROUNDS = 4 };
    const Encounter *encounter = watched->encounter;
    int resumed = find_resuming(trial, watched, MANNER_CHASE);
    bool has_resumed = resumed != NO_ROUND && resumed < encounter->end - DOUBTFUL_ROUNDS;
    if (has_resumed || encounter->end - watched->last >= LONG_WAIT) {
        evidence_add(gives_up, watched->trial, has_resumed ? resumed : encounter->end, has_resumed);
    }
}

void find_aftermath(const CaseQuery *query, const FollowCases *cases, ProbeFindings *findings) {
    Evidence team = {0};
    Evidence gives_up = {0};
    Evidence stays = {0};
    ResumingTally tally = {0};
    for (size_t i = 0; i < cases->count; i++) {
        const FollowCase *watched = &cases->items[i];
        const Trial *trial = &query->trials[watched->trial];
        const Encounter *encounter = watched->encounter;
        if (!watched->has_begun) {
            continue;
        }
        note_team(query, watched, &team);
        if (trial->packs > 1) {
            continue;
        }
        if (query->manner == MANNER_CHASE) {
            note_giving_up(trial, watched, &gives_up);
        } else {
            note_resuming(query, watched, &tally);
        }
        int last = encounter->release + PROWL_ROUNDS;
        if (trial->plan->script == SCRIPT_PROWL && query->manner == MANNER_STOP &&
            last <= trial->rounds &&
            trial_shows(trial, encounter->release, encounter->robot, MANNER_STOP)) {
            evidence_add(
                &stays, watched->trial, encounter->release + 1,
                trial_share(trial, encounter->release, last, encounter->robot, MANNER_STOP) == 1);
        }
    }
    if (team.times > 0) {
        findings->of[FOUND_WHOLE_TEAM] = finding_whether(evidence_share(&team) > 0.5, team);
    }
    if (stays.times > 0) {
        findings->stays_for_prowler = finding_whether(evidence_share(&stays) > 0.5, stays);
    }
    ProbeFinding resumes = judge_resuming(&tally);
    if (gives_up.times > 0) {
        resumes = evidence_share(&gives_up) > 0.5 ? finding_of(RESUMES_AFTER_A_TIME, gives_up)
                                                  : finding_of(RESUMES_NEVER, opposite(gives_up));
    }
    /* A run ends at a wall too, and no follower can wait beside it, so its end says nothing. */
    if (!(query->manner & (MANNER_STRAIGHT | MANNER_FLEE)) || finding_is(&resumes, RESUMES_NEVER)) {
        findings->of[FOUND_RESUMES] = resumes;
    }
}
