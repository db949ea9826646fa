/* Who finished ahead of whom. Only pairs that met take any room or time. */
#pragma once

#include "common/array.h"
#include "common/error.h"
#include "common/statistics.h"

/* How one seat of a match finished. It is small because there is one for every seat played. */
typedef struct {
    int player;         /* numbered from 0 */
    uint8_t twice_rank; /* lower is better */
    uint8_t seat;
    uint8_t seats; /* of its match */
} Finish;

/* Match after match, each a run of its seats in order. */
typedef ARRAY(Finish) Finishes;

/* How often one player finished ahead of, level with and behind another in the same match. Every
 * seat of the one meets every seat of the other. */
typedef struct {
    int opponent;
    int ahead, level, behind;
    int matches;
} HeadToHead;

static inline int head_to_head_meetings(HeadToHead record) {
    return record.ahead + record.level + record.behind;
}

/* The share of meetings in which the player was ahead, with a level one as half. NAN if none. */
Estimate head_to_head_share(HeadToHead record);

/* Zeroed, it may be destroyed. */
typedef struct {
    int players;
    ARRAY(HeadToHead) records; /* by player, then by opponent */
    size_t *starts;            /* where each player's records begin, and then where all end */
} MeetingCounts;

/* Fails only for lack of memory. Destroy the meetings whatever this returns. */
bool meetings_count(MeetingCounts *meetings, const Finishes *finishes, int players, Error *err);
void meetings_destroy(MeetingCounts *meetings);

/* NULL if the two never met, or are the same. */
const HeadToHead *meetings_find(const MeetingCounts *meetings, int player, int opponent);

static inline int meetings_opponent_count(const MeetingCounts *meetings, int player) {
    return (int)(meetings->starts[player + 1] - meetings->starts[player]);
}
