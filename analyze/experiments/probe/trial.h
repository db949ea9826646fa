/* One trial, played by the referee, and what was seen in it. Round r is the board after the moves
 * of round r, and "the move of round r" is the one that led to it. */
#pragma once

#include "analyze/experiments/probe/footsteps.h"
#include "analyze/experiments/probe/script.h"
#include "record/referee/referee.h"

/* What is the same in all of a probe's matches. It borrows the player. */
typedef struct {
    const Player *player;
    Settings settings; /* of an ordinary duel; each match's seed is derived from this one */
    TimeLimits limits;
    Point scouted_starts[MAX_ROBOTS]; /* see trial_scout */
} ProbeSetup;

/* What a robot's move was part of. One move may have several of these bits. */
typedef enum {
    MANNER_STOP = 1,     /* it chose to stay, for 2 rounds or more */
    MANNER_PACE = 2,     /* it kept turning back, as in pacing or wandering */
    MANNER_STRAIGHT = 4, /* a long run without a turn */
    MANNER_FILLED = 8,   /* a long walk on filled ground */
    MANNER_CHASE = 16,   /* it came after a pack that was walking away */
    MANNER_FLEE = 32,    /* a long run that may zigzag, but never comes back */
    MANNER_EVADE = MANNER_PACE | MANNER_STRAIGHT | MANNER_FILLED | MANNER_FLEE
} Manner;

enum { OUT_OF_SIGHT = MAX_GAP + 1 };

/* The ways in which a robot may measure how close an opponent is. */
typedef enum {
    GAP_ACROSS,   /* steps across the board */
    GAP_ON_TRAIL, /* steps back along its own trail */
    GAP_TREADING, /* the same, but only to one that has just stepped there, and not head-on */
    GAP_CLOSING,  /* steps across the board, but only to one that has just stepped towards it */
    GAP_KINDS
} GapKind;

/* One of the player's robots in one round. */
typedef struct {
    Point at;
    uint8_t gaps[GAP_KINDS]; /* to the script's nearest robot; at most OUT_OF_SIGHT */
    uint8_t manners;
    bool is_on_filled;
} Sighting;

typedef struct {
    int lead; /* the player's score less the script's */
    Point packs[MAX_PACKS];
    bool is_following[MAX_PACKS];
} TrialRound;

/* A stretch of MANNER_CHASE. */
typedef struct {
    int robot, pack;
    int first_round, last_round; /* from the first step of its approach */
    int steps_behind;            /* taken close behind the pack, less two for each that strayed */
    unsigned headings;           /* of those steps: a bit for each of the four */
} SeenChase;

/* Zeroed, it may be destroyed. */
typedef struct {
    const TrialPlan *plan;
    Match match;
    int robots, packs;
    int rounds;          /* that the player played; none of a faulted bot's later ones */
    TrialRound *history; /* from round 0 */
    Sighting *sightings; /* by round, then robot */
    Encounter encounters[MAX_ENCOUNTERS];
    int encounter_count;
    ARRAY(SeenChase) chases; /* by robot */
} Trial;

/* Takes only the player's placement, for SCOUTED_TWIN's seed. The failure says what the bot did. */
bool trial_scout(ProbeSetup *setup, Error *err);

/* Plays trial_plans[index]. It leaves the manners and chases to manners_mark. A bot's fault is
 * no failure. Destroy the trial whatever this returns. */
bool trial_play(Trial *trial, const ProbeSetup *setup, int index, Error *err);
void trial_destroy(Trial *trial);

/* The settings with a seed of their own for each label. */
Settings probe_settings(const ProbeSetup *setup, int label);

static inline Sighting *trial_sighting(const Trial *trial, int round, int robot) {
    return &trial->sightings[round * trial->robots + robot];
}

/* From the robot to the script's nearest; at most OUT_OF_SIGHT. */
static inline int trial_distance(const Trial *trial, int round, int robot) {
    return trial_sighting(trial, round, robot)->gaps[GAP_ACROSS];
}

/* False for a round that was not played. */
static inline bool trial_shows(const Trial *trial, int round, int robot, Manner manner) {
    return round >= 0 && round <= trial->rounds &&
           (trial_sighting(trial, round, robot)->manners & manner) != 0;
}

static inline bool trial_begins(const Trial *trial, int round, int robot, Manner manner) {
    return trial_shows(trial, round, robot, manner) &&
           !trial_shows(trial, round - 1, robot, manner);
}

/* The share of these rounds, both included, in which the robot shows the manner. */
double trial_share(const Trial *trial, int first, int last, int robot, Manner manner);

/* Where the player stands. */
typedef enum { STANDING_AHEAD, STANDING_BEHIND, STANDING_LEVEL, STANDING_ANY } ScoreStanding;

static inline bool trial_stands(const Trial *trial, int round, ScoreStanding standing) {
    int lead = trial->history[round].lead;
    return standing == STANDING_ANY || standing == (lead > 0   ? STANDING_AHEAD
                                                    : lead < 0 ? STANDING_BEHIND
                                                               : STANDING_LEVEL);
}
