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
