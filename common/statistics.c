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

void grouped_add(GroupedSample *sample, double total, int count) {
    sample->groups++;
    sample->count += count;
    sample->count_squares += count * count;
    sample->total += total;
    sample->total_squares += total * total;
    sample->products += total * count;
}

Estimate grouped_estimate(const GroupedSample *sample) {
    double count = (double)sample->count;
    double mean = grouped_mean(sample);
    if (sample->groups < 2) {
        return (Estimate){mean, NAN, NAN};
    }
    /* The sum over the groups of (total - mean * count) squared. */
    double scatter =
        sample->total_squares - 2 * mean * sample->products + mean * mean * sample->count_squares;
    double groups = (double)sample->groups;
    double margin =
        student_95(sample->groups - 1) * sqrt(fmax(0, scatter) * groups / (groups - 1)) / count;
    return (Estimate){mean, mean - margin, mean + margin};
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
