/* Counts of whole numbers, for exact medians. Memory grows with the different values alone. */
#pragma once

#include "analyze/review/prose.h"

typedef struct {
    int value;
    int64_t count;
    Example example; /* the first seen with this value */
} TallyEntry;

/* Zeroed is empty. */
typedef struct {
    ARRAY(TallyEntry) entries; /* by value */
    int64_t total;
} Tally;

bool tally_add(Tally *tally, int value, Example example, Error *err);
void tally_destroy(Tally *tally);

/* The lowest entry with at least half of the total at or below it. Zeroed for an empty tally. */
TallyEntry tally_median(const Tally *tally);
