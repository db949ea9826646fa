/* Every parameter of the detectors. They are hashed into the detectors' version, so changing one
 * makes stored analyses stale. Distances are Manhattan, in cells; chances are per round. */
#pragma once

/* Raise it whenever a change to the code changes what is found. */
enum { DETECTOR_REVISION = 2 };

enum {
    MIN_EPISODE = 3,          /* rounds */
    MAX_LAG = 3,              /* rounds by which a chaser's aim may be out of date */
    MAX_ARRIVAL_DISTANCE = 3, /* from a halted target, for a chaser to have reached it */
    MAX_MENACE_DISTANCE = 8   /* from a robot, for its chaser to make it stop */
};

typedef struct {
    /* The survey, which takes any seat for innocent and assumes no style of chasing. */
    double survey_opening; /* that a robot chases from round 1 */
    double survey_entry;   /* that it starts a chase later */
    double survey_exit;    /* that it gives one up */
    double survey_switch;  /* that it turns to another target */
    double survey_slip;    /* that a chaser steps as if it had no target */
    double survey_pause;   /* odds for a chaser's pause, against anybody's */
    double survey_wait;    /* the same where it stands on its aim */

    double survey_pass_by;  /* the same for reaching a long-halted target and just carrying on */
    double survey_new_gait; /* the same for taking to a random walk there */
    double survey_halts_it; /* the same for arriving just as the target halts */
    double survey_onset;    /* that it starts in the round in which its whole team changes course */
    double distant_doubt;   /* the share of its evidence that a pursuit loses by never arriving */
    double proof;           /* nats that the survey must gain to call a seat a chaser... */
    double proof_per_step;  /* ...and more for each step that it took outside a chase... */
    double proof_per_opponent; /* ...the more so in a crowd */
    double join; /* nats for each time that it turns into an opponent's steps and keeps to them */

    /* Fitting a proven chaser's own style. A weight is the rounds that a prior counts for. */
    double habit_weight, style_weight, axis_weight, rate_weight;
    double fitted_entry, fitted_exit, fitted_switch; /* the priors of those chances */
    /* No free move counts as likelier, near the aim or far, or a long chase would be a habit. */
    double surest_near, surest_far;
    double nearer_switch; /* a switch to a nearer target, against any, for a seat that makes them */
    double likeliest_switch; /* and the most that it can be */
    double team_pull; /* more odds for a step that closes, when all its teammates have targets */
    double bystander; /* the least entry for a robot not seen chasing, against its teammates' */
    double together;  /* entry in a round in which all its teammates start */

    double nearness; /* how far the choice of a target goes by distance, and not by lot */

    /* Halted targets. */
    double arrival[MAX_ARRIVAL_DISTANCE + 1]; /* that a chaser at this distance counts as there */
    double guard;                             /* odds for coming to a stop on or beside one */
    double steadfast; /* more odds for then staying as long as the target, or long_guard */
    double on_top;    /* and more for doing so on its very cell */
    double roams_on;  /* odds for each aimless step of a seat that is known to prowl */
    double loiter;    /* odds for each step of a prowler that has never left its heels */
    double aimless; /* the chance of turning back, above which steps count as those of a prowler */
    double go_back; /* that a prowler returns to a target still halted */
    double follow_on;      /* odds for setting off just as the target does */
    double paces;          /* odds for a prowler's going to and fro between two cells */
    double pacing_share;   /* of a seat's pursuit, above which pacing in front is no chase */
    double detours;        /* the most strays to each closing step, on a walk to the next target */
    double meant_approach; /* odds that show an approach to a long-halted robot to be a chase */

    /* Answers to a chase. */
    double slowest_answer; /* a counter-chaser stops once in this many rounds of being followed */
    double answer_ratio;   /* and this many times as readily as when it is left alone */
    double rest_rate;      /* the prior of the chance that a robot left alone stops */
    double wariness;       /* nats by which its stops must depend on chasers */
    double only_ahead;     /* and more, if they do so only while it leads */

    /* Roles. */
    double chaser_share;     /* of its steps, for a seat that is proven to steer after others */
    double treader_share;    /* of the steps of a seat that only treads in another's */
    double telling_per_slip; /* more steps for telling_prowl, times the share that a seat slips */

    int refits;           /* decodings after the survey */
    int heels;            /* the distance within which a chaser is on its target's heels */
    int telling_prowl;    /* steps in a prowl that counts towards the role */
    int few_halts;        /* the most halts faced for which one such prowl is enough */
    int known_prowler;    /* times that a seat's prowlers turn back, for roams_on to apply */
    int guard_distance;   /* the farthest at which holding still is a standoff */
    int longest_idle;     /* rounds that a prowler may rest away from its target */
    int formation_rounds; /* of copying a teammate, after which a robot's moves prove nothing */
    int pacing_turns;     /* about-turns running, after which a robot is pacing */
    int passing;          /* the distance within which any opponent can startle a counter-chaser */
    int long_guard;       /* rounds beside a target that show a guard, even if it leaves first */
    int roaming_turns;    /* in the 8 rounds after arriving, that show a prowler */
    int gait_span;        /* rounds before and after arriving in which to compare its gait */
    int fresh_halt;       /* rounds for which a halt may be the chaser's doing */
    int earliest_onset;   /* the round after which survey_onset may apply */
    int shortest_tread;   /* rounds in another's steps that are a chase whatever the intent */
} Tuning;

extern const Tuning tuning;
