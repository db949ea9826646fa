/* Matches chasers to targets one to one, nearest pairs first by Manhattan distance.
 * Among equal distances a chaser's present target goes first, then the lowest indexes. */
#pragma once

#include "record/players/parts/crowd.h"

typedef struct {
    /* Fill these two before each call. They hold indexes into Game.robots. */
    int *chasers, chaser_count;
    int *candidates, candidate_count;

    int *chain;
} Pairing;

void pairing_init(Pairing *pairing, Team *team);

/* `targets` is by robot index. On entry it holds each chaser's present target or NOBODY, and on
 * return its new one. There must be at least as many candidates as chasers. Uses up both lists. */
void pairing_assign(Pairing *pairing, const Point *robots, int *targets);
