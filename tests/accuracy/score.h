/* Scores an analysis against the players' declared intent, as docs/development/detector.md
 * describes. */
#pragma once

#include "analyze/detect/analysis.h"
#include "tests/accuracy/suites.h"

typedef struct {
    int64_t hits, false_alarms, misses;
} Confusion;

void confusion_add(Confusion *total, Confusion more);
/* NAN if there was nothing to find and nothing was found. */
double confusion_f1(Confusion confusion);

/* The episodes whose confidence is within one tenth. */
enum { CONFIDENCE_BANDS = 10 };

typedef struct {
    int64_t episodes, right;
    double confidence; /* their sum */
} Calibration;

/* Zeroed is empty. */
typedef struct {
    Confusion kinds[EPISODE_KIND_COUNT]; /* over robot-rounds */
    Confusion roles[ROLE_COUNT];         /* over seats */
    Confusion every_counter_stop;        /* with those that a passer-by provoked */
    Confusion proximity;                 /* the baseline, for chases */
    int64_t right_targets;               /* among the hits for chases */
    int64_t rounds, scored_rounds;       /* robot-rounds */
    int64_t calm_rounds;                 /* those scored in matches where nobody chases */
    int64_t calm_alarms, calm_proximity_alarms;
    int64_t innocent_seats; /* that never chased */
    Calibration bands[CONFIDENCE_BANDS];
} Score;

void score_add(Score *total, const Score *score);

/* Analyses the match, and writes a score for each seat. */
bool score_match(const LabelledMatch *labelled, Score *scores, Error *err);
