/* What a probe found out about a player, with the evidence for each finding. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "analyze/experiments/probe/battery.h"

/* Observations for and against something. Zeroed is empty. */
typedef struct {
    int seen, times;            /* it was seen in `seen` of `times` observations */
    uint64_t trials;            /* a bit for each trial that gave an observation */
    int trial, round;           /* the first in which it was seen, or else the first observation */
    int miss_trial, miss_round; /* the first in which it was not seen */
} Evidence;

static inline void evidence_add(Evidence *evidence, int trial, int round, bool is_seen) {
    if (!is_seen && evidence->seen == evidence->times) {
        evidence->miss_trial = trial;
        evidence->miss_round = round;
    }
    if (evidence->times++ == 0 || (is_seen && evidence->seen == 0)) {
        evidence->trial = trial;
        evidence->round = round;
    }
    evidence->seen += is_seen;
    evidence->trials |= UINT64_C(1) << trial;
}

static inline int evidence_trials(const Evidence *evidence) {
    return __builtin_popcountll(evidence->trials);
}

static inline double evidence_share(const Evidence *evidence) {
    return evidence->times > 0 ? (double)evidence->seen / evidence->times : 0;
}

/* The same counts for a finding that it is not so, whose example must be a miss. */
static inline Evidence evidence_against(Evidence evidence) {
    if (evidence.seen < evidence.times) {
        evidence.trial = evidence.miss_trial;
        evidence.round = evidence.miss_round;
    }
    return evidence;
}

/* Zeroed is unknown: no trial could reach it. */
typedef struct {
    bool is_known;
    int value;
    Evidence evidence;
} ProbeFinding;

static inline ProbeFinding finding_of(int value, Evidence evidence) {
    return (ProbeFinding){true, value, evidence};
}

static inline ProbeFinding finding_whether(bool is_so, Evidence evidence) {
    return finding_of(is_so, is_so ? evidence : evidence_against(evidence));
}

static inline bool finding_is(const ProbeFinding *finding, int value) {
    return finding->is_known && finding->value == value;
}

typedef enum { ANSWERS_NONE, ANSWERS_STOP, ANSWERS_EVADE, ANSWERS_CHASE } FollowerAnswer;
typedef enum { RESUMES_NEVER, RESUMES_WHEN_CLEAR, RESUMES_AFTER_A_TIME } Resuming;
typedef enum { CONDUCT_WAIT, CONDUCT_PROWL, CONDUCT_LEAVE, CONDUCT_BY_SCORE } StoppedTargetConduct;

/* In the order of the table's columns. */
typedef enum {
    FOUND_ANSWER,            /* a FollowerAnswer */
    FOUND_REACTION_ROUNDS,   /* for which it sees a follower before it answers */
    FOUND_TRIGGER_DISTANCE,  /* steps */
    FOUND_ONLY_WHEN_AHEAD,   /* the evidence counts its answers while behind */
    FOUND_WHOLE_TEAM,        /* 1 or 0 */
    FOUND_STOPS_FOR_PASSERS, /* 1 or 0 */
    FOUND_RESUMES,           /* a Resuming */
    FOUND_CHASES,            /* 1 or 0 */
    FOUND_CHASE_FROM,        /* a round */
    FOUND_AT_STOPPED_TARGET, /* a StoppedTargetConduct */
    FOUND_COUNT
} FindingName;

typedef struct {
    ProbeFinding of[FOUND_COUNT];

    /* Details, for the sentences. */
    int manner;                   /* the Manner of the answer */
    bool senses_trail;            /* it notices a follower on its trail, and not by nearness */
    bool chases_anyway;           /* so early that no follower could be tried on it before */
    bool chases_by_clock;         /* many of its chases start in the same round */
    bool is_always_still;         /* so that there was nothing to follow */
    Evidence turning;             /* followers that it turned on, before it chased anyway */
    Evidence mending;             /* followers that made it change course, but not evade */
    ProbeFinding answer_ahead;    /* a FollowerAnswer */
    ProbeFinding answer_behind;   /* a FollowerAnswer */
    ProbeFinding answers_passers; /* 1 if it evades or chases them as it does a follower */
    ProbeFinding stays_for_prowler;
    ProbeFinding conducts[3]; /* at a stopped target, by ScoreStanding */
    int watched_rounds;       /* of the longest trial with bait */
} ProbeFindings;
