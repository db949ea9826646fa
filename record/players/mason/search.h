/* Choosing a rectangle. The search tries a fixed number of outlines: some fresh ones, and then
 * changes to the best so far. */
#pragma once

#include "record/players/mason/plan.h"

/* Looks around the planner's first hand. `last` is an outline to try again, to change and to
 * build on to; it may be all zero. It tries at most 3 outlines, and 11 more for each unit of
 * effort. */
Plan search_plan(Planner *planner, Box last, int effort);
