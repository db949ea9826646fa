/* Mason: what the two reports left undone. In order of urgency, a robot guards against a large
 * outline, answers its chaser, chases, or builds. */
#include "record/players/mason/crews.h"
#include "record/players/mason/evasion.h"
#include "record/players/mason/guard.h"
#include "record/players/mason/hunt.h"
#include "record/players/mason/intents.h"
#include "record/players/mason/opening.h"
#include "record/players/mason/spacing.h"
#include "record/players/parts/steering.h"

enum { OPTION_EFFORT };

typedef struct {
    Rivals rivals;
    Planner planner;
    Guard guard;
    Evasion evasion;
    Crews crews;
    Hunt hunt;
    Intents intents;
} Mason;

static void init(Team *team) {
    Mason *self = team->state;
    rivals_init(&self->rivals, team);
    planner_init(&self->planner, team, &self->rivals);
    guard_init(&self->guard, team);
    evasion_init(&self->evasion, team);
    crews_init(&self->crews, team, (int)team->options[OPTION_EFFORT]);
    hunt_init(&self->hunt, team);
    intents_init(&self->intents, team);
}

static void look(Mason *self, const Team *team, const Game *game) {
    const Opponents *opponents = &self->rivals.opponents;
    rivals_update(&self->rivals, team, game);
    planner_update(&self->planner, game);
    guard_update(&self->guard, &self->planner, &self->crews);
    evasion_update(&self->evasion, opponents, team, game);
    hunt_update(&self->hunt, opponents, team, game);
}

static bool is_defending(const Mason *self, const Game *game, int robot) {
    return guard_holds(&self->guard, game, robot) || evasion_holds(&self->evasion, robot);
}

/* In a duel, a followed robot that walks far only paints for the opponent. With more seats it may
 * leave its follower with somebody else on the way. */
static bool is_hampered(const Mason *self, const Team *team, int robot) {
    return is_duel(team) && evasion_is_followed(&self->evasion, robot);
}

static bool may_chase(const Mason *self, const Team *team, const Game *game, int robot) {
    return !is_defending(self, game, robot) && !is_hampered(self, team, robot);
}

static void share_out_work(Mason *self, const Team *team, const Game *game) {
    int robots = team->settings.robots;
    for (int robot = 0; robot < robots; robot++) {
        if (!may_chase(self, team, game, robot)) {
            hunt_release(&self->hunt, robot);
        }
        Worker *worker = &self->crews.workers[robot];
        worker->is_hampered = is_hampered(self, team, robot);
        worker->is_excused =
            is_defending(self, game, robot) || hunt_holds(&self->hunt, game, robot);
    }
    crews_plan(&self->crews, &self->planner);
    for (int robot = 0; robot < robots; robot++) {
        if (may_chase(self, team, game, robot) && !hunt_holds(&self->hunt, game, robot)) {
            hunt_offer(&self->hunt, &self->rivals, team, game, robot,
                       crews_yield(&self->crews, robot));
        }
    }
}

static char step(Mason *self, Team *team, const Game *game, int robot) {
    if (guard_holds(&self->guard, game, robot)) {
        return steer_towards(game_team(game, team->seat)[robot], self->guard.posts[robot].cell);
    }
    if (hunt_holds(&self->hunt, game, robot)) {
        return hunt_step(&self->hunt, &self->rivals.opponents, team, game, robot);
    }
    if (crews_employ(&self->crews, robot)) {
        return crews_step(&self->crews, &self->planner, robot);
    }
    return evasion_is_followed(&self->evasion, robot) ? evasion_step(&self->evasion, team, robot)
                                                      : MOVE_STAY;
}

static void move(Team *team, const Game *game, char *moves) {
    Mason *self = team->state;
    look(self, team, game);
    share_out_work(self, team, game);
    for (int robot = 0; robot < team->settings.robots; robot++) {
        moves[robot] = step(self, team, game, robot);
    }
    if (team->settings.rules == RULES_2002) {
        spacing_keep(team, game, moves);
    }
    intents_carry_on(&self->intents, &self->rivals.opponents, team, game, moves);
}

const Strategy mason_strategy = {
    .name = "mason",
    .summary = "Ours: crews share outlines sized to the risk; stops or chases by the score",
    .options = {[OPTION_EFFORT] = {.name = "effort",
                                   .help = "How long it searches for outlines; more is slower",
                                   .low = 1,
                                   .high = 64,
                                   .is_whole = true,
                                   .fallback = 4}},
    .state_size = sizeof(Mason),
    .init = init,
    .place = opening_place,
    .move = move,
};
