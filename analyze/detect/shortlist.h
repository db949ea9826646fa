/* Prunes the pairs of robots: for each robot of one seat and each block of rounds, the few
 * opponents that it may be after. They are near it, or it closes on them and is near them later. */
#pragma once

#include "analyze/detect/trails.h"

enum { BLOCK_ROUNDS = 8, SHORTLIST_LENGTH = 5 };

typedef struct {
    uint16_t targets[SHORTLIST_LENGTH]; /* robot indexes, likeliest first */
} Shortlist;

typedef struct {
    const Trails *trails;
    int blocks;       /* block b is rounds BLOCK_ROUNDS * b + 1 onwards */
    int length;       /* of every list: fewer than SHORTLIST_LENGTH only for want of opponents */
    Shortlist *lists; /* by robot within the seat, then block */

    int16_t *xs, *ys;          /* positions at the blocks' ends, by block and then robot index */
    int16_t *costs, *promises; /* by robot index */
} Shortlists;

/* The match needs a round and an opponent. Destroy the shortlists whatever this returns. */
bool shortlists_init(Shortlists *shortlists, const Trails *trails, Error *err);
void shortlists_destroy(Shortlists *shortlists);
/* Makes the lists those of this seat's robots. */
void shortlists_draw_up(Shortlists *shortlists, int seat);

static inline const Shortlist *shortlist_at(const Shortlists *shortlists, int robot, int round) {
    size_t member = (size_t)(robot % shortlists->trails->settings.robots);
    return &shortlists->lists[member * (size_t)shortlists->blocks + (round - 1) / BLOCK_ROUNDS];
}
