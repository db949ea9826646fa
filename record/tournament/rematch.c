#include "record/tournament/rematch.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "common/cli/common_options.h"
#include "common/cli/console.h"
#include "common/number.h"
#include "common/text.h"
#include "record/commands/player_arguments.h"
#include "replay/protocol/protocol.h"

static bool fail_unknown_entrant(const Rematch *rematch, const Args *args, const char *name,
                                 Error *err) {
    Suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < rematch->old_terms.count; i++) {
        if (strcmp(rematch->old_terms.items[i].name, CONFIG_PLAYER) == 0) {
            suggestion_offer(&suggestion, rematch->old_terms.items[i].subject);
        }
    }
    return FAIL(err, "tournament '%s' has no entrant '%s'%s", args_text(args, "like"), name,
                suggestion.hint);
}

/* Both sides of NAME=PLAYER may hold an '=', so NAME is the longest entrant that fits. */
static const char *find_replaced(const Rematch *rematch, const char *text) {
    const char *longest = NULL;
    for (size_t i = 0; i < rematch->old_terms.count; i++) {
        const char *name = rematch->old_terms.items[i].subject;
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

static bool add_new_player(const Rematch *rematch, const Args *args, const Players *given,
                           Players *players, Error *err) {
    const char *text = args_text(args, "replace");
    const char *name = find_replaced(rematch, text);
    if (!name) {
        char typed[MAX_NAME_BYTES + 1];
        snprintf(typed, sizeof typed, "%.*s", (int)strcspn(text, "="), text);
        return fail_unknown_entrant(rematch, args, typed, err);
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
static bool check_arguments(const Rematch *rematch, const Args *args, const Players *given,
                            Error *err) {
    for (int i = 0; i < args->word_count; i++) {
        if (!tournament_config_find(&rematch->old_terms, given->items[i].name, CONFIG_PLAYER)) {
            return fail_unknown_entrant(rematch, args, given->items[i].name, err);
        }
    }
    return true;
}

static bool read_old(Rematch *rematch, const Args *args, const Players *given, Players *players,
                     Error *err) {
    const char *old = args_text(args, "like");
    if (!store_check_tournament(rematch->store, old, err) ||
        !tournament_config_load(rematch->store, old, &rematch->old_terms, err) ||
        !add_new_player(rematch, args, given, players, err) ||
        !check_arguments(rematch, args, given, err)) {
        return false;
    }
    Filter filter = {.tournament = old, .player = players->items[0].name, .without_branches = true};
    return store_search(rematch->store, &filter, 0, INT64_MAX, &rematch->ids, err) &&
           (rematch->ids.count > 0 ||
            FAIL(err, "'%s' has played no match in tournament '%s'", filter.player, old)) &&
           add_opponents(rematch, given, players, err);
}

bool rematch_init(Rematch *rematch, const Args *args, Players *players, Error *err) {
    *rematch = (Rematch){.players = players};
    Players given = {0};
    bool ok = players_from_args(&given, args, err);
    if (ok) {
        rematch->store = store_open(database_path_from_args(args), STORE_READ, err);
        ok = rematch->store && read_old(rematch, args, &given, players, err);
    }
    players_destroy(&given);
    return ok;
}

void rematch_destroy(Rematch *rematch) {
    store_close(rematch->store);
    tournament_config_destroy(&rematch->old_terms);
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
    const char *text = tournament_config_find(&rematch->old_terms, WHOLE_TOURNAMENT, term);
    int64_t value = 0;
    if (text && number_parse_integer(text, &value) && value >= 0 && value <= INT_MAX) {
        *limit = (int)value;
    }
}

void rematch_inherit_limits(const Rematch *rematch, const Args *args, TimeLimits *limits) {
    if (!args_has(args, "move-time")) {
        inherit_limit(rematch, CONFIG_MOVE_TIME, &limits->move_ms);
    }
    if (!args_has(args, "start-time")) {
        inherit_limit(rematch, CONFIG_START_TIME, &limits->start_ms);
    }
}

bool rematch_define(const Rematch *rematch, const Args *args, Definition *definition, Error *err) {
    const char *replaced = rematch->players->items[0].name;
    TournamentConfig *terms = &definition->terms;
    bool ok =
        tournament_config_add(terms, WHOLE_TOURNAMENT, CONFIG_LIKE, args_text(args, "like"), err) &&
        tournament_config_add(terms, WHOLE_TOURNAMENT, CONFIG_REPLACE, replaced, err);
    for (size_t i = 0; ok && i < rematch->old_terms.count; i++) {
        const ConfigEntry *old = &rematch->old_terms.items[i];
        const char *value = tournament_config_find(terms, old->subject, old->name);
        if (strcmp(old->subject, WHOLE_TOURNAMENT) == 0) {
            ok = value || tournament_config_add(terms, old->subject, old->name, old->value, err);
        } else if (value && strcmp(value, old->value) != 0 && strcmp(old->subject, replaced) != 0) {
            console_warn("'%s' has changed too, which a comparison cannot tell apart: %s was %s "
                         "and is now %s",
                         old->subject, old->name, old->value, value);
        }
    }
    return ok;
}
