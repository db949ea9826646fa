#include "replay/engine/verify.h"

#include "replay/engine/match_writer.h"

/* Follows the stored score changes alongside the game. */
typedef struct {
    const ScoreChange *next, *end;
    int scores[MAX_SEATS];
} StoredScores;

static bool check_scores(StoredScores *stored, const Game *game, Error *err) {
    bool is_due = stored->next < stored->end && stored->next->round <= game->round;
    if (!is_due && game->closing_count == 0) {
        return true;
    }
    for (; stored->next < stored->end && stored->next->round <= game->round; stored->next++) {
        stored->scores[stored->next->seat] = stored->next->score;
    }
    for (int seat = 0; seat < game->settings.seats; seat++) {
        if (stored->scores[seat] != game->scores[seat]) {
            return FAIL(err, "seat %d's score is stored as %d, but the replay gives %d", seat,
                        stored->scores[seat], game->scores[seat]);
        }
    }
    return true;
}

static bool check_result(const Match *match, const Game *game, uint64_t fingerprint, Error *err) {
    if (fingerprint != match->fingerprint) {
        return FAIL(err, "the final fingerprint is not the stored one");
    }
    for (int seat = 0; seat < match->settings.seats; seat++) {
        if (match->seats[seat].score != game->scores[seat]) {
            return FAIL(err, "seat %d's final score is stored as %d, but the replay gives %d", seat,
                        match->seats[seat].score, game->scores[seat]);
        }
    }
    Ending ending = match->ending == ENDING_STOPPED ? ENDING_STOPPED : ENDING_INTERRUPTED;
    game_is_over(game, &ending);
    return ending == match->ending ||
           FAIL(err, "the ending is stored as '%s', but the replay gives '%s'",
                ending_name(match->ending), ending_name(ending));
}

/* Stops with the game at the first round that disagrees. */
static bool check_rounds(const Match *match, const Damage *damage, Game *game, Error *err) {
    const ScoreChanges *changes = &match->score_changes;
    StoredScores stored = {.next = changes->items,
                           .end =
                               changes->count ? changes->items + changes->count : changes->items};
    uint64_t fingerprint = fingerprint_first(game);
    for (;;) {
        if (damage->is_damaged && damage->round == game->round) {
            return FAIL(err, "%s", damage->what);
        }
        if ((uint8_t)fingerprint != match->checkpoints.items[game->round]) {
            return FAIL(err, "the %s are not those that were recorded",
                        game->round == 0 ? "start positions or settings" : "moves");
        }
        if (!check_scores(&stored, game, err)) {
            return false;
        }
        if (!game_advance(game, match)) {
            break;
        }
        fingerprint = fingerprint_next(fingerprint, game, match_moves(match, game->round));
    }
    return check_result(match, game, fingerprint, err) &&
           (stored.next == stored.end || FAIL(err, "a score is stored for a later round"));
}

bool verify_match(const Match *match, const Damage *damage, Error *err) {
    Game game;
    bool ok = game_start(&game, match, err) &&
              (check_rounds(match, damage, &game, err) || FAIL_IN(err, "round %d", game.round)) &&
              (!damage->is_damaged || FAIL(err, "%s", damage->what));
    game_destroy(&game);
    return ok;
}
