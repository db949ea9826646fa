#include "record/players/parts/pure_chase.h"

enum { SIDES_ACROSS_BOARD = 4 };

void pure_chase_init(PureChase *chase, Team *team) {
    if (team->settings.seats == 1) {
        builders_init(&chase->builders, team, team->settings.size / SIDES_ACROSS_BOARD, false);
    } else {
        pursuit_init(&chase->pursuit, team);
    }
}

void pure_chase_move(PureChase *chase, Team *team, const Game *game, char *moves) {
    if (team->settings.seats == 1) {
        for (int robot = 0; robot < team->settings.robots; robot++) {
            moves[robot] = builders_step(&chase->builders, team, game, robot);
        }
        return;
    }
    pursuit_look(&chase->pursuit, team, game);
    pursuit_enlist_all(&chase->pursuit, team);
    pursuit_move(&chase->pursuit, team, game, TARGET_NEAREST, AT_STOP_SIT, moves);
}
