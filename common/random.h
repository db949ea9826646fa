/* Seeded random numbers (SplitMix64) that are the same on every machine. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Start it as `{seed}`. */
typedef struct {
    uint64_t state;
} Random;

/* Scrambles 64 bits, one to one. */
static inline uint64_t random_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static inline uint64_t random_next(Random *random) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return random_mix(random->state);
}

/* From 0 to bound - 1. The bound must be positive. */
static inline int random_below(Random *random, int bound) {
    return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

/* From 0 up to but not including 1. */
static inline double random_unit(Random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

/* The seed of an independent stream, for the purpose numbered `label`. */
static inline uint64_t random_derive(uint64_t seed, uint64_t label) {
    Random stream = {random_mix(seed) + label};
    return random_next(&stream);
}
