/* The model's inner loops work on several ticks, or several units, with each instruction. */
#pragma once

#include <stdint.h>
#include <string.h>

/* Compiles a function and all that it calls again for processors with wider vectors. All the
 * copies give the same results. ThreadSanitizer cannot start a program that has such a choice. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__) &&                  \
    !defined(__clang__)
#define VECTORIZED __attribute__((flatten, target_clones("avx512f", "avx2", "default")))
#else
#define VECTORIZED
#endif

enum { LANES = 8 };

/* A number for each of some ticks in a row. A comparison gives -1 where it holds, and 0 elsewhere.
 */
typedef int16_t Lanes __attribute__((vector_size(LANES * sizeof(int16_t))));

#define LANE_NUMBERS ((Lanes){0, 1, 2, 3, 4, 5, 6, 7})

static inline Lanes lanes_at(const int16_t *values) {
    Lanes lanes;
    memcpy(&lanes, values, sizeof lanes);
    return lanes;
}

static inline Lanes lanes_have(Lanes flags, int16_t flag) {
    return (flags & flag) != 0;
}

static inline Lanes lanes_min(Lanes a, Lanes b) {
    return b ^ ((a ^ b) & (a < b));
}

static inline Lanes lanes_abs(Lanes a) {
    return (a ^ (a < 0)) - (a < 0);
}

/* None is negative. */
static inline int lanes_least(Lanes lanes) {
    uint16_t least = UINT16_MAX;
#pragma GCC unroll 1
    for (int i = 0; i < LANES; i++) {
        least = (uint16_t)lanes[i] < least ? (uint16_t)lanes[i] : least;
    }
    return least;
}
