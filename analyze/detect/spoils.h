/* What pursuit gained, from a replay of the board. */
#pragma once

#include "analyze/detect/episodes.h"

/* Sets painted_over and points_taken. `pursuits` are all the match's, by robot and round.
 *
 * A cell is painted over when the robot takes one that its target was the last to paint. An
 * outline was drawn by targets if at least half of it was taken so; its points then go to the
 * episode that took most of it. */
bool spoils_count(const Match *match, Episodes *pursuits, Error *err);
