#include "record/tournament/rematch.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "common/number.h"
#include "common/text.h"
#include "replay/protocol/protocol.h"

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

/* `namesake`, if any, was given on the command line and knows where the player runs. */
static bool add_player(Players *players, const char *name, const char *definition,
                       const Player *namesake, Error *err) {
    if (!ARRAY_PUSH(players, (Player){0})) {
        return FAIL_MEMORY(err);
    }
    Player *player = &players->items[players->count - 1];
    if (!player_init(player, name, definition, err)) {
        return false;
    }
    if (namesake && namesake->directory && strcmp(namesake->definition, player->definition) == 0) {
        player->directory = strdup(namesake->directory);
        return player->directory || FAIL_MEMORY(err);
    }
    return true;
}

static bool add_new_player(const Rematch *rematch, const char *text, const Players *given,
                           Players *players, Error *err) {
    const char *name = find_replaced(rematch, text);
    if (!name) {
        char typed[MAX_NAME_BYTES + 1];
        snprintf(typed, sizeof typed, "%.*s", (int)strcspn(text, "="), text);
        return fail_unknown_entrant(rematch, typed, err);
    }
    return add_player(players, name, text + strlen(name) + 1, players_find(given, name), err);
}

static bool add_opponent(const Seat *seat, const Players *given, Players *players, Error *err) {
    const Player *namesake = players_find(given, seat->player);
    if (!namesake && (!seat->definition || definition_is_bot(seat->definition))) {
        return FAIL_USAGE(err,
                          "give the bot '%s' again, as NAME=cmd:COMMAND or in a --roster; a "
                          "command stored in a database is never run",
                          seat->player);
    }
    const char *definition = namesake ? namesake->definition : seat->definition;
    return add_player(players, seat->player, definition, namesake, err);
}

static bool add_opponents(const Rematch *rematch, const Players *given, Players *players,
                          Error *err) {
    bool ok = true;
    for (size_t i = 0; ok && i < rematch->ids.count; i++) {
        Match match;
        ok = store_load(rematch->store, rematch->ids.items[i], LOAD_SUMMARY, &match, err);
        for (int seat = 0; ok && seat < match.settings.seats; seat++) {
            ok = players_find(players, match.seats[seat].player) ||
                 add_opponent(&match.seats[seat], given, players, err);
        }
        match_destroy(&match);
    }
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

bool rematch_init(Rematch *rematch, const RematchPlan *plan, Players *players, Error *err) {
    *rematch = (Rematch){.old_name = plan->old_name, .players = players};
    rematch->store = store_open(plan->database_path, STORE_READ, err);
    return rematch->store && read_old(rematch, plan, players, err);
}

void rematch_destroy(Rematch *rematch) {
    store_close(rematch->store);
    tournament_config_destroy(&rematch->old_config);
    ARRAY_DESTROY(&rematch->ids);
    rematch->store = NULL;
}

static bool copy_pairing(const Rematch *rematch, const Match *match, Pairing *pairing, Error *err) {
    *pairing = (Pairing){.settings = match->settings,
                         .slot = match->scheduled.slot,
                         .game = match->scheduled.game,
                         .shard_key = (uint64_t)match->scheduled.slot};
    for (int seat = 0; seat < match->settings.seats; seat++) {
        const Player *player = players_find(rematch->players, match->seats[seat].player);
        if (!player) {
            return FAIL(err, "match %" PRId64 " changed while it was being read", match->id);
        }
        pairing->entrants[seat] = (int)(player - rematch->players->items);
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
    return (Schedule){rematch, rewind_pairings, next_pairing};
}

static void inherit_limit(const Rematch *rematch, const char *term, int *limit) {
    const char *text = tournament_config_find(&rematch->old_config, WHOLE_TOURNAMENT, term);
    int64_t value = 0;
    if (text && number_parse_integer(text, &value) && value >= 0 && value <= INT_MAX) {
        *limit = (int)value;
    }
}

void rematch_inherit_limits(const Rematch *rematch, TimeLimits *limits) {
    inherit_limit(rematch, CONFIG_MOVE_TIME, &limits->move_ms);
    inherit_limit(rematch, CONFIG_START_TIME, &limits->start_ms);
}

bool rematch_define(const Rematch *rematch, Definition *definition, Error *err) {
    const char *replaced = rematch->players->items[0].name;
    TournamentConfig *config = &definition->terms;
    bool ok =
        tournament_config_add(config, WHOLE_TOURNAMENT, CONFIG_LIKE, rematch->old_name, err) &&
        tournament_config_add(config, WHOLE_TOURNAMENT, CONFIG_REPLACE, replaced, err);
    for (size_t i = 0; ok && i < rematch->old_config.count; i++) {
        const ConfigEntry *old = &rematch->old_config.items[i];
        if (strcmp(old->subject, WHOLE_TOURNAMENT) == 0 &&
            !tournament_config_find(config, old->subject, old->name)) {
            ok = tournament_config_add(config, old->subject, old->name, old->value, err);
        }
    }
    return ok;
}

const char *rematch_changed_value(const Rematch *rematch, const Definition *definition,
                                  const ConfigEntry *old) {
    bool is_opponents = strcmp(old->subject, WHOLE_TOURNAMENT) != 0 &&
                        strcmp(old->subject, rematch->players->items[0].name) != 0;
    const char *value = tournament_config_find(&definition->terms, old->subject, old->name);
    return is_opponents && value && strcmp(value, old->value) != 0 ? value : NULL;
}
