/* Whether a followed robot took up a manner, and how often it would have anyway.
 *
 * A follower gains on a robot that rests or paces, so the share of time spent in a manner would
 * mislead. What is compared with the twins is how often the manner begins. */
#pragma once

#include "analyze/experiments/probe/findings.h"
#include "analyze/experiments/probe/trial.h"

/* An encounter in which the robot was free to take up the manner. */
typedef struct {
    int trial;
    const Encounter *encounter;
    int first, last;  /* the moves that were watched */
    bool has_begun;   /* the manner began with the move of round `last` */
    int close_rounds; /* watched with the follower in reach */
    double expected;  /* beginnings, at the rate of the undisturbed twins */
} FollowCase;

typedef ARRAY(FollowCase) FollowCases;

typedef struct {
    const Trial *trials; /* TRIAL_COUNT of them */
    Manner manner;
    ScoreStanding standing;
    int reach;      /* moves count only with a robot of the script this near */
    int chase_from; /* the round from which the player chases anyway, or INT_MAX */
} CaseQuery;

/* False if the encounter makes no case. */
bool case_from_encounter(const CaseQuery *query, int trial, const Encounter *encounter,
                         FollowCase *found);
/* Replaces the cases with those of all the trials that follow. */
bool cases_collect(FollowCases *cases, const CaseQuery *query, Error *err);

/* The log of how much likelier this many beginnings are at their own rate than at the expected
 * one, for a Poisson count; 0 unless they are at least twice as many. */
double surprise(int beginnings, double expected);
