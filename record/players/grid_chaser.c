/* Group 7's Grid Building Chaser. */
#include "record/players/parts/lattice.h"

enum { OPTION_ROUNDS };
enum { TWICE_THE_SIZE = -1 };

typedef struct {
    Lattice lattice;
    Pursuit pursuit;
} GridChaser;

static void init(Team *team) {
    GridChaser *self = team->state;
    lattice_init(&self->lattice, team);
    pursuit_init(&self->pursuit, team);
}

static void place(Team *team, Point *starts) {
    const GridChaser *self = team->state;
    lattice_place(&self->lattice, team, starts);
}

static void move(Team *team, const Game *game, char *moves) {
    GridChaser *self = team->state;
    int rounds = (int)team->options[OPTION_ROUNDS];
    pursuit_look(&self->pursuit, team, game);
    if (game->round >= (rounds == TWICE_THE_SIZE ? 2 * team->settings.size : rounds)) {
        pursuit_enlist_all(&self->pursuit, team);
    }
    pursuit_enlist_touched(&self->pursuit, team, game);
    lattice_move_rest(&self->lattice, &self->pursuit, team, game, moves);
    pursuit_move(&self->pursuit, team, game, TARGET_NEAREST, AT_STOP_SIT, moves);
}

const Strategy grid_chaser_strategy = {
    .name = "grid-chaser",
    .summary = "Group 7: a grid, then a chase; a robot that is touched chases at once",
    .options = {[OPTION_ROUNDS] = {.name = "rounds",
                                   .help = "Rounds of grid before every robot chases",
                                   .high = MAX_ROUNDS,
                                   .is_whole = true,
                                   .fallback = TWICE_THE_SIZE,
                                   .fallback_text = "2 x size"}},
    .state_size = sizeof(GridChaser),
    .init = init,
    .place = place,
    .move = move,
};
