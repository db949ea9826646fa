#include "record/referee.h"

#include "common/interrupt.h"
#include "replay/ledger.h"

bool referee_play(const Contest *contest, Match *match, Error *err) {
    const Settings *settings = &match->settings;
    Game game = {0};
    Team teams[MAX_SEATS] = {{0}};
    bool ok = game_init(&game, settings, err);
    for (int seat = 0; ok && seat < settings->seats; seat++) {
        const Player *player = contest->players[seat];
        ok = referee_try_placement(player, settings, contest->limits, err) &&
             match_set_player(match, seat, player->name, player->definition, err) &&
             team_init(&teams[seat], player->strategy, player->options, settings, seat, err);
        if (ok) {
            team_place(&teams[seat], match->starts + seat * settings->robots);
        }
    }
    ok = ok && ledger_place(match, &game, err);
    while (ok && match->ending == ENDING_INTERRUPTED && !interrupt_requested()) {
        char moves[MAX_SEATS * MAX_ROBOTS];
        for (int seat = 0; seat < settings->seats; seat++) {
            team_move(&teams[seat], &game, moves + seat * settings->robots);
        }
        ok = ledger_play(match, &game, moves, err);
    }
    ledger_rank(match);
    for (int seat = 0; seat < settings->seats; seat++) {
        team_destroy(&teams[seat]);
    }
    game_destroy(&game);
    return ok;
}

bool referee_try_placement(const Player *player, const Settings *settings, TimeLimits limits,
                           Error *err) {
    (void)settings;
    (void)limits;
    return player->strategy || FAIL(err, "%s: bots cannot play yet", player->name);
}
