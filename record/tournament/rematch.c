#include "record/tournament/rematch.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "common/text.h"

static bool fail_unknown_entrant(const Rematch *rematch, const char *name, Error *err) {
    Suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < rematch->old_config.count; i++) {
        if (strcmp(rematch->old_config.items[i].name, CONFIG_PLAYER) == 0) {
            suggestion_offer(&suggestion, rematch->old_config.items[i].subject);
        }
    }
    return FAIL(err, "tournament '%s' has no entrant '%s'%s", rematch->old_name, name,
                suggestion.hint);
}

/* Both sides of NAME=PLAYER may hold an '=', so NAME is the longest entrant that fits. */
static const char *find_replaced(const Rematch *rematch, const char *text) {
    const char *longest = NULL;
    for (size_t i = 0; i < rematch->old_config.count; i++) {
        const char *name = rematch->old_config.items[i].subject;
        size_t length = strlen(name);
        if (length > (longest ? strlen(longest) : 0) && strncmp(text, name, length) == 0 &&
            text[length] == '=') {
            longest = name;
        }
    }
    return longest;
}

/* `text` is what follows NAME=. `namesake`, if any, was given by the user and knows where the
 * player runs. */
static bool add_player(Rematch *rematch, Players *players, const char *name, const char *text,
                       const Player *namesake, Error *err) {
    if (!ARRAY_PUSH(players, (Player){0})) {
        return FAIL_MEMORY(err);
    }
    Player *player = &players->items[players->count - 1];
    int number = 0;
    if (!player_read(player, name, text, err) ||
        !name_index_add(&rematch->names, name, &number, err)) {
        return false;
    }
    if (!player->directory && namesake && namesake->directory &&
        strcmp(namesake->definition, player->definition) == 0) {
        player->directory = strdup(namesake->directory);
        return player->directory || FAIL_MEMORY(err);
    }
    return true;
}

static bool add_new_player(Rematch *rematch, const char *text, const Players *given,
                           Players *players, Error *err) {
    const char *name = find_replaced(rematch, text);
    if (!name) {
        char typed[MAX_NAME_BYTES + 1];
        snprintf(typed, sizeof typed, "%.*s", (int)strcspn(text, "="), text);
        return fail_unknown_entrant(rematch, typed, err);
    }
    return add_player(rematch, players, name, text + strlen(name) + 1, players_find(given, name),
                      err);
}

static bool add_opponent(Rematch *rematch, const Seat *seat, const Player *namesake,
                         Players *players, Error *err) {
    if (!namesake && (!seat->definition || player_text_is_bot(seat->definition))) {
        return FAIL_USAGE(err,
                          "give the bot '%s' again, as NAME=cmd:COMMAND or in a --roster; a "
                          "command stored in a database is never run",
                          seat->player);
    }
    const char *definition = namesake ? namesake->definition : seat->definition;
    return add_player(rematch, players, seat->player, definition, namesake, err);
}

/* Numbers the given players' names, and notes the first player of each. */
static bool index_players(const Players *given, NameIndex *names, const Player **firsts,
                          Error *err) {
    for (size_t i = 0; i < given->count; i++) {
        int number = 0;
        if (!name_index_add(names, given->items[i].name, &number, err)) {
            return false;
        }
        firsts[number] = firsts[number] ? firsts[number] : &given->items[i];
    }
    return true;
}

static bool add_opponents(Rematch *rematch, const Players *given, Players *players, Error *err) {
    NameIndex names = {0};
    const Player **firsts = calloc(given->count + 1, sizeof(const Player *));
    bool ok = firsts ? index_players(given, &names, firsts, err) : FAIL_MEMORY(err);
    for (size_t i = 0; ok && i < rematch->ids.count; i++) {
        Match match;
        ok = store_load(rematch->store, rematch->ids.items[i], LOAD_SUMMARY, &match, err);
        for (int seat = 0; ok && seat < match.settings.seats; seat++) {
            const Seat *record = &match.seats[seat];
            int number = name_index_find(&names, record->player);
            ok = name_index_find(&rematch->names, record->player) != NAME_NOT_FOUND ||
                 add_opponent(rematch, record, number == NAME_NOT_FOUND ? NULL : firsts[number],
                              players, err);
        }
        match_destroy(&match);
    }
    free(firsts);
    name_index_destroy(&names);
    return ok;
}

/* A roster may list anyone, but a stranger among the arguments is a mistake. */
static bool check_arguments(const Rematch *rematch, const RematchPlan *plan, Error *err) {
    const Players *given = plan->given;
    for (int i = 0; i < plan->argument_count; i++) {
        if (!tournament_config_find(&rematch->old_config, given->items[i].name, CONFIG_PLAYER)) {
            return fail_unknown_entrant(rematch, given->items[i].name, err);
        }
    }
    return true;
}

