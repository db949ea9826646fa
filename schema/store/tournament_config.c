#include "schema/store/tournament_config.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "schema/store/sql.h"
#include "schema/store/tournaments.h"

static void entry_destroy(ConfigEntry *entry) {
    free(entry->subject);
    free(entry->name);
    free(entry->value);
}

bool tournament_config_add(TournamentConfig *config, const char *subject, const char *name,
                           const char *value, Error *err) {
    ConfigEntry entry = {strdup(subject), strdup(name), strdup(value)};
    if (entry.subject && entry.name && entry.value && ARRAY_PUSH(config, entry)) {
        return true;
    }
    entry_destroy(&entry);
    return FAIL_MEMORY(err);
}

bool tournament_config_add_integer(TournamentConfig *config, const char *subject, const char *name,
                                   int64_t value, Error *err) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, value);
    return tournament_config_add(config, subject, name, digits, err);
}

const char *tournament_config_find(const TournamentConfig *config, const char *subject,
                                   const char *name) {
    for (size_t i = 0; i < config->count; i++) {
        const ConfigEntry *entry = &config->items[i];
        if (strcmp(entry->subject, subject) == 0 && strcmp(entry->name, name) == 0) {
            return entry->value;
        }
    }
    return NULL;
}

void tournament_config_destroy(TournamentConfig *config) {
    for (size_t i = 0; i < config->count; i++) {
        entry_destroy(&config->items[i]);
    }
    ARRAY_DESTROY(config);
}

bool tournament_config_load(Store *store, const char *tournament, TournamentConfig *config,
                            Error *err) {
    Query query = query_start(store, "SELECT subject, term, value FROM tournament_terms"
                                     " WHERE tournament_id = " TOURNAMENT_NAMED("?"));
    query_bind_text(&query, tournament);
    bool ok = true;
    while (ok && query_next(&query)) {
        const char *subject = query_text(&query);
        const char *name = query_text(&query);
        const char *value = query_text(&query);
        ok = subject && name && value
                 ? tournament_config_add(config, subject, name, value, err)
                 : FAIL(err, "the definition of tournament '%s' is damaged", tournament);
    }
    return query_finish(&query, err) && ok;
}

static bool check_change(Store *store, const char *tournament, const ConfigEntry *entry,
                         const char *stored, const ConfigEntry **conflict, Error *err) {
    if (strcmp(entry->subject, WHOLE_TOURNAMENT) == 0) {
        *conflict = entry;
        return FAIL(err, "tournament '%s' has changed: %s was %s and is now %s", tournament,
                    entry->name, stored, entry->value);
    }
    bool has_played = false;
    if (!tournament_has_player(store, tournament, entry->subject, &has_played, err)) {
        return false;
    }
    *conflict = has_played ? entry : NULL;
    return !has_played || FAIL(err, "'%s' has changed in tournament '%s': %s was %s and is now %s",
                               entry->subject, tournament, entry->name, stored, entry->value);
}

bool tournament_config_check(Store *store, const char *tournament, const TournamentConfig *config,
                             const ConfigEntry **conflict, Error *err) {
    *conflict = NULL;
    TournamentConfig stored = {0};
    bool ok = tournament_config_load(store, tournament, &stored, err);
    for (size_t i = 0; ok && i < config->count; i++) {
        const ConfigEntry *entry = &config->items[i];
        const char *value = tournament_config_find(&stored, entry->subject, entry->name);
        if (value && strcmp(value, entry->value) != 0) {
            ok = check_change(store, tournament, entry, value, conflict, err);
        }
    }
    tournament_config_destroy(&stored);
    return ok;
}

static bool write_entries(Store *store, const char *tournament, const TournamentConfig *config,
                          Error *err) {
    Query query =
        query_start(store, "INSERT INTO tournament_terms VALUES (" TOURNAMENT_NAMED(
                               "?") ", ?, ?, ?)"
                                    " ON CONFLICT (tournament_id, subject, term) DO UPDATE"
                                    " SET value = excluded.value WHERE value != excluded.value");
    for (size_t i = 0; i < config->count; i++) {
        query_bind_text(&query, tournament);
        query_bind_text(&query, config->items[i].subject);
        query_bind_text(&query, config->items[i].name);
        query_bind_text(&query, config->items[i].value);
        query_run(&query);
    }
    return query_finish(&query, err);
}

bool tournament_config_save(Store *store, const char *tournament, const TournamentConfig *config,
                            Error *err) {
    if (!store_begin_write(store, err)) {
        return false;
    }
    const ConfigEntry *conflict = NULL;
    bool ok = tournament_config_check(store, tournament, config, &conflict, err) &&
              tournament_register(store, tournament, err) &&
              write_entries(store, tournament, config, err);
    return store_end(store, ok, err);
}
