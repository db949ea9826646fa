/* Who draws what. A crew keeps to its routes until its outline closes or is cut, or until one of
 * its regular reviews finds a better plan, which may take in robots from poorer crews. */
#pragma once

#include "record/players/mason/plan.h"

typedef struct {
    /* The caller sets these two before crews_plan. */
    bool is_excused;  /* it has other work */
    bool is_hampered; /* its trail does not last, so it may only put in the last touches */

    int foreman; /* the own robot that stands for its crew, or NOBODY */
    Box outline; /* its crew's, or the last that it worked on */
    OutlineSpan stretch;
    int next_search; /* a round */
    int crew_size, due_round;
    int yield; /* kept up to date for the foreman alone */
} Worker;

typedef struct {
    Worker *workers; /* by own robot */
    int effort;      /* of each search */
} Crews;

void crews_init(Crews *crews, Team *team, int effort);
/* Call once a round, after planner_update. Finds work for all that are not excused, if it can. */
void crews_plan(Crews *crews, Planner *planner);

static inline bool crews_employ(const Crews *crews, int robot) {
    return crews->workers[robot].foreman != NOBODY;
}

/* What the robot is expected to earn, as in Plan.yield. */
static inline int crews_yield(const Crews *crews, int robot) {
    return crews_employ(crews, robot) ? crews->workers[crews->workers[robot].foreman].yield : 0;
}

/* What the robot's whole crew expects of its outline, in points times CERTAIN. */
int64_t crews_stake(const Crews *crews, const Game *game, int robot);

/* The move of a robot that is employed. */
char crews_step(Crews *crews, const Planner *planner, int robot);
