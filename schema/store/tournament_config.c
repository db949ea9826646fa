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
    int number = 0;
    if (!(ARRAY_RESERVE(&config->latest, config->latest.count + 1) || FAIL_MEMORY(err)) ||
        !name_index_add(&config->subjects, subject, &number, err)) {
        return false;
    }
    if ((size_t)number == config->latest.count) {
        config->latest.items[config->latest.count++] = 0;
    }
    ConfigEntry entry = {strdup(subject), strdup(name), strdup(value),
                         config->latest.items[number]};
    if (entry.subject && entry.name && entry.value && ARRAY_PUSH(config, entry)) {
        config->latest.items[number] = config->count;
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
    int number = name_index_find(&config->subjects, subject);
    size_t link = number == NAME_NOT_FOUND ? 0 : config->latest.items[number];
    for (; link > 0; link = config->items[link - 1].previous) {
        if (strcmp(config->items[link - 1].name, name) == 0) {
            return config->items[link - 1].value;
        }
    }
    return NULL;
}

void tournament_config_destroy(TournamentConfig *config) {
    for (size_t i = 0; i < config->count; i++) {
        entry_destroy(&config->items[i]);
    }
    ARRAY_DESTROY(config);
    name_index_destroy(&config->subjects);
    ARRAY_DESTROY(&config->latest);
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

static bool load_players(Store *store, const char *tournament, NameIndex *players, Error *err) {
    Query query = query_start(store, "SELECT DISTINCT player"
                                     " FROM match_records CROSS JOIN seat_records USING (match_id)"
                                     " WHERE tournament_id = " TOURNAMENT_NAMED("?"));
    query_bind_text(&query, tournament);
    bool ok = true;
    while (ok && query_next(&query)) {
        const char *player = query_text(&query);
        int number = 0;
        ok = !player || name_index_add(players, player, &number, err);
    }
    return query_finish(&query, err) && ok;
}

typedef struct {
    Store *store;
    const char *tournament;
    NameIndex players; /* that have a match; loaded at the first change */
    bool has_players;
    const ConfigEntry *conflict;
} ConfigCheck;

static bool check_change(ConfigCheck *check, const ConfigEntry *entry, const char *stored,
                         Error *err) {
    if (strcmp(entry->subject, WHOLE_TOURNAMENT) == 0) {
        check->conflict = entry;
        return FAIL(err, "tournament '%s' has changed: %s was %s and is now %s", check->tournament,
                    entry->name, stored, entry->value);
    }
    if (!check->has_players &&
        !load_players(check->store, check->tournament, &check->players, err)) {
        return false;
    }
    check->has_players = true;
    if (name_index_find(&check->players, entry->subject) == NAME_NOT_FOUND) {
        return true;
    }
    check->conflict = entry;
    return FAIL(err, "'%s' has changed in tournament '%s': %s was %s and is now %s", entry->subject,
                check->tournament, entry->name, stored, entry->value);
}

static bool check_entry(ConfigCheck *check, const ConfigEntry *entry, Error *err) {
    Query query = query_start(check->store, "SELECT value FROM tournament_terms"
                                            " WHERE subject = ? AND term = ?"
                                            " AND tournament_id = " TOURNAMENT_NAMED("?"));
    query_bind_text(&query, entry->subject);
    query_bind_text(&query, entry->name);
    query_bind_text(&query, check->tournament);
    const char *stored = query_next(&query) ? query_text(&query) : NULL;
    bool ok =
        !stored || strcmp(stored, entry->value) == 0 || check_change(check, entry, stored, err);
    return query_finish(&query, err) && ok;
}

/* Adding the mark would hide a tournament's matches from every sum. */
static bool check_trials(Store *store, const char *tournament, bool is_for_trials, Error *err) {
    Query query = query_start(
        store,
        "SELECT " HOLDS_TRIALS("t.tournament_id") " FROM tournament_records t WHERE name = ?");
    query_bind_text(&query, tournament);
    bool ok = !query_next(&query) || query_int(&query) == is_for_trials ||
              FAIL(err, "tournament '%s' holds %s", tournament,
                   is_for_trials ? "ordinary matches, so it cannot take saved trials"
                                 : "saved trials, so it cannot take other matches");
    return query_finish(&query, err) && ok;
}

bool tournament_config_check(Store *store, const char *tournament, const TournamentConfig *config,
                             const ConfigEntry **conflict, Error *err) {
    *conflict = NULL;
    if (!store_begin_read(store, err)) {
        return false;
    }
    ConfigCheck check = {.store = store, .tournament = tournament};
    bool is_for_trials = tournament_config_find(config, WHOLE_TOURNAMENT, CONFIG_TRIALS) != NULL;
    bool ok = check_trials(store, tournament, is_for_trials, err);
    for (size_t i = 0; ok && i < config->count; i++) {
        ok = check_entry(&check, &config->items[i], err);
    }
    *conflict = check.conflict;
    name_index_destroy(&check.players);
    return store_end(store, ok, err);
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
