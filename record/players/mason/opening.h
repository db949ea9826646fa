/* Where mason starts: in pairs, spaced around outlines that they can close in a few rounds. */
#pragma once

#include "record/players/strategy.h"

/* Fits Strategy.place. */
void opening_place(Team *team, Point *starts);
