/* Takes a referee back to a round, so that many games can be played on from there without the
 * opponents thinking through the earlier rounds again. A bot's process cannot be taken back, so
 * the match must have none. */
#pragma once

#include "record/referee/referee.h"

/* Zeroed, it may be destroyed. */
typedef struct {
    Game game;
    Match match; /* a shallow copy, for its counts and results */
    Buffer teams;
    int new_seat;
} RewindPoint;

/* Notes the present round. The strategy in `new_seat` has not moved yet, and is left out.
 * Destroy the point whatever this returns. */
bool rewind_point_init(RewindPoint *point, const Referee *referee, int new_seat, Error *err);
void rewind_point_destroy(RewindPoint *point);

/* Takes the same referee back, and starts the new seat's strategy afresh with this seed. */
bool referee_rewind(Referee *referee, const RewindPoint *point, int64_t seed, Error *err);
