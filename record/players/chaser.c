/* Group 7's Pure Chaser. */
#include "record/players/parts/placement.h"
#include "record/players/parts/pure_chase.h"

static void init(Team *team) {
    pure_chase_init(team->state, team);
}

static void move(Team *team, const Game *game, char *moves) {
    pure_chase_move(team->state, team, game, moves);
}

const Strategy chaser_strategy = {
    .name = "chaser",
    .summary = "Group 7: each robot follows the nearest opponent, one to one",
    .state_size = sizeof(PureChase),
    .init = init,
    .place = place_half_central,
    .move = move,
};
