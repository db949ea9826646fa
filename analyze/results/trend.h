/* How results depend on one part of the setting, or on the value that a sweep varied. */
#pragma once

#include "analyze/results/caveats.h"
#include "analyze/results/measure.h"
#include "analyze/results/sweep_verdict.h"
#include "common/name_index.h"
#include "schema/store/search.h"

/* One player's results at one value. */
typedef struct {
    const char *value;
    int order;     /* of the value among the trend's, as first met */
    double number; /* the value; or its order, unless the trend's values are numbers */
    GroupedSample sample;
    Estimate estimate;
    /* In a sweep only. */
    SweepGames games;
    SweepVerdict verdict;
} TrendPoint;

typedef struct {
    const char *player;       /* in a sweep, the swept player without a value */
    ARRAY(TrendPoint) points; /* by number */
    double merit;             /* the mean of the points' means, negated if less is better */
} TrendLine;

/* Zeroed, it may be destroyed. */
typedef struct {
    const char *key; /* borrowed */
    Measure measure;
    bool is_sweep, has_numbers;
    bool is_confounded; /* the values were played with different rests of the setting */
    NameIndex players, values;
    ARRAY(TrendLine) lines; /* the greatest merit first */
    int64_t match_count;
    Caveats caveats;
} Trend;

/* The key is "robots", "seats", "size" or that of a sweep. A sweep's trend has only the swept
 * player, and fails unless some selected match is from a sweep of that key. Otherwise it is as
 * standings_compute. Destroy the trend whatever this returns. */
bool trend_compute(Trend *trend, const Selection *selection, const char *key, Measure measure,
                   int64_t *bad_count, Error *err);
void trend_destroy(Trend *trend);

/* What the values are, as a heading. */
const char *trend_key_title(const Trend *trend);
/* For a line of a sweep, a sentence that names the best value and those not clearly worse. */
void trend_describe_best(const Trend *trend, const TrendLine *line, Buffer *out);
