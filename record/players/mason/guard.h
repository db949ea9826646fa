/* Cutting the opponents' large outlines, by sending a robot to stand on them. It watches for any
 * seat's shoot-the-moon, which is one outline around all the ground that the seat has covered, and
 * in a duel for the opponent's next rectangles too. */
#pragma once

#include "record/players/mason/crews.h"
#include "record/players/mason/forecast.h"

typedef struct {
    Point cell;
    int last_round; /* at the post */
} Post;

typedef struct {
    Post *posts;           /* by own robot */
    Box ranges[MAX_SEATS]; /* around every cell on which each seat's robots have been seen */
    Forecast forecast;
} Guard;

void guard_init(Guard *guard, Team *team);
/* Call once a round, after planner_update. */
void guard_update(Guard *guard, Planner *planner, const Crews *crews);

static inline bool guard_holds(const Guard *guard, const Game *game, int robot) {
    return game->round < guard->posts[robot].last_round;
}
