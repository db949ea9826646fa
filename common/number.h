/* Small arithmetic, and strict reading of numbers from text. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

/* -1, 0 or 1, for qsort. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static inline int compare_int64(const void *a, const void *b) {
    return COMPARE(*(const int64_t *)a, *(const int64_t *)b);
}

/* The whole text must be a decimal integer. One too large for 64 bits saturates, so that the
 * caller's range check names the limit. */
bool number_parse_integer(const char *text, int64_t *value);
/* The whole text must be a finite number. */
bool number_parse_real(const char *text, double *value);
/* "A-B", or "A" for A-A; neither is negative. Whether A <= B is for the caller to check. */
bool number_parse_range(const char *text, int64_t *first, int64_t *last);
