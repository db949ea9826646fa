#include "schema/store/tournament_config.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "schema/store/sql.h"
#include "schema/store/tournaments.h"

static void term_destroy(ConfigEntry *term) {
    free(term->subject);
    free(term->name);
    free(term->value);
}

bool tournament_config_add(TournamentConfig *terms, const char *subject, const char *name,
                           const char *value, Error *err) {
    ConfigEntry term = {strdup(subject), strdup(name), strdup(value)};
    if (term.subject && term.name && term.value && ARRAY_PUSH(terms, term)) {
        return true;
    }
    term_destroy(&term);
    return FAIL_MEMORY(err);
}

bool tournament_config_add_integer(TournamentConfig *terms, const char *subject, const char *name,
                                   int64_t value, Error *err) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, value);
    return tournament_config_add(terms, subject, name, digits, err);
}

const char *tournament_config_find(const TournamentConfig *terms, const char *subject,
                                   const char *name) {
    for (size_t i = 0; i < terms->count; i++) {
        const ConfigEntry *term = &terms->items[i];
        if (strcmp(term->subject, subject) == 0 && strcmp(term->name, name) == 0) {
            return term->value;
        }
    }
    return NULL;
}

void tournament_config_destroy(TournamentConfig *terms) {
    for (size_t i = 0; i < terms->count; i++) {
        term_destroy(&terms->items[i]);
    }
    ARRAY_DESTROY(terms);
}

bool tournament_config_load(Store *store, const char *tournament, TournamentConfig *terms,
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
                 ? tournament_config_add(terms, subject, name, value, err)
                 : FAIL(err, "the definition of tournament '%s' is damaged", tournament);
    }
    return query_finish(&query, err) && ok;
}

static bool check_change(Store *store, const char *tournament, const ConfigEntry *term,
                         const char *stored, const ConfigEntry **conflict, Error *err) {
    if (strcmp(term->subject, WHOLE_TOURNAMENT) == 0) {
        *conflict = term;
        return FAIL(err, "tournament '%s' has changed: %s was %s and is now %s", tournament,
                    term->name, stored, term->value);
    }
    bool has_played = false;
    if (!tournament_has_player(store, tournament, term->subject, &has_played, err)) {
        return false;
    }
    *conflict = has_played ? term : NULL;
    return !has_played || FAIL(err, "'%s' has changed in tournament '%s': %s was %s and is now %s",
                               term->subject, tournament, term->name, stored, term->value);
}

bool tournament_config_check(Store *store, const char *tournament, const TournamentConfig *terms,
                             const ConfigEntry **conflict, Error *err) {
    *conflict = NULL;
    TournamentConfig stored = {0};
    bool ok = tournament_config_load(store, tournament, &stored, err);
    for (size_t i = 0; ok && i < terms->count; i++) {
        const ConfigEntry *term = &terms->items[i];
        const char *value = tournament_config_find(&stored, term->subject, term->name);
        if (value && strcmp(value, term->value) != 0) {
            ok = check_change(store, tournament, term, value, conflict, err);
        }
    }
    tournament_config_destroy(&stored);
    return ok;
}

static bool write_terms(Store *store, const char *tournament, const TournamentConfig *terms,
                        Error *err) {
    Query query =
        query_start(store, "INSERT INTO tournament_terms VALUES (" TOURNAMENT_NAMED(
                               "?") ", ?, ?, ?)"
                                    " ON CONFLICT (tournament_id, subject, term) DO UPDATE"
                                    " SET value = excluded.value WHERE value != excluded.value");
    for (size_t i = 0; i < terms->count; i++) {
        query_bind_text(&query, tournament);
        query_bind_text(&query, terms->items[i].subject);
        query_bind_text(&query, terms->items[i].name);
        query_bind_text(&query, terms->items[i].value);
        query_run(&query);
    }
    return query_finish(&query, err);
}

bool tournament_config_save(Store *store, const char *tournament, const TournamentConfig *terms,
                            Error *err) {
    if (!store_begin_write(store, err)) {
        return false;
    }
    const ConfigEntry *conflict = NULL;
    bool ok = tournament_config_check(store, tournament, terms, &conflict, err) &&
              tournament_register(store, tournament, err) &&
              write_terms(store, tournament, terms, err);
    return store_end(store, ok, err);
}
