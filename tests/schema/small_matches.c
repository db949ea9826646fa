#include "tests/schema/small_matches.h"

#include "replay/engine/match_writer.h"
#include "tests/support/testing.h"

Match small_match(const char *player, const char *moves) {
    Settings settings = {.size = 9, .rules = RULES_2003, .seats = 1, .robots = 1, .seed = NO_SEED};
    Error err;
    Match match;
    Game game;
    require_ok(match_init(&match, &settings, &err) && game_init(&game, &settings, &err) &&
               match_set_player(&match, 0, player, NULL, &err) &&
               match_writer_place(&match, &game, &err));
    for (; *moves; moves++) {
        require_ok(match_writer_play(&match, &game, moves, &err));
    }
    match_writer_rank(&match);
    game_destroy(&game);
    return match;
}

int64_t save_small_match(Store *store, const char *player, const char *moves,
                         const char *tournament, int64_t slot) {
    Error err;
    Match match = small_match(player, moves);
    if (tournament) {
        match.scheduled =
            (TournamentSlot){.tournament = strdup(tournament), .slot = slot, .game = 1};
    }
    require_ok(store_save(store, &match, &err));
    int64_t id = match.id;
    match_destroy(&match);
    return id;
}
