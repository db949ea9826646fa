/* The limits of every format. Anything past one is refused, with the limit named. */
#pragma once

#include <stdint.h>

enum {
    MIN_SIZE = 3,
    MAX_SIZE = 1024,
    MAX_SEATS = 16,
    MAX_ROBOTS = 256, /* a seat */
    MAX_ALL_ROBOTS = MAX_SEATS * MAX_ROBOTS,
    MAX_ROUNDS = 1000000,
    MAX_MOVES = 200000000, /* a match */
    MAX_LINE_BYTES = 64 << 10,
    MAX_NAME_BYTES = 200,
    MAX_NOTE_BYTES = 1 << 20,   /* a seat in a match */
    MAX_STDERR_BYTES = 64 << 10 /* a seat in a match; the last are kept */
};

/* 2^53 - 1, so that JSON readers keep a seed exact. */
#define MAX_SEED INT64_C(9007199254740991)