static bool read_old(Rematch *rematch, const RematchPlan *plan, Players *players, Error *err) {
    const char *old = plan->old_name;
    if (!store_check_tournament(rematch->store, old, err) ||
        !tournament_config_load(rematch->store, old, &rematch->old_config, err) ||
        !add_new_player(rematch, plan->replacement, plan->given, players, err) ||
        !check_arguments(rematch, plan, err)) {
        return false;
    }
    Filter filter = {.tournament = old, .player = players->items[0].name, .without_branches = true};
    return store_search(rematch->store, &filter, 0, INT64_MAX, &rematch->ids, err) &&
           (rematch->ids.count > 0 ||
            FAIL(err, "'%s' has played no match in tournament '%s'", filter.player, old)) &&
           add_opponents(rematch, plan->given, players, err);
}

bool rematch_init(Rematch *rematch, Store *store, const RematchPlan *plan, Players *players,
                  Error *err) {
    *rematch = (Rematch){.store = store, .old_name = plan->old_name, .players = players};
    return read_old(rematch, plan, players, err);
}

void rematch_destroy(Rematch *rematch) {
    store_close(rematch->store);
    tournament_config_destroy(&rematch->old_config);
    name_index_destroy(&rematch->names);
    ARRAY_DESTROY(&rematch->ids);
    rematch->store = NULL;
}

static bool copy_pairing(const Rematch *rematch, const Match *match, Pairing *pairing, Error *err) {
    *pairing = (Pairing){.settings = match->settings,
                         .slot = match->scheduled.slot,
                         .game = match->scheduled.game,
                         .shard_key = (uint64_t)match->scheduled.slot};
    for (int seat = 0; seat < match->settings.seats; seat++) {
        pairing->entrants[seat] = name_index_find(&rematch->names, match->seats[seat].player);
        if (pairing->entrants[seat] == NAME_NOT_FOUND) {
            return FAIL(err, "match %" PRId64 " changed while it was being read", match->id);
        }
    }
    return true;
}

static bool next_pairing(void *context, Pairing *pairing, bool *is_done, Error *err) {
    Rematch *rematch = context;
    *is_done = rematch->position == rematch->ids.count;
    if (*is_done) {
        return true;
    }
    Match match;
    int64_t id = rematch->ids.items[rematch->position++];
    bool ok = store_load(rematch->store, id, LOAD_SUMMARY, &match, err) &&
              copy_pairing(rematch, &match, pairing, err);
    match_destroy(&match);
    return ok;
}

static void rewind_pairings(void *context) {
    ((Rematch *)context)->position = 0;
}

Schedule rematch_schedule(Rematch *rematch) {
    return (Schedule){.context = rematch, .rewind = rewind_pairings, .next = next_pairing};
}

static void inherit_limit(const Rematch *rematch, const char *name, int *limit) {
    const char *text = tournament_config_find(&rematch->old_config, WHOLE_TOURNAMENT, name);
    char *end = NULL; /* words may follow the number */
    long value = text ? strtol(text, &end, 10) : -1;
    if (end != text && value >= 0 && value <= INT_MAX) {
        *limit = (int)value;
    }
}

void rematch_inherit_limits(const Rematch *rematch, TimeLimits *limits) {
    inherit_limit(rematch, CONFIG_MOVE_TIME, &limits->move_ms);
    inherit_limit(rematch, CONFIG_START_TIME, &limits->start_ms);
    inherit_limit(rematch, CONFIG_TIME_BANK, &limits->bank_ms);
}

static bool warn_if_changed(const Entrant *opponent, const ConfigEntry *old,
                            const Observer *observer, Error *err) {
    TournamentConfig now = {0};
    bool ok = entrant_list(opponent, &now, err);
    const char *value = tournament_config_find(&now, old->subject, old->name);
    if (value && strcmp(value, old->value) != 0) {
        observer_warn(observer,
                      "'%s' has changed too, which a comparison cannot tell apart: %s was %s and "
                      "is now %s",
                      old->subject, old->name, old->value, value);
    }
    tournament_config_destroy(&now);
    return ok;
}

/* One value of a sweep, played again, is no sweep. */
static bool is_inherited(const ConfigEntry *old) {
    return strcmp(old->subject, WHOLE_TOURNAMENT) == 0 && strcmp(old->name, CONFIG_VARY) != 0 &&
           strcmp(old->name, CONFIG_SWEPT_PLAYER) != 0;
}

bool rematch_define(const Rematch *rematch, Definition *definition, const Observer *observer,
                    Error *err) {
    const char *replaced = rematch->players->items[0].name;
    TournamentConfig *config = &definition->shared;
    bool ok =
        tournament_config_add(config, WHOLE_TOURNAMENT, CONFIG_LIKE, rematch->old_name, err) &&
        tournament_config_add(config, WHOLE_TOURNAMENT, CONFIG_REPLACE, replaced, err);
    for (size_t i = 0; ok && i < rematch->old_config.count; i++) {
        const ConfigEntry *old = &rematch->old_config.items[i];
        const Entrant *entrant = definition_find(definition, old->subject);
        if (is_inherited(old) && !tournament_config_find(config, old->subject, old->name)) {
            ok = tournament_config_add(config, old->subject, old->name, old->value, err);
        } else if (entrant && strcmp(old->subject, replaced) != 0) {
            ok = warn_if_changed(entrant, old, observer, err);
        }
    }
    return ok;
}
