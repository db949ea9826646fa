/* Group 7's Diagonal Block Builder. */
#include "record/players/parts/staircase.h"

static void init(Team *team) {
    staircase_init(team->state, team);
}

static void move(Team *team, const Game *game, char *moves) {
    staircase_move(team->state, team, game, NULL, moves);
}

const Strategy diagonal_strategy = {
    .name = "diagonal",
    .summary = "Group 7: teams of four build blocks down the diagonal",
    .state_size = sizeof(Staircase),
    .init = init,
    .place = staircase_place,
    .move = move,
};
