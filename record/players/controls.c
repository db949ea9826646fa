/* The two controls, against which any real strategy should win. */
#include "record/players/parts/placement.h"

static void random_move(Team *team, const Game *game, char *moves) {
    (void)game;
    for (int robot = 0; robot < team->settings.robots; robot++) {
        moves[robot] = MOVE_LETTERS[random_below(&team->random, 4)];
    }
}

static void idle_move(Team *team, const Game *game, char *moves) {
    (void)team;
    (void)game;
    (void)moves;
}

const Strategy random_strategy = {
    .name = "random",
    .summary = "A control: every robot steps at random",
    .place = place_at_random,
    .move = random_move,
};

const Strategy idle_strategy = {
    .name = "idle",
    .summary = "A control: placed at random, and never moves",
    .place = place_at_random,
    .move = idle_move,
};
