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
