/* The one game loop. It plays a match between built-in strategies and bots. It never touches the
 * store and shares nothing between calls, so several threads may each referee a match. No process
 * that it starts outlives it. */
#pragma once

#include "record/referee/bot_seats.h"
#include "record/referee/match_setup.h"

/* `match` is fresh from match_init, but for its tournament slot. This seats the players, plays to
 * the end and ranks the seats. Once interrupt_requested(), it returns promptly: true with the match
 * so far and ENDING_INTERRUPTED, or false if the robots were not yet placed. */
bool referee_play(const MatchSetup *setup, Match *match, Error *err);

/* A match in play, for callers that look at each round. They may read the first four fields,
 * and must not move it. */
typedef struct {
    MatchSetup setup;
    Match *match;
    Game game;
    Team teams[MAX_SEATS]; /* zeroed for a seat with no built-in strategy */

    bool has_bots;
    BotSeats bot_seats;
    char moves[MAX_SEATS * MAX_ROBOTS];
    int work;             /* since the clock was last read */
    int64_t progress_due; /* by clock_microseconds; 0 until the robots are placed */
    bool is_cut_short;    /* by an interrupt */
} Referee;

/* referee_play in parts. This seats the players and plays round 0, or all of a branch's shared
 * rounds. Destroy the referee whatever it returns, before the match. A zeroed one may be too. */
bool referee_start(Referee *referee, const MatchSetup *setup, Match *match, Error *err);
/* Plays one round of a match that is not over. Each team's intents are then those of that round. */
bool referee_step(Referee *referee, Error *err);
/* Plays what rounds are left, lets the bots exit, and ranks the seats. */
bool referee_finish(Referee *referee, Error *err);
void referee_destroy(Referee *referee);

static inline bool referee_is_over(const Referee *referee) {
    return referee->match->ending != ENDING_INTERRUPTED || referee->is_cut_short;
}

/* Starts a bot in seat 0, takes its placement and stops it. The failure names the player and what
 * it did. A built-in strategy always passes. */
bool referee_try_placement(const Player *player, const Settings *settings, TimeLimits limits,
                           Error *err);
