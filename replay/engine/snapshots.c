#include "replay/engine/snapshots.h"

#include "common/number.h"
#include "replay/engine/bitboards.h"

enum {
    MAX_TIER = 256,
    /* So few replay in well under a millisecond, and are not worth a keyframe. */
    MIN_MOVES_BETWEEN = 4096
};

/* Besides the state, a copy may come to hold a change for every cell. */
static size_t keyframe_bytes(const Game *game) {
    size_t cells = (size_t)game->settings.size * (size_t)game->settings.size;
    return game->bitboards->state_bytes + cells * sizeof(CellChange);
}

bool snapshots_init(Snapshots *snapshots, const Match *match, size_t max_bytes, Error *err) {
    *snapshots = (Snapshots){.match = match};
    if (!game_start(&snapshots->game, match, err)) {
        return false;
    }
    size_t affordable = max_bytes / keyframe_bytes(&snapshots->game) / SNAPSHOT_TIERS;
    snapshots->tier_length = affordable < MAX_TIER ? max_int(1, (int)affordable) : MAX_TIER;

    int closest = max_int(1, MIN_MOVES_BETWEEN / settings_all_robots(&match->settings));
    int span = match->rounds;
    for (int tier = 0; tier < SNAPSHOT_TIERS; tier++) {
        span = max_int(closest, span / (snapshots->tier_length + 1) + 1);
        snapshots->spacings[tier] = span;
    }
    snapshots->keyframes = calloc((size_t)snapshots->tier_length * SNAPSHOT_TIERS, sizeof(Game));
    return snapshots->keyframes || FAIL_MEMORY(err);
}

void snapshots_destroy(Snapshots *snapshots) {
    for (int i = 0; snapshots->keyframes && i < snapshots->tier_length * SNAPSHOT_TIERS; i++) {
        game_destroy(&snapshots->keyframes[i]);
    }
    free(snapshots->keyframes);
    game_destroy(&snapshots->game);
    *snapshots = (Snapshots){0};
}

/* Keyframes only save time, so one for which there is no memory is done without. */
static void keep_copy(Game *keyframe, const Game *game) {
    Error ignored;
    if (!keyframe->cells && !game_init(keyframe, &game->settings, &ignored)) {
        game_destroy(keyframe);
    } else if (keyframe->round != game->round) {
        game_copy(keyframe, game);
    }
}

static void keep_keyframes(Snapshots *snapshots, int goal) {
    int round = snapshots->game.round;
    for (int tier = 0; tier < SNAPSHOT_TIERS; tier++) {
        int spacing = snapshots->spacings[tier];
        bool would_be_overwritten = goal - round >= spacing * snapshots->tier_length;
        if (round % spacing == 0 && !would_be_overwritten) {
            int slot = round / spacing % snapshots->tier_length;
            keep_copy(&snapshots->keyframes[tier * snapshots->tier_length + slot],
                      &snapshots->game);
        }
    }
}

/* The keyframe or current game that is nearest before the round, if any is. */
static const Game *best_start(const Snapshots *snapshots, int round) {
    const Game *best = snapshots->game.round <= round ? &snapshots->game : NULL;
    for (int i = 0; i < snapshots->tier_length * SNAPSHOT_TIERS; i++) {
        const Game *keyframe = &snapshots->keyframes[i];
        if (keyframe->cells && keyframe->round <= round &&
            (!best || keyframe->round > best->round)) {
            best = keyframe;
        }
    }
    return best;
}

int snapshots_seek(Snapshots *snapshots, int round) {
    Game *game = &snapshots->game;
    round = clamp_int(round, 0, snapshots->match->rounds);
    const Game *start = best_start(snapshots, round);
    if (!start) {
        game_place(game, snapshots->match->starts);
    } else if (start != game) {
        game_copy(game, start);
    }
    int replayed = round - game->round;
    while (game->round < round) {
        game_advance(game, snapshots->match);
        keep_keyframes(snapshots, round);
    }
    return replayed;
}
