/* Bradley-Terry ratings on the Elo scale, with 95% intervals.
 *
 * A match of k seats counts as its pairs of different names, each weighted 3 / (k + 1), and each
 * player gets about one imagined tie, shared among its opponents. An interval is for the distance
 * from the average. Its variance is the larger of the model's and of the one observed from match to
 * match (the sandwich estimate), and after lopsided results it is stretched outwards. */
#pragma once

#include "analyze/results/meetings.h"

/* The ratings take time in step with the pairs that met, but each interval takes as long again. */
enum { MAX_PLAYERS_WITH_INTERVALS = 1000 };

typedef struct {
    /* NAN for a player that never met another; so are all intervals, with too many players. */
    double elo, low, high;
    /* From 1. Players are in one pool when a chain of matches links them. Each pool's ratings
     * average 0, and cannot be compared with another's. 0 for a player that never met another. */
    int pool;
} Rating;

/* The meetings are those of the finishes. Fills a rating for each of their players, and counts
 * the pools. Fails only for lack of memory. */
bool ratings_fit(const Finishes *finishes, const MeetingCounts *meetings, Rating *ratings,
                 int *pool_count, Error *err);
