/* A plan is an outline and the routes that will close it. Its yield is the points inside, times
 * the chance that it closes, over the robot-rounds that it takes. */
#pragma once

#include "record/players/mason/risk.h"
#include "record/players/mason/routes.h"
#include "record/players/parts/filled_counts.h"

/* Added to the rounds of every plan, which keeps crews from darting after scraps. */
enum { ROUNDS_BETWEEN_PLANS = 2 };

typedef struct {
    Box outline;
    Routes routes;
    int yield; /* points a robot and round, times CERTAIN; 0 for no plan */
} Plan;

typedef struct {
    Team *team;
    const Rivals *rivals;
    const Game *game;
    FilledCounts filled;

    /* The caller sets these before it asks for plans. */
    Hands hands;
    Box *taken; /* outlines that other crews are drawing; room for one a robot */
    int taken_count;

    Gaps gaps;
    Risk risk;
} Planner;

/* The team and the rivals must outlive it. */
void planner_init(Planner *planner, Team *team, const Rivals *rivals);
/* Call once a round, after rivals_update and before any question. */
void planner_update(Planner *planner, const Game *game);

/* Replaces `best` if the hands can make more of this outline, which may be any box at all. */
void planner_consider(Planner *planner, Box outline, Plan *best);
/* The yield of an outline that so many robots need so many rounds to finish. */
int planner_yield(Planner *planner, Box outline, int robots, int rounds);
