/* Group 7's Uber: grid and then chase among few seats, the forward-looking army among many.
 *
 * Our choices, where the report is silent: `leader` chases the best opponent even when uber is
 * ahead of it. A prowler is 8 times as likely to step on a blank or an opponent's painted cell
 * as on any other. It keeps its target however far it strays, and walks back to it when uber
 * takes the lead. */
#include "record/players/parts/lattice.h"
#include "record/players/parts/sweep.h"

enum { OPTION_TARGET, OPTION_TIE };
enum { TIE_STOP, TIE_PROWL };
enum { MIN_SEATS_FOR_ARMY = 4 };

typedef struct {
    Lattice lattice;
    Pursuit pursuit;
    Sweep sweep;
} Uber;

static bool is_army(const Team *team) {
    return team->settings.seats >= MIN_SEATS_FOR_ARMY;
}

static void init(Team *team) {
    Uber *self = team->state;
    if (is_army(team)) {
        sweep_init(&self->sweep, team);
    } else {
        lattice_init(&self->lattice, team);
        pursuit_init(&self->pursuit, team);
    }
}

static void place(Team *team, Point *starts) {
    const Uber *self = team->state;
    if (is_army(team)) {
        sweep_place(team, starts);
    } else {
        lattice_place(&self->lattice, team, starts);
    }
}

static AtStoppedTarget answer_to_stop(const Team *team, const Game *game) {
    int lead = team_lead(team, game);
    bool is_content = lead > 0 || (lead == 0 && team->options[OPTION_TIE] == TIE_STOP);
    return is_content ? AT_STOP_HOLD : AT_STOP_PROWL;
}

static void grid_then_chase(Uber *self, Team *team, const Game *game, char *moves) {
    Pursuit *pursuit = &self->pursuit;
    pursuit_look(pursuit, team, game);
    pursuit_enlist_touched(pursuit, team, game);
    bool is_time = game->round >= 2 * team->settings.size;
    for (int robot = 0; robot < team->settings.robots; robot++) {
        if (!pursuit->is_chasing[robot] &&
            (is_time || lattice_is_blocked(&self->lattice, team, game, robot))) {
            pursuit_enlist(pursuit, team, robot);
        }
    }
    lattice_move_rest(&self->lattice, pursuit, team, game, moves);
    pursuit_move(pursuit, team, game, (TargetPolicy)team->options[OPTION_TARGET],
                 answer_to_stop(team, game), moves);
}

static void move(Team *team, const Game *game, char *moves) {
    Uber *self = team->state;
    if (!is_army(team)) {
        grid_then_chase(self, team, game, moves);
    } else if (game->round > 0) { /* The wait puts it behind any army that starts on its cells. */
        sweep_move(&self->sweep, team, game, SWEEP_LOOKING, moves);
    }
}

const Strategy uber_strategy = {
    .name = "uber",
    .summary = "Group 7's entry: grid, chase and prowl up to 3 seats, then an army",
    .options =
        {
            [OPTION_TARGET] = {.name = "target",
                               .help = "Chase the best opponent, any that is ahead, or anyone",
                               .choices = "leader|higher|nearest"}, /* as TargetPolicy */
            [OPTION_TIE] = {.name = "tie",
                            .help = "What to do at a stopped target when the score is level",
                            .choices = "stop|prowl"},
        },
    .state_size = sizeof(Uber),
    .init = init,
    .place = place,
    .move = move,
};
