/* Group 7's grid, without the chase. */
#include "record/players/parts/lattice.h"

static void init(Team *team) {
    lattice_init(team->state, team);
}

static void place(Team *team, Point *starts) {
    lattice_place(team->state, team, starts);
}

static void move(Team *team, const Game *game, char *moves) {
    for (int robot = 0; robot < team->settings.robots; robot++) {
        moves[robot] = lattice_step(team->state, team, game, robot);
    }
}

const Strategy grid_strategy = {
    .name = "grid",
    .summary = "Group 7: evenly spaced robots cross the board at right angles",
    .state_size = sizeof(Lattice),
    .init = init,
    .place = place,
    .move = move,
};
