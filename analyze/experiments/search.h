/* Chooses which playouts to play: a curve of mason's chances, a search for the last of them, and
 * the simple habits before it. Each choice rests on the results so far, and on nothing else. */
#pragma once

#include "analyze/experiments/playouts.h"

/* Goes into the key of kept results. Change it with anything that changes them. */
#define EXPERIMENT_METHOD "8"

/* The rounds from which a stand-in can take over, as `first` to `last`; none if first > last. */
typedef struct {
    int first, last;
} SearchRange;

SearchRange search_range(const Arena *arena);

/* Fills the playouts, chances and last chance. */
bool search_run(Arena *arena, Experiments *experiments, Error *err);
