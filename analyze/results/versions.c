#include "analyze/results/versions.h"

#include <search.h>
#include <stdio.h>
#include <string.h>

#include "common/cli/console.h"
#include "common/text.h"
#include "schema/store/tournament_config.h"

/* Whoever played under one name. */
struct PlayerVersions {
    char *name;
    char *definition; /* the first known, or NULL */
    bool has_other_definition;
    ARRAY(char *) tournaments;
    const PlayerVersions *earlier; /* the one met before it */
};

static int compare_bearers(const void *left, const void *right) {
    return strcmp(((const PlayerVersions *)left)->name, ((const PlayerVersions *)right)->name);
}

static void free_bearer(void *opaque) {
    PlayerVersions *player_versions = opaque;
    if (player_versions) {
        for (size_t i = 0; i < player_versions->tournaments.count; i++) {
            free(player_versions->tournaments.items[i]);
        }
        ARRAY_DESTROY(&player_versions->tournaments);
        free(player_versions->name);
        free(player_versions->definition);
        free(player_versions);
    }
}

/* NULL if memory runs out. */
static PlayerVersions *find_or_add(Versions *versions, const Seat *seat) {
    PlayerVersions **found =
        tfind(&(PlayerVersions){.name = seat->player}, &versions->tree, compare_bearers);
    if (found) {
        return *found;
    }
    PlayerVersions *player_versions = calloc(1, sizeof *player_versions);
    if (player_versions && (player_versions->name = strdup(seat->player)) &&
        tsearch(player_versions, &versions->tree, compare_bearers)) {
        player_versions->earlier = versions->latest;
        versions->latest = player_versions;
        return player_versions;
    }
    free_bearer(player_versions);
    return NULL;
}

/* The latest is the likeliest. */
static bool has_played_in(const PlayerVersions *player_versions, const char *tournament) {
    for (size_t i = player_versions->tournaments.count; i > 0; i--) {
        if (strcmp(player_versions->tournaments.items[i - 1], tournament) == 0) {
            return true;
        }
    }
    return false;
}

static bool note_tournament(PlayerVersions *player_versions, const char *tournament) {
    if (!tournament || has_played_in(player_versions, tournament)) {
        return true;
    }
    char *copy = strdup(tournament);
    if (!copy || !ARRAY_PUSH(&player_versions->tournaments, copy)) {
        free(copy);
        return false;
    }
    return true;
}

static bool note_definition(PlayerVersions *player_versions, const char *definition) {
    if (definition && !player_versions->definition) {
        player_versions->definition = strdup(definition);
        return player_versions->definition != NULL;
    }
    player_versions->has_other_definition |=
        definition && strcmp(definition, player_versions->definition) != 0;
    return true;
}

bool versions_add(Versions *versions, const Match *match, Error *err) {
    for (int seat = 0; seat < match->settings.seats; seat++) {
        PlayerVersions *player_versions = find_or_add(versions, &match->seats[seat]);
        if (!player_versions || !note_definition(player_versions, match->seats[seat].definition) ||
            !note_tournament(player_versions, match->scheduled.tournament)) {
            return FAIL_MEMORY(err);
        }
    }
    return true;
}

/* A rematch tells of a change that the terms cannot see, such as in a module that a bot imports. */
static bool is_replaced_in(const TournamentConfig *terms, const PlayerVersions *player_versions) {
    const char *replaced = tournament_config_find(terms, WHOLE_TOURNAMENT, CONFIG_REPLACE);
    const char *old = tournament_config_find(terms, WHOLE_TOURNAMENT, CONFIG_LIKE);
    return replaced && old && strcmp(replaced, player_versions->name) == 0 &&
           has_played_in(player_versions, old);
}

static bool differ_on(const TournamentConfig *terms, const TournamentConfig *others,
                      const char *name) {
    for (size_t i = 0; i < terms->count; i++) {
        const ConfigEntry *term = &terms->items[i];
        const char *other = strcmp(term->subject, name) == 0
                                ? tournament_config_find(others, name, term->name)
                                : NULL;
        if (other && strcmp(other, term->value) != 0) {
            return true;
        }
    }
    return false;
}

static bool check_bearer(const PlayerVersions *player_versions, Store *store, bool *is_mixed,
                         Error *err) {
    *is_mixed = player_versions->has_other_definition;
    size_t count = player_versions->tournaments.count;
    TournamentConfig previous = {0};
    bool ok = true;
    for (size_t i = 0; ok && !*is_mixed && count > 1 && i < count; i++) {
        TournamentConfig terms = {0};
        ok = tournament_config_load(store, player_versions->tournaments.items[i], &terms, err);
        *is_mixed = is_replaced_in(&terms, player_versions) ||
                    differ_on(&terms, &previous, player_versions->name);
        tournament_config_destroy(&previous);
        previous = terms;
    }
    tournament_config_destroy(&previous);
    return ok;
}

bool versions_find_mixed(const Versions *versions, Store *store, MixedNames *mixed, Error *err) {
    *mixed = (MixedNames){0};
    bool ok = true;
    for (const PlayerVersions *player_versions = versions->latest; ok && player_versions;
         player_versions = player_versions->earlier) {
        bool is_mixed = false;
        ok = check_bearer(player_versions, store, &is_mixed, err);
        if (is_mixed) {
            mixed->count++;
            snprintf(mixed->first, sizeof mixed->first, "%s", player_versions->name);
        }
    }
    return ok;
}

void versions_destroy(Versions *versions) {
    tdestroy(versions->tree, free_bearer);
    *versions = (Versions){0};
}

void mixed_names_warn(const char *where, const MixedNames *mixed) {
    char others[48] = "";
    if (mixed->count > 1) {
        snprintf(others, sizeof others, " and of %d other player%s", mixed->count - 1,
                 plural(mixed->count - 1));
    }
    if (mixed->count > 0) {
        console_warn("%sthis pools different versions of '%s'%s; --tournament NAME picks one",
                     where, mixed->first, others);
    }
}
