/* The ways to put a number on how a player did in a match. */
#pragma once

#include "common/statistics.h"
#include "schema/match/match.h"

#define MEASURE_CHOICES "win|rank|score|margin"

/* In the order of MEASURE_CHOICES. A win is a sole first place, and the margin is the score less
 * the best of the other seats'. */
typedef enum { MEASURE_WIN, MEASURE_RANK, MEASURE_SCORE, MEASURE_MARGIN, MEASURE_COUNT } Measure;

/* 1 if more is better, and -1 if less is. */
static inline int measure_sign(Measure measure) {
    return measure == MEASURE_RANK ? -1 : 1;
}

/* What the mean is called, as "Mean rank". */
const char *measure_title(Measure measure);
/* The mean and its interval, within what is possible in matches of at most so many seats. */
Estimate measure_estimate(Measure measure, const GroupedSample *sample, int max_seats);
/* Readies the differences within pairs of matches for an interval or a test. Wins and ranks take
 * few values, so a short run of equal differences would look certain; to prevent that, they get
 * one imagined step up and one down. */
Sample measure_pad_differences(Measure measure, Sample differences);

typedef struct {
    int64_t wins, ties, losses;
} Outcomes;

static inline Outcomes outcomes_of(Outcome outcome) {
    return (Outcomes){outcome == OUTCOME_WIN, outcome == OUTCOME_TIE, outcome == OUTCOME_LOSS};
}

void outcomes_add(Outcomes *sum, Outcomes more);

/* How one name did in one match, summed over the seats that it took. */
typedef struct {
    const char *player; /* the match's */
    int seats;
    uint32_t seat_bits; /* bit 0 for seat 0 */
    double totals[MEASURE_COUNT];
    Outcomes outcomes;
    int faults;
} PlayerResult;

/* One for each name, in the order of their first seats. Returns the count. */
int player_results(const Match *match, PlayerResult results[MAX_SEATS]);
