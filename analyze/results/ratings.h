/* Bradley-Terry ratings on the Elo scale, with 95% intervals. docs/ratings.md gives the method. */
#pragma once

#include <stdint.h>

#include "common/array.h"
#include "common/error.h"

/* The fit takes time cubic in the players. */
enum { MAX_RATED_PLAYERS = 1000 };

/* How one seat of a match finished. It is small because there is one for every seat played. */
typedef struct {
    uint16_t player;    /* numbered from 0 */
    uint8_t twice_rank; /* lower is better */
    uint8_t seats;      /* of its match */
} Placing;

/* Match after match, each a run of `seats` placings. */
typedef ARRAY(Placing) Placings;

typedef struct {
    double elo, low, high; /* finite, or NAN for a player that never met another */
    /* From 1. Players are in one pool when a chain of matches links them. Each pool's ratings
     * average 0, and cannot be compared with another's. 0 for a player that never met another. */
    int pool;
} Rating;

/* Fills a rating for each of `players`, and counts the pools. Fails only for lack of memory. */
bool ratings_fit(const Placings *placings, int players, Rating *ratings, int *pool_count,
                 Error *err);
