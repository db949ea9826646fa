/* What the referee is told about a match: who plays, and on what terms. */
#pragma once

#include "record/players/player.h"
#include "record/referee/time_limits.h"

/* What becomes of a bot that does not get as far as placing its robots. As a fault, that is one in
 * round 0, with its robots at 0,0. */
typedef enum {
    UNPLACED_IS_ERROR,
    UNPLACED_IS_FAULT,  /* but one whose command cannot be started at all is still an error */
    UNPLACED_IS_FORFEIT /* a fault in either case */
} Unplaced;

/* It borrows everything. Zero is a sound default for all but the players. */
typedef struct {
    const Player *players[MAX_SEATS];
    TimeLimits limits;
    Unplaced unplaced;
    /* A scheduler may signal the bots before the referee. So when a bot exits, the referee waits
     * this long for an interrupt before it declares a fault, and longer if it saw the signal. */
    int exit_patience_ms;

    /* For a match from branch_init: its parent, whose moves a seat with no player repeats. A player
     * that had its seat before the branch is shown the shared rounds, and so keeps its memory. */
    const Match *parent;
    /* The next three are for new players alone: those that join after the branch's round. */
    bool catches_up; /* they too are shown the match from its start; their answers are ignored */
    bool has_seed;
    int64_t seed;             /* for their random streams, in place of the match's */
    bool plays_on[MAX_SEATS]; /* not new, even if it joined the parent after that very round */

    /* Optional. Called on the referee's thread about once a second from round 0 on, also while a
     * bot thinks, with a whole match that store_save can keep as `interrupted`. It is not called
     * at the end. Its time is charged to no bot. Failing ends the match with that error. */
    bool (*on_progress)(void *context, Match *match, Error *err);
    void *context;
} MatchSetup;
