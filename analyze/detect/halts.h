/* The times that one seat's robots chose to stand still, and how hard they were pressed. */
#pragma once

#include "analyze/detect/episodes.h"
#include "analyze/detect/tuning.h"

enum { NO_EPISODE = -1, UNPRESSED = MAX_MENACE_DISTANCE + 1 };

/* The nearest opponent that is after a robot. */
typedef struct {
    int episode;  /* its chase, standoff or prowl, or NO_EPISODE */
    int distance; /* UNPRESSED if there is none, or it is no nearer */
} Pressure;

/* It follows a step, ends by any fault, and is no part of the robot's own pursuits. */
typedef struct {
    int robot;
    int first, last;
    Pressure pressure; /* as it began */
    int reaction;      /* rounds for which that opponent had been on its heels */
    int passer;        /* if no chaser was on its heels, any opponent that was near; or NO_TARGET */
    int reached_in;    /* the first round in which it stood with its chaser there, or NO_ROUND */
    int reached_by;    /* that chaser's episode */
    bool is_ahead;     /* its seat led as it began */
    bool is_with_team; /* the whole team halted, and a teammate had more cause */
} Halt;

typedef struct {
    ARRAY(Halt) halts;           /* by first round, then robot */
    int steps[2][UNPRESSED + 1]; /* that the seat took, by whether it then led and the pressure */
    double solitude;             /* the share of them with no opponent near */
} Halts;

/* `pursuits` are all the match's, by robot and round. Destroy the array whatever this returns. */
bool halts_find(const Trails *trails, const Episodes *pursuits, int seat, bool is_chaser,
                Halts *halts, Error *err);
