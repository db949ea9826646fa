/* A tournament's definition: whatever must stay the same for its results to belong together.
 * A rerun or a merge may add terms, but not change one. */
#pragma once

#include "schema/store.h"

/* The subject of a term that is about no one entrant. */
#define WHOLE_TOURNAMENT ""

/* In a rematch: the tournament that it plays again, and the entrant that it replaces. */
#define TERM_LIKE "--like"
#define TERM_REPLACE "--replace"

typedef struct {
    char *subject; /* an entrant's name, or WHOLE_TOURNAMENT */
    char *name;    /* as messages show it, such as "--seed" */
    char *value;
} Term;

typedef ARRAY(Term) Terms;

/* Copies its strings. */
bool terms_add(Terms *terms, const char *subject, const char *name, const char *value, Error *err);
bool terms_add_integer(Terms *terms, const char *subject, const char *name, int64_t value,
                       Error *err);
/* The value, or NULL. */
const char *terms_find(const Terms *terms, const char *subject, const char *name);
void terms_destroy(Terms *terms);

/* Appends the stored terms; an unknown tournament has none. */
bool terms_load(Store *store, const char *tournament, Terms *terms, Error *err);

/* Fails, naming the difference, if a term contradicts a stored one, and then points *conflict at
 * it; otherwise *conflict is NULL. An entrant that has no stored match may change freely. */
bool terms_check(Store *store, const char *tournament, const Terms *terms, const Term **conflict,
                 Error *err);
/* Checks the terms, and stores those that are new. Call it in the transaction that adds the
 * matches, before adding them, so that no other process can come between. */
bool terms_save(Store *store, const char *tournament, const Terms *terms, Error *err);
