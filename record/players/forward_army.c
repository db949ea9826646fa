/* Group 7's Forward Looking Army. */
#include "record/players/parts/placement.h"
#include "record/players/parts/pure_chase.h"
#include "record/players/parts/sweep.h"

enum { MAX_SEATS_TO_CHASE = 4 };

typedef struct {
    PureChase chase;
    Sweep sweep;
} ForwardArmy;

static bool is_army(const Team *team) {
    return team->settings.seats > MAX_SEATS_TO_CHASE;
}

static void init(Team *team) {
    ForwardArmy *self = team->state;
    if (is_army(team)) {
        sweep_init(&self->sweep, team);
    } else {
        pure_chase_init(&self->chase, team);
    }
}

static void place(Team *team, Point *starts) {
    if (is_army(team)) {
        sweep_place(team, starts);
    } else if (team->settings.robots > 2 * team->settings.size) {
        place_at_random(team, starts);
    } else {
        place_half_central(team, starts);
    }
}

static void move(Team *team, const Game *game, char *moves) {
    ForwardArmy *self = team->state;
    if (is_army(team)) {
        sweep_move(&self->sweep, team, game, SWEEP_LOOKING, moves);
    } else {
        pure_chase_move(&self->chase, team, game, moves);
    }
}

const Strategy forward_army_strategy = {
    .name = "forward-army",
    .summary = "Group 7: a chaser up to 4 seats, then an army that avoids filled bands",
    .state_size = sizeof(ForwardArmy),
    .init = init,
    .place = place,
    .move = move,
};
