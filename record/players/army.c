/* The army of 2002, which Group 7's report mentions and builds on. */
#include "record/players/parts/sweep.h"

static void init(Team *team) {
    sweep_init(team->state, team);
}

static void move(Team *team, const Game *game, char *moves) {
    sweep_move(team->state, team, game, SWEEP_PLAIN, moves);
}

const Strategy army_strategy = {
    .name = "army",
    .summary = "A line of robots sweeps the board band by band",
    .state_size = sizeof(Sweep),
    .init = init,
    .place = sweep_place,
    .move = move,
};
