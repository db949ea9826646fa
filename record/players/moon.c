/* Shoot the moon: one rectangle around the whole board. */
#include "record/players/parts/steering.h"
#include "record/players/strategy.h"

/* Spaces the robots evenly around the edge, clockwise from the north-west corner. */
static void place(Team *team, Point *starts) {
    int lap = 4 * (team->settings.size - 1);
    Point at = point_at(0, 0);
    int walked = 0;
    for (int robot = 0; robot < team->settings.robots; robot++) {
        for (; walked < robot * lap / team->settings.robots; walked++) {
            at = point_step(at, steer_patrol(at, team->settings.size));
        }
        starts[robot] = at;
    }
}

static void move(Team *team, const Game *game, char *moves) {
    const Point *own = game_team(game, team->seat);
    for (int robot = 0; robot < team->settings.robots; robot++) {
        moves[robot] = steer_patrol(own[robot], team->settings.size);
    }
}

const Strategy moon_strategy = {
    .name = "moon",
    .summary = "Shoots the moon: its robots share one rectangle around the whole board",
    .place = place,
    .move = move,
};
