#include "analyze/experiments/experiments.h"

#include "analyze/experiments/search.h"
#include "common/escape.h"
#include "common/hash.h"
#include "record/tournament/bot_files.h"
#include "schema/store/store_experiments.h"

/* Rounds x robots x size, which a playout's time follows. This much takes a few minutes of CPU. */
static const int64_t MAX_WORK = 40000000;

static bool is_too_large(const Match *match) {
    const Settings *settings = &match->settings;
    /* A playout may go on for longer than the match did: to the end of the stall, at least. */
    int64_t rounds = max_int(settings->stall, 2 * default_stall(settings->size));
    if (settings->max_rounds != NO_LIMIT && settings->max_rounds < rounds) {
        rounds = settings->max_rounds;
    }
    rounds = rounds > match->rounds ? rounds : match->rounds;
    return rounds * settings_all_robots(settings) * settings->size > MAX_WORK;
}

static ExperimentStatus check_arena(const Arena *arena, Experiments *experiments) {
    const Match *match = arena->setup->match;
    if (arena->rival == NO_SEAT || match->seats[arena->rival].fault) {
        return EXPERIMENTS_NO_CONTEST;
    }
    SearchRange range = search_range(arena);
    if (range.first > range.last) {
        return EXPERIMENTS_NO_CONTEST;
    }
    if (is_too_large(match)) {
        return EXPERIMENTS_TOO_LARGE;
    }
    ExperimentStatus status = EXPERIMENTS_DONE;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        if (seat != experiments->seat && !match->seats[seat].fault && !arena->opponents[seat]) {
            experiments->is_missing[seat] = true;
            status = EXPERIMENTS_MISSING_BOT;
        }
    }
    return status;
}

/* A player that the user gave, the first time that it sits. */
static bool is_newly_given(const Arena *arena, int seat) {
    for (int earlier = 0; earlier < seat; earlier++) {
        if (arena->opponents[earlier] == arena->opponents[seat]) {
            return false;
        }
    }
    return arena->opponents[seat] && arena->opponents[seat] != &arena->built_ins[seat];
}

static bool spell_bots(const Arena *arena, Buffer *out, Error *err) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Player *player = arena->opponents[seat];
        if (is_newly_given(arena, seat)) {
            Buffer word = {0};
            player_spell(&word, player->name, player->definition, player->directory);
            buffer_add(out, " --bot ");
            escape_shell(out, buffer_text(&word));
            out->failed |= word.failed;
            buffer_destroy(&word);
        }
    }
    return !out->failed || FAIL_MEMORY(err);
}

/* As a tournament does, this knows a bot by its command and by the files that the command names.
 * If it names none, an edit cannot be seen, and no kept result can be trusted. */
static bool hash_terms(const Arena *arena, uint64_t *hash, bool *can_trust, Error *err) {
    const Match *match = arena->setup->match;
    *hash = hash_integer(hash_text(0, EXPERIMENT_METHOD), (int64_t)match_identity(match));
    bool ok = true;
    for (int seat = 0; ok && seat < match->settings.seats; seat++) {
        if (!arena->opponents[seat]) {
            continue;
        }
        const Player *player = arena->opponents[seat];
        BotFiles files = {0};
        ok = player->strategy || bot_files_find(&files, player, err);
        *hash = hash_text(hash_text(*hash, player->definition), player->directory);
        for (size_t i = 0; i < files.list.count; i++) {
            *hash = hash_integer(*hash, (int64_t)files.list.items[i].hash);
        }
        *can_trust = *can_trust && !files.lacks_code;
        bot_files_destroy(&files);
    }
    return ok;
}

static bool play_and_keep(Store *store, Arena *arena, const ExperimentKey *key,
                          Experiments *experiments, Error *err) {
    if (search_run(arena, experiments, err)) {
        store_keep_playouts(store, key, &experiments->playouts);
        return true;
    }
    experiments->playouts.count = experiments->chances.count = 0;
    experiments->last_winning_round = experiments->last_chance = NO_ROUND;
    experiments->status = EXPERIMENTS_BOT_FAILED;
    experiments->failure = *err;
    return arena->has_bot_failed;
}

bool experiments_obtain(Store *store, const ExperimentSetup *setup, Experiments *experiments,
                        Error *err) {
    const Match *match = setup->match;
    Arena arena;
    bool ok = arena_init(&arena, setup, store_observer(store), err);
    *experiments = (Experiments){.seat = setup->seat,
                                 .rival = arena.rival,
                                 .last_winning_round = NO_ROUND,
                                 .last_chance = NO_ROUND};
    experiments->status = check_arena(&arena, experiments);
    ok = ok && spell_bots(&arena, &experiments->bot_options, err);
    if (ok && experiments->status == EXPERIMENTS_DONE) {
        ExperimentKey key = {.match = match, .seat = setup->seat};
        bool can_trust = true;
        ok = hash_terms(&arena, &key.terms, &can_trust, err) &&
             (!can_trust || store_load_playouts(store, &key, &experiments->playouts, err)) &&
             (experiments->playouts.count > 0
                  ? experiments_sum_up(experiments, err)
                  : play_and_keep(store, &arena, &key, experiments, err));
    }
    arena_destroy(&arena);
    return ok;
}
