#include "common/statistics.h"

#include "common/array.h"

/* Welford's update, which loses no precision to large means. */
void sample_add(Sample *sample, double value) {
    double deviation = value - sample->mean;
    sample->count++;
    sample->mean += deviation / (double)sample->count;
    sample->squared_deviations += deviation * (value - sample->mean);
}

/* The 97.5th percentile of Student's t. Past the table, Fisher's expansion is within 0.001. */
static double student_95(int64_t degrees_of_freedom) {
    static const double exact[] = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365,
                                   2.306,  2.262, 2.228, 2.201, 2.179, 2.160, 2.145};
    if (degrees_of_freedom <= COUNT_OF(exact)) {
        return exact[degrees_of_freedom - 1];
    }
    double z = NORMAL_95;
    double degrees = (double)degrees_of_freedom;
    return z + (pow(z, 3) + z) / (4 * degrees) +
           (5 * pow(z, 5) + 16 * pow(z, 3) + 3 * z) / (96 * degrees * degrees);
}

double sample_margin(const Sample *sample) {
    if (sample->count < 2) {
        return NAN;
    }
    double variance = sample->squared_deviations / (double)(sample->count - 1);
    return student_95(sample->count - 1) * sqrt(variance / (double)sample->count);
}

/* The finite series for whole degrees of freedom, in powers of the cosine. */
double student_tail(double t, int64_t degrees_of_freedom) {
    double angle = atan(t / sqrt((double)degrees_of_freedom));
    double cosine = cos(angle);
    bool is_odd = degrees_of_freedom % 2 == 1;
    double term = is_odd ? cosine : 1;
    double sum = 0;
    for (int64_t power = is_odd; power <= degrees_of_freedom - 2; power += 2) {
        sum += term;
        term *= cosine * cosine * (double)(power + 1) / (double)(power + 2);
    }
    double within = is_odd ? (angle + sin(angle) * sum) / M_PI_2 : sin(angle) * sum;
    return (1 - within) / 2;
}

Estimate share_estimate(double share, int64_t trials) {
    if (trials == 0) {
        return (Estimate){NAN, NAN, NAN};
    }
    double pull = NORMAL_95 * NORMAL_95 / (double)trials;
    double center = (share + pull / 2) / (1 + pull);
    double margin = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return (Estimate){share, fmax(0, fmin(share, center - margin)),
                      fmin(1, fmax(share, center + margin))};
}

TotalSums total_sums_of(double total, int count) {
    double t = total;
    double n = count;
    return (TotalSums){t, t * t, t * n, t * t * t, t * t * n, t * n * n};
}

void total_sums_add(TotalSums *sums, TotalSums more, int times) {
    sums->t += times * more.t;
    sums->tt += times * more.tt;
    sums->tn += times * more.tn;
    sums->ttt += times * more.ttt;
    sums->ttn += times * more.ttn;
    sums->tnn += times * more.tnn;
}

void grouped_add(GroupedSample *sample, double total, int count) {
    sample->groups++;
    sample->count += count;
    sample->count_squares += count * count;
    sample->count_cubes += count * count * count;
    total_sums_add(&sample->sums, total_sums_of(total, count), 1);
}

/* A group's residual is its total less the mean times its count. */
static double squared_residuals(const GroupedSample *sample) {
    double mean = grouped_mean(sample);
    return fmax(0, sample->sums.tt - mean * (2 * sample->sums.tn - mean * sample->count_squares));
}

static double cubed_residuals(const GroupedSample *sample) {
    double mean = grouped_mean(sample);
    TotalSums sums = sample->sums;
    return sums.ttt - mean * (3 * sums.ttn - mean * (3 * sums.tnn - mean * sample->count_cubes));
}

static double standard_error(const GroupedSample *sample) {
    double groups = (double)sample->groups;
    return sqrt(squared_residuals(sample) * groups / (groups - 1)) / (double)sample->count;
}

Estimate grouped_estimate(const GroupedSample *sample) {
    double mean = grouped_mean(sample);
    if (sample->groups < 2) {
        return (Estimate){mean, NAN, NAN};
    }
    double margin = student_95(sample->groups - 1) * standard_error(sample);
    return (Estimate){mean, mean - margin, mean + margin};
}

Estimate grouped_estimate_skewed(const GroupedSample *sample) {
    Estimate estimate = grouped_estimate(sample);
    if (sample->groups < 3 || squared_residuals(sample) == 0) {
        return estimate;
    }
    double groups = (double)sample->groups;
    /* Only rounding errors could take this past 1. */
    double ratio = fmax(-1, fmin(1, cubed_residuals(sample) / pow(squared_residuals(sample), 1.5)));
    double skewness_of_mean = ratio * sqrt(groups * (groups - 1)) / (groups - 2);
    double t = student_95(sample->groups - 1);
    double shift = skewness_of_mean * (2 * t * t + 1) / 6 * standard_error(sample);
    return (Estimate){estimate.mean, estimate.low + fmin(0, shift), estimate.high + fmax(0, shift)};
}

Estimate grouped_estimate_between(const GroupedSample *sample, double least, double most) {
    if (sample->count == 0) {
        return grouped_estimate(sample);
    }
    GroupedSample lower = *sample;
    GroupedSample higher = *sample;
    grouped_add(&lower, least, 1);
    grouped_add(&higher, most, 1);
    return (Estimate){grouped_mean(sample), fmax(least, grouped_estimate(&lower).low),
                      fmin(most, grouped_estimate(&higher).high)};
}
