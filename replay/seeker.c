#include "replay/seeker.h"

#include "common/number.h"
#include "replay/workings.h"

enum {
    LONGEST_TIER = 256,
    /* So few replay in well under a millisecond, and are not worth a keyframe. */
    FEWEST_MOVES_BETWEEN = 4096
};

/* Besides the state, a copy may come to hold a change for every cell. */
static size_t keyframe_bytes(const Game *game) {
    size_t cells = (size_t)game->settings.size * (size_t)game->settings.size;
    return game->workings->state_bytes + cells * sizeof(CellChange);
}

bool seeker_init(Seeker *seeker, const Match *match, size_t most_bytes, Error *err) {
    *seeker = (Seeker){.match = match};
    if (!game_start(&seeker->game, match, err)) {
        return false;
    }
    size_t affordable = most_bytes / keyframe_bytes(&seeker->game) / SEEKER_TIERS;
    seeker->tier_length = affordable < LONGEST_TIER ? max_int(1, (int)affordable) : LONGEST_TIER;

    int closest = max_int(1, FEWEST_MOVES_BETWEEN / settings_all_robots(&match->settings));
    int span = match->rounds;
    for (int tier = 0; tier < SEEKER_TIERS; tier++) {
        span = max_int(closest, span / (seeker->tier_length + 1) + 1);
        seeker->spacings[tier] = span;
    }
    seeker->keyframes = calloc((size_t)seeker->tier_length * SEEKER_TIERS, sizeof(Game));
    return seeker->keyframes || FAIL_MEMORY(err);
}

void seeker_destroy(Seeker *seeker) {
    for (int i = 0; seeker->keyframes && i < seeker->tier_length * SEEKER_TIERS; i++) {
        game_destroy(&seeker->keyframes[i]);
    }
    free(seeker->keyframes);
    game_destroy(&seeker->game);
    *seeker = (Seeker){0};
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

static void keep_keyframes(Seeker *seeker, int goal) {
    int round = seeker->game.round;
    for (int tier = 0; tier < SEEKER_TIERS; tier++) {
        int spacing = seeker->spacings[tier];
        bool would_be_overwritten = goal - round >= spacing * seeker->tier_length;
        if (round % spacing == 0 && !would_be_overwritten) {
            int slot = round / spacing % seeker->tier_length;
            keep_copy(&seeker->keyframes[tier * seeker->tier_length + slot], &seeker->game);
        }
    }
}

/* The keyframe or current game that is nearest before the round, if any is. */
static const Game *best_start(const Seeker *seeker, int round) {
    const Game *best = seeker->game.round <= round ? &seeker->game : NULL;
    for (int i = 0; i < seeker->tier_length * SEEKER_TIERS; i++) {
        const Game *keyframe = &seeker->keyframes[i];
        if (keyframe->cells && keyframe->round <= round &&
            (!best || keyframe->round > best->round)) {
            best = keyframe;
        }
    }
    return best;
}

int seeker_go(Seeker *seeker, int round) {
    Game *game = &seeker->game;
    round = clamp_int(round, 0, seeker->match->rounds);
    const Game *start = best_start(seeker, round);
    if (!start) {
        game_place(game, seeker->match->starts);
    } else if (start != game) {
        game_copy(game, start);
    }
    int replayed = round - game->round;
    while (game->round < round) {
        game_advance(game, seeker->match);
        keep_keyframes(seeker, round);
    }
    return replayed;
}
