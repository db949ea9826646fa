/* The trials that a probe plays. In each, the probed player has seat 0 and a script has seat 1. */
#pragma once

#include "schema/match/settings.h"

enum { PROBED_SEAT = 0, SCRIPT_SEAT = 1, TRIAL_COUNT = 31 };

/* How the script takes a lead before the trial proper. */
typedef enum {
    OPENING_NONE,  /* it lets the player lead */
    OPENING_SMALL, /* one quick rectangle */
    OPENING_LARGE  /* a larger one, which is likelier to be cut */
} OpeningKind;

typedef enum {
    SCRIPT_KEEP_AWAY, /* walks about, far from the player, and stops for a while when chased */
    SCRIPT_BAIT,      /* the same, but builds */
    SCRIPT_PASS,      /* walks past a robot, in the next lane */
    /* The rest follow a robot, and then... */
    SCRIPT_STEP_ASIDE, /* stand near it, off its trail */
    SCRIPT_LEAVE,      /* leave as soon as it stops or turns back */
    SCRIPT_WAIT,       /* stay with it for a long time */
    SCRIPT_PROWL,      /* wander around it */
    SCRIPT_VARY_GAP,   /* follow another, farther back if this one noticed and else closer */
    SCRIPT_HOLD_DOWN   /* go on, to keep the player behind, until it chases; and then be bait */
} ScriptKind;

typedef struct {
    /* The undisturbed trial that has the same seed and opening. A twin is its own twin. */
    int twin;
    ScriptKind script;
    int packs;  /* the script's robots move in at most this many groups, each as one robot */
    int start;  /* the round before which it disturbs nobody, or a START_ value */
    int gap;    /* steps behind the followed robot */
    int rounds; /* besides those for crossing the board */
} TrialPlan;

enum { MAX_PACKS = 10 };

/* A player that scores fast can be kept behind only from its very first move. So most packs start
 * on its robots, whose places are looked up beforehand for one twin's seed, and the rest build.
 * Or all of them first lap the smallest rectangle, to follow robots that are still undisturbed. */
enum { START_ON_TOP = -1, START_WITH_LAP = -2, SCOUTED_TWIN = 2 };

/* The twins come first, and then the other trials with bait. */
extern const TrialPlan trial_plans[TRIAL_COUNT];

OpeningKind plan_opening(const TrialPlan *plan);
int plan_rounds(const TrialPlan *plan, int size);

static inline bool plan_follows(const TrialPlan *plan) {
    return plan->script >= SCRIPT_STEP_ASIDE;
}

/* Its followers walk off as soon as the robot seems to have noticed them. */
static inline bool plan_leaves_early(const TrialPlan *plan) {
    return plan->script == SCRIPT_LEAVE || plan->script == SCRIPT_VARY_GAP ||
           plan->script == SCRIPT_HOLD_DOWN;
}

static inline bool plan_is_bait(const TrialPlan *plan) {
    return plan->script <= SCRIPT_BAIT;
}
