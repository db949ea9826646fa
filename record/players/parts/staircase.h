/* Group 7's diagonal blocks: teams of four stand down the north-west to south-east diagonal, and
 * each robot zigzags in legs of a fifth of the board, rebounding at walls.
 *
 * Our choices, where the report is silent: A leg is at least 2. A robot's path is the rest of
 * its present leg. The rebound time is the rounds until the first rebound, leaving out robots
 * that start less than about a leg from the wall. Teams that do not fit start down the diagonal
 * again, two cells further on. */
#pragma once

#include "record/players/strategy.h"

typedef struct {
    char heading;
    int leg_left; /* steps */
} Climber;

typedef struct {
    Climber *robots;
    int rounds;       /* that it has played */
    int rebound_time; /* the rounds that the first robot took to walk to a wall; 0 until then */
} Staircase;

void staircase_init(Staircase *staircase, Team *team);
/* Fits Strategy.place. */
void staircase_place(Team *team, Point *starts);
/* Writes the move of each robot, but for those marked in `is_excused`, which may be NULL. */
void staircase_move(Staircase *staircase, const Team *team, const Game *game,
                    const bool *is_excused, char *moves);
/* After staircase_move: true if a filled cell lies on the rest of the robot's leg. */
bool staircase_is_blocked(const Staircase *staircase, const Team *team, const Game *game,
                          int robot);
