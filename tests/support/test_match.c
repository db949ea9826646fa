#include "tests/support/test_match.h"

static bool make_player(Player *player, TestPlayer given, Error *err) {
    if (!given.strategy) {
        return player_init(player, given.text, given.text, err);
    }
    player->strategy = given.strategy;
    for (int i = 0; i < MAX_STRATEGY_OPTIONS; i++) {
        player->options[i] = given.options ? given.options[i] : given.strategy->options[i].fallback;
    }
    player->name = strdup(given.text ? given.text : given.strategy->name);
    return player->name || FAIL_MEMORY(err);
}

bool test_match_init(TestMatch *played, const Settings *settings, const TestPlayer *players,
                     Error *err) {
    *played = (TestMatch){0};
    MatchSetup setup = {0};
    bool ok = match_init(&played->match, settings, err);
    for (int seat = 0; ok && seat < settings->seats; seat++) {
        setup.players[seat] = &played->players[seat];
        ok = make_player(&played->players[seat], players[seat], err);
    }
    return ok && referee_start(&played->referee, &setup, &played->match, err);
}

void test_match_destroy(TestMatch *played) {
    referee_destroy(&played->referee);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        player_destroy(&played->players[seat]);
    }
    match_destroy(&played->match);
}
