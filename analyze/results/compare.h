/* How one player's results changed between two tournaments played on the same seeds and seats.
 * Each match is set against its twin, so the luck that the two share cancels. */
#pragma once

#include "common/statistics.h"
#include "schema/store/store.h"

/* A figure in the old and the new matches, and the difference within each pair. */
typedef struct {
    Sample before, after, change;
} PairedSample;

/* Over the pairs in which one opponent played. A player in several seats counts as their mean. */
typedef struct {
    char *opponent; /* NULL in the row for all pairs */
    PairedSample rank, score;
    int64_t better, same, worse; /* pairs, by rank */
} Change;

/* Zeroed, it may be destroyed. */
typedef struct {
    Change overall;
    ARRAY(Change) by_opponent; /* by name */
    int64_t unpaired_count;    /* the player's matches in `old` with no finished twin */
    int64_t repeat_count;      /* pairs that repeat another move for move */
} Comparison;

/* Fails if there is no pair. A match that cannot be read is named on standard error and counted
 * in *bad_count. Destroy the comparison whatever this returns. */
bool comparison_make(Comparison *comparison, Store *store, const char *old, const char *new,
                     const char *player, int64_t *bad_count, Error *err);
void comparison_destroy(Comparison *comparison);

/* 95% intervals for the mean change. The score's is NAN with fewer than two pairs. */
Interval change_rank_interval(const Change *change);
Interval change_score_interval(const Change *change);
