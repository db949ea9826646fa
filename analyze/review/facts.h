/* Everything that a review or a profile knows about one match, before any of it is put in words. */
#pragma once

#include "analyze/detect/analysis.h"
#include "analyze/review/conduct.h"
#include "analyze/review/outlines.h"
#include "analyze/review/phases.h"

typedef struct {
    Activity chasing, answering, prowling; /* its chases, counter-stops and prowls */
    RoundStretch halt;                     /* the longest of its whole team */
    int main_chaser;                       /* the seat that chased it most, or NO_SEAT */
    int first_chased;                      /* the round in which that seat began to */
    double chased_share;                   /* robot-rounds of chases after it, over its own */
} SeatFacts;

/* Borrows the match and the analysis. Zeroed, it may be destroyed. */
typedef struct {
    const Match *match;
    const Analysis *analysis;
    int order[MAX_SEATS]; /* the seats from first to last */
    SeatFacts seats[MAX_SEATS];
    Phases phases[MAX_SEATS];
    SeatOutlines outlines[MAX_SEATS];
    RoundStretch standstill; /* the longest */
} Facts;

/* The match needs LOAD_PLAY. Destroy the facts whatever this returns. */
bool facts_gather(Facts *facts, const Match *match, const Analysis *analysis, Error *err);
void facts_destroy(Facts *facts);
