/* Mason's way of building, with no chasing and no answers. Without it in the corpus, the model
 * would take any builder as good as mason for a chaser. */
#pragma once

#include "record/players/strategy.h"

extern const Strategy peaceful_mason_strategy;
