/* Each player's mean score after every round, over many matches. A match that is over keeps its
 * last scores, so every round rests on the same games. Memory grows with the players and the rounds
 * in which they score, and not with the matches. */
#pragma once

#include "analyze/results/caveats.h"
#include "common/name_index.h"
#include "common/statistics.h"
#include "schema/store/search.h"

typedef struct {
    const char *player;
    GroupedSample final;     /* the final scores, grouped by match */
    ARRAY(TotalSums) rounds; /* from 0 to the last in which the player scored */
} ScoreCurve;

/* Zeroed, it may be destroyed. */
typedef struct {
    NameIndex players;
    ARRAY(ScoreCurve) curves; /* the highest final mean first */
    int last_round;           /* of the longest match */
    int64_t match_count;
    Caveats caveats;
} ScoreCurves;

/* As standings_compute. Destroy the curves whatever this returns. */
bool score_curves_compute(ScoreCurves *curves, const Selection *selection, int64_t *bad_count,
                          Error *err);
void score_curves_destroy(ScoreCurves *curves);

/* Any round from 0 up. The interval is for that round alone. */
Estimate score_curve_at(const ScoreCurve *curve, int round);
/* The first round after which no mean gains more than a fiftieth of the highest. */
int score_curves_settled_round(const ScoreCurves *curves);
/* Fails, naming the last round, if this one is after it. */
bool score_curves_check_round(const ScoreCurves *curves, int round, Error *err);
