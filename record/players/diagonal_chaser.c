/* Group 7's Diagonal Block Builder with Chasing. */
#include "record/players/parts/pursuit.h"
#include "record/players/parts/staircase.h"

typedef struct {
    Staircase staircase;
    Pursuit pursuit;
} DiagonalChaser;

static void init(Team *team) {
    DiagonalChaser *self = team->state;
    staircase_init(&self->staircase, team);
    pursuit_init(&self->pursuit, team);
}

static void move(Team *team, const Game *game, char *moves) {
    DiagonalChaser *self = team->state;
    Staircase *staircase = &self->staircase;
    Pursuit *pursuit = &self->pursuit;
    pursuit_look(pursuit, team, game);
    if (staircase->rebound_time > 0 && staircase->rounds >= 2 * staircase->rebound_time) {
        pursuit_enlist_all(pursuit, team);
    }
    pursuit_enlist_touched(pursuit, team, game);
    staircase_move(staircase, team, game, pursuit->is_chasing, moves);
    for (int robot = 0; robot < team->settings.robots; robot++) {
        if (!pursuit->is_chasing[robot] && staircase_is_blocked(staircase, team, game, robot)) {
            pursuit_enlist(pursuit, team, robot);
        }
    }
    pursuit_move(pursuit, team, game, TARGET_NEAREST, AT_STOP_SIT, moves);
}

const Strategy diagonal_chaser_strategy = {
    .name = "diagonal-chaser",
    .summary = "Group 7: diagonal blocks, then a chase",
    .state_size = sizeof(DiagonalChaser),
    .init = init,
    .place = staircase_place,
    .move = move,
};
