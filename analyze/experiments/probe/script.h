/* The scripted opponent of a trial. Robot p leads pack p, and declares a chase whenever it is
 * steering after one of the player's robots. */
#pragma once

#include "analyze/experiments/probe/battery.h"
#include "record/players/parts/opponents.h"

/* One thing that a pack did to the player. Round r is the board after the moves of round r. */
typedef struct {
    int pack;
    int robot;   /* that it followed or passed; NOBODY if it stopped as bait */
    int gap;     /* at which it set out to follow */
    int begin;   /* it came within MAX_GAP, or stopped */
    int release; /* its last round of following, passing or standing */
    int end;     /* it turned to another robot, or the trial ended */
} Encounter;

enum {
    ASIDE_ROUNDS = 14, /* for SCRIPT_STEP_ASIDE, after `release` */
    PROWL_ROUNDS = 30, /* for SCRIPT_PROWL, likewise */
    BAIT_STOP_ROUNDS = 56,
    MAX_ENCOUNTERS = 256
};

/* A player takes the address of its first member. */
typedef struct {
    Strategy strategy;
    const TrialPlan *plan;
    const Point *scouted_starts; /* where the player placed its robots for SCOUTED_TWIN's seed */
} ScriptStrategy;

ScriptStrategy script_strategy(const TrialPlan *plan, const Point *scouted_starts);

/* Copies those so far, with `now` for what has not ended, and returns their number. */
int script_encounters(const Team *team, int now, Encounter encounters[MAX_ENCOUNTERS]);

static inline int plan_packs(const TrialPlan *plan, int robots) {
    return min_int(plan->packs, robots);
}
