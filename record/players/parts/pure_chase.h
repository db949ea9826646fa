/* Group 7's pure chase: every robot takes the nearest opponent, and sits on it if it stops.
 * Alone on the board, the robots build instead. */
#pragma once

#include "record/players/parts/builders.h"
#include "record/players/parts/pursuit.h"

typedef struct {
    Pursuit pursuit;
    Builders builders;
} PureChase;

void pure_chase_init(PureChase *chase, Team *team);
void pure_chase_move(PureChase *chase, Team *team, const Game *game, char *moves);
