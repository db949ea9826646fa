/* Finds the loops that close nothing only because opponents keep cutting them, as a match is
 * replayed, and marks their steps. Such a robot mends a cell of an outline that would score, and
 * that its seat's looping robots have walked all of. */
#pragma once

#include "analyze/facts/cuts.h"

typedef struct {
    const Episode *episode;
    RoundStretch rounds; /* from the start of the loop to the last cut that it mended */
    Box outline;         /* this and the rest are of the first such cut */
    int round;
    Point at;
    int cutter_seat, cutter_robot;
} CutLoop;

typedef ARRAY(CutLoop) CutLoops;

/* It borrows the cut finder and the results. Zeroed, it may be destroyed. */
typedef struct {
    const CutFinder *cuts;
    CutLoops *results;
    struct Looper *loopers; /* by robot index */
} CutLoopFinder;

bool cut_loop_finder_init(CutLoopFinder *finder, const CutFinder *cuts, CutLoops *results,
                          Error *err);
void cut_loop_finder_destroy(CutLoopFinder *finder);

/* Call it as each loop episode begins. The results borrow the episode. */
void cut_loop_finder_begin(CutLoopFinder *finder, const Episode *loop);
/* Call it just before each cut_finder_watch. It appends to the results. */
bool cut_loop_finder_watch(CutLoopFinder *finder, const Game *game, Error *err);
