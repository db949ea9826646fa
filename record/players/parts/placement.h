/* Starting positions that several strategies share. Each fits Strategy.place. */
#pragma once

#include "record/players/strategy.h"

Point random_cell(Team *team);

void place_at_random(Team *team, Point *starts);
/* Robots 0 and 1 share a random cell, as do 2 and 3, and so on. */
void place_in_pairs(Team *team, Point *starts);
/* Even robots spiral out from the centre; odd ones stand at random. */
void place_half_central(Team *team, Point *starts);
