/* Goes to any round of a match quickly, in bounded memory, by keeping copies of the game at
 * rounds that it has passed. One tier of these keyframes spans the match; a finer one holds those
 * passed last, so that stepping back stays quick even when few copies fit. */
#pragma once

#include "replay/game.h"

enum { SEEKER_TIERS = 2, SEEKER_DEFAULT_BYTES = 96 << 20 };

typedef struct {
    Game game; /* the current round; callers may read it */

    const Match *match;
    Game *keyframes; /* tier by tier; one that has not been used is zeroed */
    int tier_length;
    int spacings[SEEKER_TIERS]; /* rounds between a tier's keyframes */
} Seeker;

/* Starts at round 0. The match must outlive the seeker. Its keyframes take about `most_bytes` at
 * most, or one for each tier if that is more. Destroy the seeker whatever this returns. */
bool seeker_init(Seeker *seeker, const Match *match, size_t most_bytes, Error *err);
void seeker_destroy(Seeker *seeker);

/* Goes to the round, or to the nearest that the match has. Returns how many rounds it replayed. */
int seeker_go(Seeker *seeker, int round);
