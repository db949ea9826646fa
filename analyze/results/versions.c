#include "analyze/results/versions.h"

#include <stdio.h>
#include <string.h>

#include "common/text.h"
#include "schema/store/tournament_config.h"

/* The latest is the likeliest. */
static bool has_played_in(const PlayerVersions *player, int tournament) {
    for (size_t i = player->tournaments.count; i > 0; i--) {
        if (player->tournaments.items[i - 1] == tournament) {
            return true;
        }
    }
    return false;
}

static bool note_definition(PlayerVersions *player, const char *definition) {
    if (definition && !player->definition) {
        player->definition = strdup(definition);
        return player->definition != NULL;
    }
    player->has_other_definition |= definition && strcmp(definition, player->definition) != 0;
    return true;
}

static bool add_seat(Versions *versions, const Seat *seat, int tournament, Error *err) {
    int number = 0;
    if (!name_index_add(&versions->players, seat->player, &number, err)) {
        return false;
    }
    if ((size_t)number == versions->by_player.count &&
        !ARRAY_PUSH(&versions->by_player, (PlayerVersions){0})) {
        return FAIL_MEMORY(err);
    }
    PlayerVersions *player = &versions->by_player.items[number];
    bool is_known = tournament == NAME_NOT_FOUND || has_played_in(player, tournament);
    return (note_definition(player, seat->definition) &&
            (is_known || ARRAY_PUSH(&player->tournaments, tournament))) ||
           FAIL_MEMORY(err);
}

bool versions_add(Versions *versions, const Match *match, Error *err) {
    int tournament = NAME_NOT_FOUND;
    bool ok = !match->scheduled.tournament ||
              name_index_add(&versions->tournaments, match->scheduled.tournament, &tournament, err);
    for (int seat = 0; ok && seat < match->settings.seats; seat++) {
        ok = add_seat(versions, &match->seats[seat], tournament, err);
    }
    return ok;
}

/* Holds the tournaments' configs against each other, reading each once. */
typedef struct {
    const Versions *versions;
    bool *is_mixed;       /* by player */
    NameIndex entries;    /* a player's name and the name of an entry about it, on two lines */
    ARRAY(char *) values; /* the first that each entry was seen to have */
} ConfigCheck;

/* The player's number, or NAME_NOT_FOUND unless it has a counted match in the tournament. */
static int find_entrant(const Versions *versions, const char *name, int tournament) {
    int player = name_index_find(&versions->players, name);
    return player != NAME_NOT_FOUND && has_played_in(&versions->by_player.items[player], tournament)
               ? player
               : NAME_NOT_FOUND;
}

/* A rematch tells of a change that no config can see, such as in a module that a bot imports. */
static void check_rematch(ConfigCheck *check, const TournamentConfig *config, int tournament) {
    const Versions *versions = check->versions;
    const char *replaced = tournament_config_find(config, WHOLE_TOURNAMENT, CONFIG_REPLACE);
    const char *old = tournament_config_find(config, WHOLE_TOURNAMENT, CONFIG_LIKE);
    int player = replaced && old ? find_entrant(versions, replaced, tournament) : NAME_NOT_FOUND;
    if (player != NAME_NOT_FOUND) {
        check->is_mixed[player] |= has_played_in(&versions->by_player.items[player],
                                                 name_index_find(&versions->tournaments, old));
    }
}

static bool check_entry(ConfigCheck *check, const ConfigEntry *entry, int player, Error *err) {
    Buffer key = {0};
    buffer_printf(&key, "%s\n%s", entry->subject, entry->name);
    int number = 0;
    bool ok = (!key.failed || FAIL_MEMORY(err)) &&
              name_index_add(&check->entries, buffer_text(&key), &number, err);
    buffer_destroy(&key);
    if (!ok) {
        return false;
    }
    if ((size_t)number < check->values.count) {
        check->is_mixed[player] |= strcmp(check->values.items[number], entry->value) != 0;
        return true;
    }
    char *value = strdup(entry->value);
    if (!value || !ARRAY_PUSH(&check->values, value)) {
        free(value);
        return FAIL_MEMORY(err);
    }
    return true;
}

static bool check_tournament(ConfigCheck *check, Store *store, int tournament, Error *err) {
    const Versions *versions = check->versions;
    TournamentConfig config = {0};
    bool ok =
        tournament_config_load(store, versions->tournaments.names.items[tournament], &config, err);
    check_rematch(check, &config, tournament);
    for (size_t i = 0; ok && i < config.count; i++) {
        int player = find_entrant(versions, config.items[i].subject, tournament);
        ok = player == NAME_NOT_FOUND || check_entry(check, &config.items[i], player, err);
    }
    tournament_config_destroy(&config);
    return ok;
}

bool versions_find_mixed(const Versions *versions, Store *store, MixedNames *mixed, Error *err) {
    *mixed = (MixedNames){0};
    size_t players = versions->by_player.count;
    int tournaments = (int)versions->tournaments.names.count;
    ConfigCheck check = {.versions = versions, .is_mixed = calloc(players + 1, sizeof(bool))};
    bool ok = check.is_mixed || FAIL_MEMORY(err);
    for (int tournament = 0; ok && tournaments > 1 && tournament < tournaments; tournament++) {
        ok = check_tournament(&check, store, tournament, err);
    }
    for (size_t player = 0; ok && player < players; player++) {
        bool is_mixed =
            check.is_mixed[player] || versions->by_player.items[player].has_other_definition;
        if (is_mixed && mixed->count++ == 0) {
            snprintf(mixed->first, sizeof mixed->first, "%s",
                     versions->players.names.items[player]);
        }
    }
    for (size_t i = 0; i < check.values.count; i++) {
        free(check.values.items[i]);
    }
    ARRAY_DESTROY(&check.values);
    name_index_destroy(&check.entries);
    free(check.is_mixed);
    return ok;
}

void versions_destroy(Versions *versions) {
    for (size_t i = 0; i < versions->by_player.count; i++) {
        free(versions->by_player.items[i].definition);
        ARRAY_DESTROY(&versions->by_player.items[i].tournaments);
    }
    ARRAY_DESTROY(&versions->by_player);
    name_index_destroy(&versions->players);
    name_index_destroy(&versions->tournaments);
}

void mixed_names_add_caveat(const MixedNames *mixed, Caveats *caveats) {
    char others[48] = "";
    if (mixed->count > 1) {
        snprintf(others, sizeof others, " and of %d other player%s", mixed->count - 1,
                 plural(mixed->count - 1));
    }
    if (mixed->count > 0) {
        caveats_add(caveats, "--tournament NAME picks one",
                    "this pools different versions of '%s'%s", mixed->first, others);
    }
}
