/* Plays playouts, on the referee's one game loop. None is stored as a match. */
#pragma once

#include "analyze/experiments/experiments.h"

/* How many there will be is not known ahead, so progress is shown against a usual number. */
#define PLAYOUT_PROGRESS "playing out"
enum { USUAL_PLAYOUTS = 100 };

/* The match, and who plays in it. It borrows the setup and the observer. */
typedef struct {
    const ExperimentSetup *setup;
    const Observer *observer;
    int rival;
    Player stand_ins[STAND_IN_COUNT];
    Player built_ins[MAX_SEATS];
    const Player *opponents[MAX_SEATS]; /* NULL for one that faulted, or that cannot play on */
    bool has_bots;
    int first_round;              /* the first after which all the present players had joined */
    struct Workspace *workspaces; /* one for each thread */

    int played;          /* so far */
    bool has_bot_failed; /* set with the error that says how */
} Arena;

/* Destroy the arena whatever this returns. */
bool arena_init(Arena *arena, const ExperimentSetup *setup, const Observer *observer, Error *err);
void arena_destroy(Arena *arena);

/* Each playout comes with its round, stand-in, seed and whether it must be complete, and leaves
 * with its result. It is quickest when the rounds ascend. */
bool arena_play(Arena *arena, Playout *playouts, size_t count, Error *err);
