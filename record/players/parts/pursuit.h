/* Chasing: who takes whom, the step that gets on a target's heels, and what to do when it stops.
 * It declares the intents chase, standoff and prowl.
 *
 * Our choices, where the report is silent: Targets are chosen again each round, nearest pairs
 * first, and a chaser keeps its target on a tie. It heads for the target's cell, closing the
 * wider gap first. On the same cell it waits, and so falls in behind; two steps behind, it cuts
 * no corner. A target has stopped if it kept its cell in the last round. A robot that has begun
 * to chase never goes back to building. */
#pragma once

#include "record/players/parts/target_assignment.h"

/* Whose robots may be chased. */
typedef enum {
    TARGET_LEADER, /* the best-scoring opponents' */
    TARGET_HIGHER, /* those of opponents who are ahead of us; anyone's if none is */
    TARGET_NEAREST /* anyone's */
} TargetPolicy;

/* What a chaser does once it has reached a target that stands still. */
typedef enum {
    AT_STOP_SIT,  /* steps onto it, and stays */
    AT_STOP_HOLD, /* stays, on it or beside it */
    AT_STOP_PROWL /* wanders, and keeps that target until it moves */
} AtStoppedTarget;

typedef struct {
    Opponents opponents;
    TargetAssignment assignment;
    bool *is_chasing, *is_prowling; /* by own robot */
    bool *is_reserved;              /* by robot index: a prowler's target */
} Pursuit;

/* No robot is chasing yet. */
void pursuit_init(Pursuit *pursuit, Team *team);
/* Call first in every round, whether or not any robot is chasing. */
void pursuit_look(Pursuit *pursuit, const Team *team, const Game *game);

/* These do nothing when there is no opponent. */
void pursuit_enlist(Pursuit *pursuit, const Team *team, int robot);
void pursuit_enlist_all(Pursuit *pursuit, const Team *team);
/* Enlists each robot that has an opponent's robot on its cell or one step away. */
void pursuit_enlist_touched(Pursuit *pursuit, const Team *team, const Game *game);

/* Writes the moves and intents of the robots that are chasing, and leaves the others' alone. */
void pursuit_move(Pursuit *pursuit, Team *team, const Game *game, TargetPolicy policy,
                  AtStoppedTarget answer, char *moves);

/* One step of a chase, and one of a prowl, for a strategy that picks its own targets. */
char chase_step(const Opponents *opponents, Point from, int target);
char prowl_step(Team *team, const Game *game, Point from);

/* Own score less the best opponent's. */
int team_lead(const Team *team, const Game *game);
