/* From the segments' chances to guesses at episodes, and how sure each guess is. */
#pragma once

#include "analyze/detect/segments.h"

/* What a guess's odds, and those of a role, are worked out from. */
typedef enum {
    CLUE_ONE,
    CLUE_ODDS, /* of its mean chance */
    CLUE_ROUNDS,
    CLUE_CAUSE, /* how sure and how close that was */
    /* About all of the seat's guesses of the same kind. */
    CLUE_BEST_ODDS,
    CLUE_MEAN_ODDS,
    CLUE_BEST_CAUSE,
    CLUE_LONGEST,
    CLUE_TOTAL_ROUNDS,
    CLUE_GUESSES,
    CLUE_SEGMENTS, /* the seat's: more play gives more openings for a mistake */
    CLUE_LEVEL_LONGEST,
    CLUE_ROLE_ODDS, /* that the network gives the seat */
    /* About chases by the seat or, for a counter-stop or evasion, of it. */
    CLUE_CHASE_ROUNDS,
    CLUE_CHASE_ODDS,
    CLUE_CLOSE_CHASE,
    CLUE_CHASE_ROLE_ODDS, /* the network's, that there were any */
    ALL_CLUES
} Clue;

_Static_assert((int)ALL_CLUES == (int)CLUE_COUNT, "the model weighs every clue");

enum { NO_GUESS = -1 };

/* A stretch of one inferred state. Robots are indexes. */
typedef struct {
    EpisodeKind kind;
    int robot, target;
    int first, last;   /* ticks */
    float chance, aim; /* means over its ticks */
    /* A counter-stop or evasion is an answer. Its cause is the nearest pursuit of its robot by a
     * chaser within SIGHT. If that is NO_GUESS, its target is only the nearest opponent. */
    int cause;
    int next_of_target; /* for a pursuit: a list of those with one target */
    int answers; /* for a chase: a bit for each EpisodeKind that met it; set by roles_conclude */
    int close_ticks; /* those within NEAR of its partner */
    float clues[CLUE_COUNT];
} Guess;

typedef ARRAY(Guess) Guesses;

/* Appends guesses by robot and tick, from the likeliest sequence of states for each robot. */
bool guesses_find(const Model *model, const Tracks *tracks, const Segments *segments,
                  Guesses *guesses, Error *err);

/* The seat's guess of this kind with the best chance, whose clues decide its role; or NULL. */
const Guess *guesses_best(const Guesses *guesses, const Tracks *tracks, int seat, EpisodeKind kind);

/* The probability that the weights of a kind or a role give to the guess's clues. */
float guess_weigh(const Guess *guess, const float weights[CLUE_COUNT]);

/* `best` is from guesses_best. */
bool guess_shows_role(const Model *model, const Guess *best, Role role);

/* The kind of episode that shows a role. */
static inline EpisodeKind role_kind(Role role) {
    static const EpisodeKind kinds[ROLE_COUNT] = {EPISODE_CHASE, EPISODE_COUNTER_STOP,
                                                  EPISODE_PROWL, EPISODE_EVADE};
    return kinds[role];
}

/* The role without which a seat has no episode of this inferred kind. */
static inline Role kind_role(EpisodeKind kind) {
    static const Role roles[EPISODE_KIND_COUNT] = {[EPISODE_CHASE] = ROLE_CHASER,
                                                   [EPISODE_STANDOFF] = ROLE_CHASER,
                                                   [EPISODE_PROWL] = ROLE_COUNTER_COUNTER_CHASER,
                                                   [EPISODE_COUNTER_STOP] = ROLE_COUNTER_CHASER,
                                                   [EPISODE_EVADE] = ROLE_EVADER};
    return roles[kind];
}

/* For a state that is not plain play. */
static inline EpisodeKind state_kind(State state) {
    static const EpisodeKind kinds[] = {EPISODE_CHASE, EPISODE_STANDOFF, EPISODE_PROWL,
                                        EPISODE_COUNTER_STOP, EPISODE_EVADE};
    return kinds[state - STATE_CHASE];
}
