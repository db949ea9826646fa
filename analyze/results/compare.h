/* How one player's results changed between two tournaments played on the same seeds and seats.
 * Each match is set against its twin, so the luck that the two share cancels. */
#pragma once

#include "analyze/results/caveats.h"
#include "analyze/results/measure.h"
#include "common/name_index.h"
#include "schema/store/store.h"

/* A figure in the old and the new matches, and the difference within each pair. */
typedef struct {
    Sample before, after, change;
} PairedSample;

/* Over some of the pairs. A player in several seats of a match counts as their mean. */
typedef struct {
    const char *opponent; /* in Comparison.by_opponent; else NULL */
    Shape shape;          /* in Comparison.by_setting; else zero */
    PairedSample measures[MEASURE_COUNT];
    int64_t better, same, worse; /* pairs, by rank */
    Outcomes before, after;      /* pairs, by the player's best seat */
    int64_t flipped;             /* pairs in which that outcome changed */
} Change;

typedef ARRAY(Change) Changes;

/* How the player did in one match of a pair. */
typedef struct {
    int64_t match;
    Outcome outcome;
    double means[MEASURE_COUNT];
} TwinResult;

/* A pair of matches with different outcomes. */
typedef struct {
    TwinResult before, after;
    Shape shape;
    const char *opponents[MAX_SEATS];
    int opponent_count;
} Flip;

/* Zeroed, it may be destroyed. */
typedef struct {
    Change overall;
    Changes by_opponent; /* by name */
    Changes by_setting;  /* by robots, then seats, then size */
    ARRAY(Flip) flips;   /* by the old match's id */
    NameIndex opponents; /* owns the names */
    Caveats caveats;
} Comparison;

/* Fails if there is no pair. A match that cannot be read is passed over and counted in
 * *bad_count. Destroy the comparison whatever this returns. */
bool comparison_make(Comparison *comparison, Store *store, const char *old, const char *new,
                     const char *player, int64_t *bad_count, Error *err);
void comparison_destroy(Comparison *comparison);

/* The 95% interval of the mean change. For score and margin it is NAN with a single pair. */
Interval change_interval(const Change *change, Measure measure);
