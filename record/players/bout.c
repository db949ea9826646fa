#include "record/players/bout.h"

#include "record/players/catalog.h"
#include "replay/ledger.h"

static bool seat_contender(Bout *bout, int seat, Contender contender, Error *err) {
    const Settings *settings = &bout->match.settings;
    double options[MOST_STRATEGY_OPTIONS];
    if (!contender.strategy) {
        contender.options = options;
        if (!strategy_parse(contender.text, &contender.strategy, options, err)) {
            return false;
        }
    }
    const char *name = contender.text ? contender.text : contender.strategy->name;
    if (!match_set_player(&bout->match, seat, name, contender.text, err) ||
        !team_init(&bout->teams[seat], contender.strategy, contender.options, settings, seat,
                   err)) {
        return false;
    }
    team_place(&bout->teams[seat], bout->match.starts + seat * settings->robots);
    return true;
}

bool bout_init(Bout *bout, const Settings *settings, const Contender *contenders, Error *err) {
    *bout = (Bout){0};
    bool ok = match_init(&bout->match, settings, err) && game_init(&bout->game, settings, err);
    for (int seat = 0; ok && seat < settings->seats; seat++) {
        ok = seat_contender(bout, seat, contenders[seat], err);
    }
    ok = ok && ledger_place(&bout->match, &bout->game, err);
    ledger_rank(&bout->match);
    return ok;
}

void bout_destroy(Bout *bout) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        team_destroy(&bout->teams[seat]);
    }
    game_destroy(&bout->game);
    match_destroy(&bout->match);
}

bool bout_step(Bout *bout, Error *err) {
    const Settings *settings = &bout->match.settings;
    char moves[MAX_SEATS * MAX_ROBOTS];
    for (int seat = 0; seat < settings->seats; seat++) {
        team_move(&bout->teams[seat], &bout->game, moves + seat * settings->robots);
    }
    bool ok = ledger_play(&bout->match, &bout->game, moves, err);
    if (bout_is_over(bout)) {
        ledger_rank(&bout->match);
    }
    return ok;
}

bool bout_finish(Bout *bout, Error *err) {
    bool ok = true;
    while (ok && !bout_is_over(bout)) {
        ok = bout_step(bout, err);
    }
    return ok;
}
