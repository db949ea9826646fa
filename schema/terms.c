#include "schema/terms.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "schema/sql.h"
#include "schema/tournaments.h"

static void term_destroy(Term *term) {
    free(term->subject);
    free(term->name);
    free(term->value);
}

bool terms_add(Terms *terms, const char *subject, const char *name, const char *value, Error *err) {
    Term term = {strdup(subject), strdup(name), strdup(value)};
    if (term.subject && term.name && term.value && ARRAY_PUSH(terms, term)) {
        return true;
    }
    term_destroy(&term);
    return FAIL_MEMORY(err);
}

bool terms_add_integer(Terms *terms, const char *subject, const char *name, int64_t value,
                       Error *err) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, value);
    return terms_add(terms, subject, name, digits, err);
}

const char *terms_find(const Terms *terms, const char *subject, const char *name) {
    for (size_t i = 0; i < terms->count; i++) {
        const Term *term = &terms->items[i];
        if (strcmp(term->subject, subject) == 0 && strcmp(term->name, name) == 0) {
            return term->value;
        }
    }
    return NULL;
}

void terms_destroy(Terms *terms) {
    for (size_t i = 0; i < terms->count; i++) {
        term_destroy(&terms->items[i]);
    }
    ARRAY_DESTROY(terms);
}

bool terms_load(Store *store, const char *tournament, Terms *terms, Error *err) {
    Query query = query_start(store, "SELECT subject, term, value FROM tournament_terms"
                                     " WHERE tournament_id = " TOURNAMENT_NAMED("?"));
    query_bind_text(&query, tournament);
    bool ok = true;
    while (ok && query_next(&query)) {
        const char *subject = query_text(&query);
        const char *name = query_text(&query);
        const char *value = query_text(&query);
        ok = subject && name && value
                 ? terms_add(terms, subject, name, value, err)
                 : FAIL(err, "the definition of tournament '%s' is damaged", tournament);
    }
    return query_finish(&query, err) && ok;
}

static bool check_change(Store *store, const char *tournament, const Term *term, const char *stored,
                         const Term **conflict, Error *err) {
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

bool terms_check(Store *store, const char *tournament, const Terms *terms, const Term **conflict,
                 Error *err) {
    *conflict = NULL;
    Terms stored = {0};
    bool ok = terms_load(store, tournament, &stored, err);
    for (size_t i = 0; ok && i < terms->count; i++) {
        const Term *term = &terms->items[i];
        const char *value = terms_find(&stored, term->subject, term->name);
        if (value && strcmp(value, term->value) != 0) {
            ok = check_change(store, tournament, term, value, conflict, err);
        }
    }
    terms_destroy(&stored);
    return ok;
}

static bool write_terms(Store *store, const char *tournament, const Terms *terms, Error *err) {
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

bool terms_save(Store *store, const char *tournament, const Terms *terms, Error *err) {
    if (!store_begin_write(store, err)) {
        return false;
    }
    const Term *conflict = NULL;
    bool ok = terms_check(store, tournament, terms, &conflict, err) &&
              tournament_register(store, tournament, err) &&
              write_terms(store, tournament, terms, err);
    return store_end(store, ok, err);
}
