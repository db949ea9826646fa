#include "analyze/versions.h"

#include <search.h>
#include <stdio.h>
#include <string.h>

#include "common/console.h"
#include "common/text.h"
#include "schema/terms.h"

/* Whoever played under one name. */
struct Bearer {
    char *name;
    char *definition; /* the first known, or NULL */
    bool has_other_definition;
    ARRAY(char *) tournaments;
    const Bearer *earlier; /* the one met before it */
};

static int compare_bearers(const void *left, const void *right) {
    return strcmp(((const Bearer *)left)->name, ((const Bearer *)right)->name);
}

static void free_bearer(void *opaque) {
    Bearer *bearer = opaque;
    if (bearer) {
        for (size_t i = 0; i < bearer->tournaments.count; i++) {
            free(bearer->tournaments.items[i]);
        }
        ARRAY_DESTROY(&bearer->tournaments);
        free(bearer->name);
        free(bearer->definition);
        free(bearer);
    }
}

/* NULL if memory runs out. */
static Bearer *find_or_add(Versions *versions, const Seat *seat) {
    Bearer **found = tfind(&(Bearer){.name = seat->player}, &versions->tree, compare_bearers);
    if (found) {
        return *found;
    }
    Bearer *bearer = calloc(1, sizeof *bearer);
    if (bearer && (bearer->name = strdup(seat->player)) &&
        tsearch(bearer, &versions->tree, compare_bearers)) {
        bearer->earlier = versions->latest;
        versions->latest = bearer;
        return bearer;
    }
    free_bearer(bearer);
    return NULL;
}

/* The latest is the likeliest. */
static bool has_played_in(const Bearer *bearer, const char *tournament) {
    for (size_t i = bearer->tournaments.count; i > 0; i--) {
        if (strcmp(bearer->tournaments.items[i - 1], tournament) == 0) {
            return true;
        }
    }
    return false;
}

static bool note_tournament(Bearer *bearer, const char *tournament) {
    if (!tournament || has_played_in(bearer, tournament)) {
        return true;
    }
    char *copy = strdup(tournament);
    if (!copy || !ARRAY_PUSH(&bearer->tournaments, copy)) {
        free(copy);
        return false;
    }
    return true;
}

static bool note_definition(Bearer *bearer, const char *definition) {
    if (definition && !bearer->definition) {
        bearer->definition = strdup(definition);
        return bearer->definition != NULL;
    }
    bearer->has_other_definition |= definition && strcmp(definition, bearer->definition) != 0;
    return true;
}

bool versions_add(Versions *versions, const Match *match, Error *err) {
    for (int seat = 0; seat < match->settings.seats; seat++) {
        Bearer *bearer = find_or_add(versions, &match->seats[seat]);
        if (!bearer || !note_definition(bearer, match->seats[seat].definition) ||
            !note_tournament(bearer, match->fixture.tournament)) {
            return FAIL_MEMORY(err);
        }
    }
    return true;
}

/* A rematch tells of a change that the terms cannot see, such as in a module that a bot imports. */
static bool is_replaced_in(const Terms *terms, const Bearer *bearer) {
    const char *replaced = terms_find(terms, WHOLE_TOURNAMENT, TERM_REPLACE);
    const char *old = terms_find(terms, WHOLE_TOURNAMENT, TERM_LIKE);
    return replaced && old && strcmp(replaced, bearer->name) == 0 && has_played_in(bearer, old);
}

static bool differ_on(const Terms *terms, const Terms *others, const char *name) {
    for (size_t i = 0; i < terms->count; i++) {
        const Term *term = &terms->items[i];
        const char *other =
            strcmp(term->subject, name) == 0 ? terms_find(others, name, term->name) : NULL;
        if (other && strcmp(other, term->value) != 0) {
            return true;
        }
    }
    return false;
}

static bool check_bearer(const Bearer *bearer, Store *store, bool *is_mixed, Error *err) {
    *is_mixed = bearer->has_other_definition;
    size_t count = bearer->tournaments.count;
    Terms previous = {0};
    bool ok = true;
    for (size_t i = 0; ok && !*is_mixed && count > 1 && i < count; i++) {
        Terms terms = {0};
        ok = terms_load(store, bearer->tournaments.items[i], &terms, err);
        *is_mixed = is_replaced_in(&terms, bearer) || differ_on(&terms, &previous, bearer->name);
        terms_destroy(&previous);
        previous = terms;
    }
    terms_destroy(&previous);
    return ok;
}

bool versions_find_mixed(const Versions *versions, Store *store, MixedNames *mixed, Error *err) {
    *mixed = (MixedNames){0};
    bool ok = true;
    for (const Bearer *bearer = versions->latest; ok && bearer; bearer = bearer->earlier) {
        bool is_mixed = false;
        ok = check_bearer(bearer, store, &is_mixed, err);
        if (is_mixed) {
            mixed->count++;
            snprintf(mixed->first, sizeof mixed->first, "%s", bearer->name);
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
