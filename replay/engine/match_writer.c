#include "replay/engine/match_writer.h"

#include "common/hash.h"

uint64_t fingerprint_first(const Game *game) {
    const Settings *settings = &game->settings;
    uint64_t hash = hash_integer(hash_integer(0, settings->size), settings->rules);
    hash = hash_integer(hash_integer(hash, settings->seats), settings->robots);
    for (int robot = 0; robot < settings_all_robots(settings); robot++) {
        hash = hash_integer(hash, game->robots[robot].y * MAX_SIZE + game->robots[robot].x);
    }
    return hash_integer(hash, (int64_t)game->board_hash);
}

uint64_t fingerprint_next(uint64_t previous, const Game *game, const char *moves) {
    return hash_bytes(previous + game->board_hash, moves,
                      (size_t)settings_all_robots(&game->settings));
}

static bool note_round(Match *match, const Game *game, uint64_t fingerprint, Error *err) {
    match->fingerprint = fingerprint;
    bool ok = ARRAY_PUSH(&match->checkpoints, (uint8_t)fingerprint);
    for (int seat = 0; ok && game->closing_count > 0 && seat < match->settings.seats; seat++) {
        if (match->seats[seat].score != game->scores[seat]) {
            match->seats[seat].score = game->scores[seat];
            ok = ARRAY_PUSH(&match->score_changes,
                            (ScoreChange){game->round, seat, game->scores[seat]});
        }
    }
    if (!game_is_over(game, &match->ending)) {
        match->ending = ENDING_INTERRUPTED;
    }
    return ok || FAIL_MEMORY(err);
}

bool match_writer_place(Match *match, Game *game, Error *err) {
    game_place(game, match->starts);
    return note_round(match, game, fingerprint_first(game), err);
}

bool match_writer_play(Match *match, Game *game, const char *moves, Error *err) {
    if (!match_add_round(match, moves, err)) {
        return false;
    }
    game_step(game, moves);
    return note_round(match, game, fingerprint_next(match->fingerprint, game, moves), err);
}

void match_writer_rank(Match *match) {
    for (int seat = 0; seat < match->settings.seats; seat++) {
        match->seats[seat].rank = match_rank(match, seat);
    }
}
