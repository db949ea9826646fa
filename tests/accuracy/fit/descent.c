#include "tests/accuracy/fit/descent.h"

#include <math.h>

enum { WEIGHT_COUNT = sizeof(Network) / sizeof(float) };

/* Each is for a full step. */
static const float adam_rate = 0.004F;
static const float muon_rate = 0.016F;
static const float weight_decay = 0.0001F;

/* Keeps an unused weight's averages from becoming denormal. */
static const float tiny = 0x1p-30F;

static float find_length(const float *values, int count) {
    float squares = tiny;
    for (int i = 0; i < count; i++) {
        squares += values[i] * values[i];
    }
    return sqrtf(squares);
}

/* Brings all of a matrix's singular values near to 1, by the Newton-Schulz iteration. */
static void orthogonalize(Layer *rows, int count) {
    enum { ITERATIONS = 5 };
    const float factors[] = {3.4445F, -4.775F, 2.0315F};
    float *values = (float *)rows;
    float length = find_length(values, count * WIDTH);
    for (int i = 0; i < count * WIDTH; i++) {
        values[i] = fabsf(values[i]) < length * 0x1p-20F ? 0 : values[i] / length;
    }
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
        Layer gram[WIDTH] = {{{0}}};
        Layer mix[WIDTH] = {{{0}}};
        Layer next[3 * WIDTH] = {{{0}}};
        layers_multiply(gram, WIDTH, (Matrix){values, 1, WIDTH}, values, count);
        layers_multiply(mix, WIDTH, (Matrix){(float *)gram, WIDTH, 1}, (float *)gram, WIDTH);
        for (int i = 0; i < WIDTH; i++) {
            for (int j = 0; j < WIDTH; j++) {
                mix[i].units[j] = factors[1] * gram[i].units[j] + factors[2] * mix[i].units[j];
            }
            mix[i].units[i] += factors[0];
        }
        layers_multiply(next, count, (Matrix){values, WIDTH, 1}, (float *)mix, WIDTH);
        memcpy(rows, next, (size_t)count * sizeof *rows);
    }
}

/* Replaces a matrix of Adam's steps by Muon's. */
static void take_muon_steps(void *steps, const void *momentum, int rows) {
    memcpy(steps, momentum, (size_t)rows * sizeof(Layer));
    orthogonalize(steps, rows);
    for (int i = 0; i < rows * WIDTH; i++) {
        ((float *)steps)[i] *= muon_rate;
    }
}

void descent_step(Descent *descent, const Network *slopes, float pace, Network *network) {
    /* A batch far steeper than the usual is scaled down to it. */
    float steepness = find_length((const float *)slopes, WEIGHT_COUNT);
    descent->steepness = descent->steepness > 0 ? descent->steepness : steepness;
    float scale = fminf(1, 2 * descent->steepness / steepness);
    descent->steepness += 0.02F * (scale * steepness - descent->steepness);
    descent->variance_mass += 0.005F * (1 - descent->variance_mass);

    Network steps;
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float slope = scale * ((const float *)slopes)[i] + tiny;
        float *momentum = (float *)&descent->momentum + i;
        float *variance = (float *)&descent->variance + i;
        *momentum += 0.1F * (slope - *momentum);
        *variance += 0.005F * (slope * slope - *variance);
        ((float *)&steps)[i] =
            adam_rate * *momentum / (sqrtf(*variance / descent->variance_mass) + 0x1p-8F);
    }
    take_muon_steps(steps.read, descent->momentum.read, READ_WIDTH);
    take_muon_steps(steps.seat, descent->momentum.seat, WIDTH);
    take_muon_steps(steps.robot, descent->momentum.robot, 2 * WIDTH);
    take_muon_steps(steps.judge, descent->momentum.judge, 3 * WIDTH);
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float *weight = (float *)network + i;
        *weight -= pace * (WEIGHT_PARTS * ((float *)&steps)[i] + weight_decay * *weight);
    }
}
