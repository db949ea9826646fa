#include "tests/accuracy/fit/peaceful_mason.h"

#include "record/players/mason/crews.h"
#include "record/players/mason/opening.h"

enum { MAX_EFFORT = 3 };

typedef struct {
    Rivals rivals;
    Planner planner;
    Crews crews;
} Builder;

static void init(Team *team) {
    Builder *self = team->state;
    rivals_init(&self->rivals, team);
    planner_init(&self->planner, team, &self->rivals);
    crews_init(&self->crews, team, 1 + random_below(&team->random, MAX_EFFORT));
}

static void move(Team *team, const Game *game, char *moves) {
    Builder *self = team->state;
    rivals_update(&self->rivals, team, game);
    planner_update(&self->planner, game);
    crews_plan(&self->crews, &self->planner);
    for (int robot = 0; robot < team->settings.robots; robot++) {
        moves[robot] = crews_employ(&self->crews, robot)
                           ? crews_step(&self->crews, &self->planner, robot)
                           : MOVE_STAY;
    }
}

const Strategy peaceful_mason_strategy = {.name = "peaceful-mason",
                                          .summary = "Mason's builder alone, for fitting",
                                          .state_size = sizeof(Builder),
                                          .init = init,
                                          .place = opening_place,
                                          .move = move};
