/* Plays one match between built-in strategies and bots. It never touches the store and shares
 * nothing between calls, so several threads may each referee a match. No process that it starts
 * outlives the call. */
#pragma once

#include "record/match_options.h"
#include "record/player.h"

/* What becomes of a bot that starts, but fails before it has placed its robots. One that cannot
 * be started at all is always an error. */
typedef enum {
    UNPLACED_IS_ERROR,
    UNPLACED_IS_FAULT /* in round 0, with its robots at 0,0 */
} Unplaced;

/* Who plays, and on what terms. It borrows everything. */
typedef struct {
    const Player *players[MAX_SEATS];
    TimeLimits limits;
    Unplaced unplaced;
    /* For a match from branch_init: its parent, whose moves a seat with no player repeats. */
    const Match *parent;

    /* Optional. Called on the referee's thread about once a second from round 0 on, also while a
     * bot thinks, with a whole match that store_save can keep as `interrupted`. It is not called
     * at the end. Its time is charged to no bot. Failing ends the match with that error. */
    bool (*on_progress)(void *context, Match *match, Error *err);
    void *context;
} Contest;

/* `match` is fresh from match_init, but for its fixture. This seats the players, plays to the end
 * and ranks the seats. Once interrupt_requested(), it returns promptly: true with the match so
 * far and ENDING_INTERRUPTED, or false if the robots were not yet placed. */
bool referee_play(const Contest *contest, Match *match, Error *err);

/* Starts a bot in seat 0, takes its placement and stops it. The failure names the player and what
 * it did. A built-in strategy always passes. */
bool referee_try_placement(const Player *player, const Settings *settings, TimeLimits limits,
                           Error *err);
