/* Test-only players: chasers, victims and look-alikes, each a set of traits. They share no code
 * with the built-in players, so that the detectors cannot lean on its habits. */
#pragma once

#include "record/players/strategy.h"

/* What a robot does when it is neither chasing nor stopped. */
typedef enum {
    ERRAND_BUILD,  /* rectangles from where it stands */
    ERRAND_TRAVEL, /* to open ground by the longer axis, and a rectangle there */
    ERRAND_VISIT,  /* the same, to ground near where an opponent stood */
    ERRAND_WALK,   /* at random */
    ERRAND_DRIFT,  /* at random, but mostly straight on */
    ERRAND_SWEEP,  /* side by side, wall to wall */
    ERRAND_FILE,   /* behind the teammate in front */
    ERRAND_CROSS,  /* wall to wall, half of them on each axis */
    ERRAND_PATROL, /* round the edge */
    ERRAND_RAM,    /* rectangles that ignore the walls */
    ERRAND_ZIGZAG, /* to open ground by stairs with steps of one size */
    ERRAND_SPIRAL, /* outwards from where it stands, and then afresh */
    ERRAND_IDLE
} Errand;

typedef enum {
    AXIS_LONGER,
    AXIS_X,
    AXIS_Y,
    AXIS_RANDOM,
    AXIS_SHORTER,
    AXIS_KEPT, /* that of its last step */
    AXIS_OTHER /* not that of its last step */
} AxisOrder;

typedef enum {
    PICK_PAIRED,  /* once: the nearest that no teammate has */
    PICK_NEAREST, /* every round, whoever else has it */
    PICK_NUMBER,  /* once: its own number in the next seat */
    PICK_LOT,     /* once: any opponent */
    PICK_SAME,    /* all of them the next seat's first robot */
    PICK_ROTATE,  /* as PICK_PAIRED, but another every 40 rounds */
    PICK_MOVING   /* as PICK_PAIRED, but another once it has been stopped for 10 rounds */
} Pick;

/* What a chaser does at a stopped target. */
typedef enum {
    SIEGE_SIT,
    SIEGE_BESIDE,
    SIEGE_ROAM,      /* at random */
    SIEGE_LEASH,     /* at random, within 3 cells */
    SIEGE_DRIFT,     /* at random, but mostly straight on */
    SIEGE_BUILD,     /* its errand */
    SIEGE_EXCURSION, /* 25 rounds of its errand, then back to the target */
    SIEGE_IF_BEHIND, /* roams unless its seat leads */
    SIEGE_WAIT_ROAM  /* guards for 8 rounds, then roams */
} Siege;

/* How a victim tells that it is followed. */
typedef enum {
    SENSE_NEAR,   /* one opponent stays within `radius` */
    SENSE_TREAD,  /* one opponent keeps stepping on its last four cells */
    SENSE_CLOSING /* one opponent within `radius` keeps stepping towards it */
} Sense;

enum { RESUME_CLEAR = 0, RESUME_NEVER = -1 };

typedef struct {
    const char *name;
    Errand errand;
    bool stops_team;       /* when one robot counter-stops */
    bool stops_only_ahead; /* and plays on when its seat does not lead */
    double rests;          /* the chance a round of a rest of 3 to 12 rounds */
    double faults;         /* in board sizes: the round from which it is dead; 0 for never */

    double chasers;         /* the share of its robots that chase */
    double starts, stagger; /* in board sizes: from when, and up to how much later each */
    double lasts;           /* in board sizes: it then goes back to its errand as long; or 0 */
    AxisOrder axis;
    int lag;              /* rounds; -1 aims a step ahead of the target */
    double slips, pauses; /* chances a round */
    Pick pick;
    Siege siege;

    int patience; /* rounds followed before it stops; 0 for never */
    Sense sense;
    int radius;
    int resumes; /* after this many rounds, or RESUME_CLEAR or RESUME_NEVER */
} Variant;

static inline int variant_fault_round(const Variant *variant, const Settings *settings) {
    return (int)(variant->faults * settings->size);
}

/* Each ends with a variant that has no name. The model is fitted on the first alone. */
extern const Variant tuning_variants[];
extern const Variant more_variants[];

/* The options of the strategy that plays a variant. A crossed one takes each trait by lot from the
 * tuning variants that are of its kind. */
enum { SPARRING_MORE_VARIANTS, SPARRING_INDEX, SPARRING_CROSSED };

extern const Strategy sparring_strategy;
