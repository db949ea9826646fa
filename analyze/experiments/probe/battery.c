#include "analyze/experiments/probe/battery.h"

/* The twins, which come first. The player leads in the first three. */
enum { FIRST, SECOND, THIRD, SMALL, LARGE };

const TrialPlan trial_plans[TRIAL_COUNT] = {
    {FIRST, SCRIPT_KEEP_AWAY, 1, 0, 0, 200},
    {SECOND, SCRIPT_KEEP_AWAY, 1, 0, 0, 200},
    {THIRD, SCRIPT_KEEP_AWAY, 2, 0, 0, 200},
    {SMALL, SCRIPT_KEEP_AWAY, 2, 0, 0, 80},
    {LARGE, SCRIPT_KEEP_AWAY, 2, 0, 0, 80},

    {FIRST, SCRIPT_BAIT, 2, 0, 0, 200},
    {SECOND, SCRIPT_BAIT, 3, 0, 0, 200},
    {THIRD, SCRIPT_BAIT, 4, 0, 0, 120},

    /* At once, before a player that chases later has begun to. */
    {FIRST, SCRIPT_LEAVE, MAX_PACKS, 0, 1, 0},
    {SECOND, SCRIPT_LEAVE, MAX_PACKS, 0, 2, 0},

    {FIRST, SCRIPT_STEP_ASIDE, MAX_PACKS, 25, 1, 50},
    {SECOND, SCRIPT_STEP_ASIDE, 3, 5, 2, 60},
    {THIRD, SCRIPT_STEP_ASIDE, 3, 40, 1, 100},
    {FIRST, SCRIPT_WAIT, 1, 10, 1, 180},
    {SECOND, SCRIPT_WAIT, 1, 20, 2, 180},
    {THIRD, SCRIPT_LEAVE, 1, 5, 1, 100},
    {THIRD, SCRIPT_LEAVE, 1, 20, 2, 100},
    {FIRST, SCRIPT_PROWL, 1, 15, 1, 60},
    {FIRST, SCRIPT_VARY_GAP, 4, 10, 3, 100},
    {SECOND, SCRIPT_VARY_GAP, 4, 10, 6, 120},
    {THIRD, SCRIPT_VARY_GAP, 4, 10, 9, 140},
    {SECOND, SCRIPT_PASS, 5, 5, 0, 80},
    {THIRD, SCRIPT_PASS, 3, 10, 0, 120},

    {SMALL, SCRIPT_STEP_ASIDE, MAX_PACKS, 0, 1, 20},
    {LARGE, SCRIPT_STEP_ASIDE, MAX_PACKS, 0, 2, 20},
    {SMALL, SCRIPT_HOLD_DOWN, MAX_PACKS, 0, 1, 160},
    {LARGE, SCRIPT_HOLD_DOWN, MAX_PACKS, 0, 1, 160},
    {SCOUTED_TWIN, SCRIPT_HOLD_DOWN, MAX_PACKS, START_ON_TOP, 1, 80},
    {SCOUTED_TWIN, SCRIPT_STEP_ASIDE, MAX_PACKS, START_ON_TOP, 1, 0},
    {SCOUTED_TWIN, SCRIPT_HOLD_DOWN, MAX_PACKS, START_ON_TOP, 1, 0},
    {SCOUTED_TWIN, SCRIPT_LEAVE, MAX_PACKS, START_WITH_LAP, 1, 0},
};

OpeningKind plan_opening(const TrialPlan *plan) {
    return plan->twin == LARGE ? OPENING_LARGE : plan->twin == SMALL ? OPENING_SMALL : OPENING_NONE;
}

int plan_rounds(const TrialPlan *plan, int size) {
    /* Following takes as many rounds on a small board as on the usual one. */
    enum { USUAL_SIZE = 50 };
    return plan->rounds + 2 * (size > USUAL_SIZE ? size : USUAL_SIZE);
}
