/* The one pass over a replay: what became of the outlines that the seats drew, and so of the
 * steps that drew them. */
#pragma once

#include "analyze/facts/cut_loops.h"

/* A rectangle that scored, with any that its seat closed inside it in the same round. */
typedef struct {
    Box outline;
    int round, seat;
    int robot; /* the one that closed it, or for a stolen one the thief, within its seat */
    int points;
    int robots;       /* that painted its cells */
    int began_round;  /* of the first step that painted it, but at most a lap before it closed */
    int victim;       /* the seat from which it was stolen, or NO_SEAT */
    int stolen_cells; /* of the outline that were the victim's fresh paint */
    /* The thief was after the victim, or it is too large to come of merely crossing its lines. */
    bool owes_victim;
} Rectangle;

typedef ARRAY(Rectangle) Rectangles;

/* Appends the rectangles in time order, each seat's largest cuts and the cut loops, and marks the
 * steps, which are fresh from steps_init with the same episodes. */
bool outlines_survey(Steps *steps, const Episodes *episodes, Rectangles *rectangles, Cuts *cuts,
                     CutLoops *cut_loops, Error *err);
