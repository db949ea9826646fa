/* For referee.c: the seats that bots play. It starts them, puts each round's question to all of
 * them, and turns their failures into faults. */
#pragma once

#include "record/referee/bot.h"
#include "record/referee/match_setup.h"

/* Zeroed, it may be destroyed. */
typedef struct {
    const MatchSetup *setup;
    Match *match;
    Bot *bots; /* by seat */
    BoardText board;
    Buffer message;
    bool is_cut_short; /* by an interrupt; the last question then has no answers */

    /* Called often while bots think. Moves *now past any time that it takes. */
    bool (*on_wait)(void *context, int64_t *now, Error *err);
    void *context;
} BotSeats;

bool bot_seats_init(BotSeats *seats, const MatchSetup *setup, Match *match, Error *err);
/* Kills what is left of the bots. */
void bot_seats_destroy(BotSeats *seats);

/* Starts the bots whose first question is about this round. */
bool bot_seats_start(BotSeats *seats, int round, Error *err);
/* These write the bots' own robots' starts into the match, and their letters into `moves`. In a
 * round that a branch shares with its parent, they write nothing. */
bool bot_seats_place(BotSeats *seats, Error *err);
bool bot_seats_move(BotSeats *seats, const Game *game, char *moves, Error *err);
/* Lets the bots read the result and exit by themselves, as one that saves what it learnt must. */
bool bot_seats_dismiss(BotSeats *seats, const Game *game, Error *err);

/* Cuts the logs down to their limits. Call it before storing a match that is still in play. */
void bot_seats_trim_logs(BotSeats *seats);
