/* The chance that an outline will close, from where the opponents are and which way they move.
 * Each one that could reach it in time adds risk, and every 256 of risk halve the chance. */
#pragma once

#include "record/players/mason/rivals.h"

enum { CERTAIN = 1024 }; /* the unit of chances */

/* One threat, as it bears on one outline. */
typedef struct {
    int distance;
    int menace;
    int hindrance; /* the rounds in hand at which it brings half its menace to bear */
} Hazard;

typedef struct {
    Hazard *hazards;
    int hazard_count;
    int certain_risk;   /* from those that are on the outline already */
    int longest_rounds; /* beyond which a chaser is sure to spoil it */
    int patience;       /* rounds in which the chance halves with nobody near */
} Risk;

void risk_init(Risk *risk, Team *team);
/* Prepares for questions about this outline, with up to `most_rounds` to go. */
void risk_assess(Risk *risk, const Rivals *rivals, Box outline, int most_rounds);
/* Out of CERTAIN. It never rises with the rounds that the outline needs. */
int risk_chance(const Risk *risk, int rounds);
