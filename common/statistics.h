/* The Elo scale, and means with intervals. */
#pragma once

#include <math.h>
#include <stdint.h>

/* 95% of a normal distribution lies within this many standard deviations of its mean. */
#define NORMAL_95 1.959963984540054
/* A lead of 400 Elo is odds of 10 to 1. */
#define ELO_PER_LOG_ODDS (400 / M_LN10)

static inline double chance_from_log_odds(double log_odds) {
    return 1 / (1 + exp(-log_odds));
}

/* The points that a player this far ahead expects from a duel: 1 for a win, a half for a tie. */
static inline double elo_expected_points(double lead) {
    return chance_from_log_odds(lead / ELO_PER_LOG_ODDS);
}

/* Values seen one at a time. Zeroed is empty. */
typedef struct {
    int64_t count;
    double mean;
    double squared_deviations;
} Sample;

void sample_add(Sample *sample, double value);
/* Half the width of the mean's 95% interval, by Student's t. NAN for fewer than two values. */
double sample_margin(const Sample *sample);

typedef struct {
    double low, high;
} Interval;

static inline Interval sample_interval(const Sample *sample) {
    double margin = sample_margin(sample);
    return (Interval){sample->mean - margin, sample->mean + margin};
}

/* The chance that Student's t is above this value. Takes time in step with the degrees. */
double student_tail(double t, int64_t degrees_of_freedom);

/* A mean and its 95% interval. What is unknown is NAN. */
typedef struct {
    double mean, low, high;
} Estimate;

/* Wilson's interval for a share from 0 to 1, seen over this many trials. */
Estimate share_estimate(double share, int64_t trials);

/* Over groups of values, the sums of powers of each group's total (t) and count (n). */
typedef struct {
    double t, tt, tn, ttt, ttn, tnn;
} TotalSums;

/* Those of one group. */
TotalSums total_sums_of(double total, int count);
/* Adds `more` this many times; -1 takes it away. */
void total_sums_add(TotalSums *sums, TotalSums more, int times);

/* Values that come in groups, such as one player's seats in each match. Those of a group need not
 * be independent, so intervals rest on the groups. Every field is a plain sum. Zeroed is empty. */
typedef struct {
    int64_t groups, count;
    double count_squares, count_cubes; /* of each group's count */
    TotalSums sums;
} GroupedSample;

void grouped_add(GroupedSample *sample, double total, int count);

static inline double grouped_mean(const GroupedSample *sample) {
    return sample->count > 0 ? sample->sums.t / (double)sample->count : NAN;
}

/* The mean of the values, with Student's t interval, which needs two groups. */
Estimate grouped_estimate(const GroupedSample *sample);
/* For values with a long tail, where Student's interval falls short. The end on the side of the
 * tail moves out by Johnson's (1978) term for skewness. */
Estimate grouped_estimate_skewed(const GroupedSample *sample);
/* For values between two bounds. Each end of the interval allows for one more value at its bound,
 * so that a run of equal values does not look certain. */
Estimate grouped_estimate_between(const GroupedSample *sample, double least, double most);
