/* One robot's lap of one rectangle: to the first corner, on to the opposite one, and back by the
 * other two sides. A zeroed Trace has nothing to do. */
#pragma once

#include "record/players/parts/steering.h"
#include "replay/engine/game.h"

typedef enum { TRACE_DONE, TRACE_APPROACH, TRACE_OUT, TRACE_BACK } TraceStage;

typedef struct {
    TraceStage stage;
    Point corner, opposite;
    Axis first;
    Point witness; /* every inner cell before this one, in reading order, is filled */
} Trace;

/* The corners must make a rectangle of at least 3 x 3. It leaves each of them along `first`. */
Trace trace_begin(Point corner, Point opposite, Axis first);

/* The next step from here. MOVE_STAY when the lap is over or nothing inside is left unfilled. */
char trace_step(Trace *trace, const Game *game, Point at);
