/* Goes to any round of a match quickly, in bounded memory, by keeping copies of the game at
 * rounds that it has passed. One tier of these keyframes spans the match; a finer one holds those
 * passed last, so that stepping back stays quick even when few copies fit. */
#pragma once

#include "replay/engine/game.h"

enum { SNAPSHOT_TIERS = 2, SNAPSHOT_DEFAULT_BYTES = 96 << 20 };

typedef struct {
    Game game; /* the current round; callers may read it */

    const Match *match;
    Game *keyframes; /* tier by tier; one that has not been used is zeroed */
    int tier_length;
    int spacings[SNAPSHOT_TIERS]; /* rounds between a tier's keyframes */
} Snapshots;

/* Starts at round 0. The match must outlive the snapshots. The keyframes take about `max_bytes` at
 * most, or one for each tier if that is more. Destroy the snapshots whatever this returns. */
bool snapshots_init(Snapshots *snapshots, const Match *match, size_t max_bytes, Error *err);
void snapshots_destroy(Snapshots *snapshots);

/* Goes to the round, or to the nearest that the match has. Returns how many rounds it replayed. */
int snapshots_seek(Snapshots *snapshots, int round);
