#include "analyze/experiments/probe/saving.h"

#include "common/hash.h"
#include "record/tournament/definition.h"
#include "schema/store/search.h"

bool probe_check_name(Store *store, const char *name, Error *err) {
    MatchIds ids = {0};
    bool ok =
        store_search(store, &(Filter){.tournament = name}, 1, INT64_MAX, &ids, err) &&
        (ids.count == 0 || FAIL(err, "%s already has a tournament '%s'; give --save another name",
                                store_path(store), name));
    ARRAY_DESTROY(&ids);
    return ok;
}

static bool save_config(const Probe *probe, Store *store, const char *name, Error *err) {
    const Player *player = probe->setup.player;
    TournamentConfig config = {0};
    bool ok =
        tournament_config_add(&config, WHOLE_TOURNAMENT, CONFIG_TRIALS, "yes", err) &&
        tournament_config_add_integer(&config, WHOLE_TOURNAMENT, CONFIG_SEED,
                                      probe->setup.settings.seed, err) &&
        tournament_config_add(&config, player->name, CONFIG_PLAYER, player->definition, err) &&
        tournament_config_save(store, name, &config, err);
    tournament_config_destroy(&config);
    return ok;
}

bool probe_save(Probe *probe, Store *store, const char *name, int number, Error *err) {
    if (!store_begin_write(store, err)) {
        return false;
    }
    bool ok =
        (number > 0 || probe_check_name(store, name, err)) && save_config(probe, store, name, err);
    for (int i = 0; ok && i < probe->played; i++) {
        Match *match = probe_match(probe, i);
        /* The same trial of the same player has one slot in any database. */
        uint64_t slot = hash_integer(hash_text(0, probe->setup.player->name), i);
        match->scheduled = (TournamentSlot){strdup(name), (int64_t)(slot & MAX_SEED), i + 1};
        ok = (match->scheduled.tournament || FAIL_MEMORY(err)) && store_save(store, match, err);
    }
    return store_end(store, ok, err);
}
