/* How a robot moves when nobody steers it: the chance of each move, given its last few, learned
 * from the match itself. A move is evidence of pursuit only so far as habit fails to predict it,
 * so rectangles, staircases, turns at a wall and random walks all count for nothing. */
#pragma once

#include "analyze/detect/trails.h"

/* A move as the robot sees it. It turns either the way that it last did, or the other. */
typedef enum { GO_AHEAD, GO_SAME_WAY, GO_BACK, GO_OTHER_WAY, GO_NOWHERE, GO_COUNT } Going;

/* The last two goings, each with three facts about the present leg; and "has never moved". */
enum { GAIT_FACTS = 8, GAIT_UNSTARTED = GO_COUNT * GO_COUNT * GAIT_FACTS, GAIT_CONTEXTS };

/* A robot's recent past as a round begins, and what it then did. */
typedef struct {
    uint16_t context : 8;
    uint16_t heading : 2; /* of its last step */
    uint16_t turns_left : 1;
    uint16_t going : 3;
    uint16_t is_rote : 1;   /* it copies a teammate, or crosses this cell just as it last did */
    uint16_t is_pacing : 1; /* it has gone to and fro between two cells for some time */
} Gait;

/* Writes gaits[1] to gaits[trails->rounds]. */
void gaits_trace(const Trails *trails, int robot, Gait *gaits);

static inline Going gait_going(Gait gait, int direction) {
    int quarters = gait.turns_left ? gait.heading - direction : direction - gait.heading;
    return (Going)((quarters + DIRECTIONS) % DIRECTIONS);
}

/* Zeroed is empty. */
typedef struct {
    int counts[GAIT_CONTEXTS][GO_COUNT];
} HabitTally;

typedef struct {
    double chances[GAIT_CONTEXTS][GO_COUNT];
} Habits;

/* Adds the rounds from `first` to `last`. */
void habit_tally_add(HabitTally *tally, const Gait *gaits, int first, int last);
/* Where the tally is thin it leans on `prior`, or if that is NULL on a typical builder. */
void habits_fit(Habits *habits, const HabitTally *tally, const Habits *prior);
