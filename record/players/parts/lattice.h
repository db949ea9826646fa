/* Group 7's grid: evenly spaced robots cross the board at right angles. Even robots draw the
 * columns and odd ones the rows. After a crossing each shifts along the edge and crosses back.
 *
 * Our choices, where the report is silent: Robots start on the north and west edges, or from 8
 * robots up on all four, with neighbouring lines drawn from opposite sides. The lines have a
 * random offset, so that two grids seldom coincide. The shift is a third of the spacing, at
 * least 2, and turns back at corners. */
#pragma once

#include "record/players/parts/pursuit.h"

typedef struct {
    char heading; /* of this crossing, or of the next while it shifts */
    char drift;   /* the way it shifts */
    int shift_left;
    int clear_at; /* Game.filled_count when this crossing was last found clear */
} Crosser;

typedef struct {
    Crosser *robots;
} Lattice;

void lattice_init(Lattice *lattice, Team *team);
void lattice_place(const Lattice *lattice, Team *team, Point *starts);
/* The move of one own robot, from wherever it stands. */
char lattice_step(Lattice *lattice, const Team *team, const Game *game, int robot);
/* Writes the moves of the robots that are not chasing. */
void lattice_move_rest(Lattice *lattice, const Pursuit *pursuit, const Team *team, const Game *game,
                       char *moves);
/* True if a filled cell lies ahead on the line that the robot is drawing or about to draw. */
bool lattice_is_blocked(Lattice *lattice, const Team *team, const Game *game, int robot);
