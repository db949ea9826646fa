/* What one seat's episodes say about its play in one match. docs/behaviours.md has the rules. */
#pragma once

typedef enum {
    ROLE_CHASER,
    ROLE_COUNTER_CHASER,
    ROLE_COUNTER_COUNTER_CHASER,
    ROLE_EVADER,
    ROLE_COUNT
} Role;

static inline const char *role_name(Role role) {
    static const char *const names[] = {"chaser", "counter_chaser", "counter_counter_chaser",
                                        "evader"};
    return names[role];
}

/* Untested: the match never gave the seat the occasion. Ordered, so that the greater says more. */
typedef enum { VERDICT_UNTESTED = -1, VERDICT_NO, VERDICT_YES } Verdict;

static inline const char *verdict_name(Verdict verdict) {
    return verdict == VERDICT_YES ? "yes" : verdict == VERDICT_NO ? "no" : "untested";
}

/* A round that there is none of is NO_ROUND. */
typedef struct {
    Verdict verdicts[ROLE_COUNT];
    /* Where each verdict shows best: the behaviour if yes, the occasion passed up if no. */
    int example_rounds[ROLE_COUNT];

    int chases;
    int chase_began;    /* the first round of its first chase */
    double chase_share; /* of its robot-rounds, those in a chase, standoff or prowl; 0 to 1 */

    int chases_suffered; /* chases of its robots, before any fault */
    int chases_answered; /* those that it met with a counter-stop */
    int resumed;         /* those counter-stops after which the robot moved again */
    int chases_evaded;   /* the chases that it met by evading */
    /* The median from being reached to a counter-stop or, if it made none, to evading; or NAN. */
    double reaction_rounds;

    int halts_faced;   /* times that a target stood still with its chaser there */
    int halts_prowled; /* those that it answered by prowling */

    int points_taken; /* by its robots, from outlines that their targets drew */
    int points_lost;  /* to its chasers in the same way */

    /* Of its robot-rounds, those in an episode of each kind; 0 to 1. */
    double stop_share, counter_stop_share, prowl_share, evade_share, loop_share;
} SeatRoles;
