/* What a reader must know before trusting a result, in words. */
#pragma once

#include "common/error.h"
#include "schema/match/limits.h"

enum { MAX_CAVEATS = 8 };

typedef struct {
    char text[2 * MAX_NAME_BYTES + 200]; /* lower case, with no final stop; may hold names */
    const char *advice;                  /* what to type instead, or NULL */
} Caveat;

/* Owns no memory. Zeroed is empty. */
typedef struct {
    Caveat items[MAX_CAVEATS];
    int count;
} Caveats;

/* The advice must outlive the caveats. */
void caveats_add(Caveats *caveats, const char *advice, const char *format, ...) PRINTF_LIKE(3);
