/* A tournament's definition: whatever must stay the same for its results to belong together.
 * A rerun or a merge may add entries, but not change one. */
#pragma once

#include "common/name_index.h"
#include "schema/store/store.h"

/* The subject of an entry that is about no one entrant. */
#define WHOLE_TOURNAMENT ""

/* In a rematch: the tournament that it plays again, and the entrant that it replaces. */
#define CONFIG_LIKE "--like"
#define CONFIG_REPLACE "--replace"

/* With any value, this marks a tournament of saved trials, which sums leave out unless it is named.
 * Every config that is saved for such a tournament must have it. */
#define CONFIG_TRIALS "trials"
/* For SQL in schema/: whether the tournament with this id has that mark. */
#define HOLDS_TRIALS(id)                                                                           \
    "EXISTS (SELECT 1 FROM tournament_terms WHERE tournament_id = " id                             \
    " AND subject = '" WHOLE_TOURNAMENT "' AND term = '" CONFIG_TRIALS "')"

typedef struct {
    char *subject; /* an entrant's name, or WHOLE_TOURNAMENT */
    char *name;    /* as messages show it, such as "--seed" */
    char *value;
    size_t previous; /* one more than the index of the subject's entry before this, or 0 */
} ConfigEntry;

/* Zeroed is empty. Add to it only with the functions below. */
typedef struct {
    ConfigEntry *items; /* in the order added */
    size_t count, capacity;
    NameIndex subjects;
    ARRAY(size_t) latest; /* by subject's number: one more than the index of its last entry */
} TournamentConfig;

/* Copies its strings. */
bool tournament_config_add(TournamentConfig *config, const char *subject, const char *name,
                           const char *value, Error *err);
bool tournament_config_add_integer(TournamentConfig *config, const char *subject, const char *name,
                                   int64_t value, Error *err);
/* The value, or NULL. Takes logarithmic time. */
const char *tournament_config_find(const TournamentConfig *config, const char *subject,
                                   const char *name);
void tournament_config_destroy(TournamentConfig *config);

/* Appends the stored entries; an unknown tournament has none. */
bool tournament_config_load(Store *store, const char *tournament, TournamentConfig *config,
                            Error *err);

/* Fails, naming the difference, if an entry contradicts a stored one, and then points *conflict at
 * it; otherwise *conflict is NULL. An entrant that has no stored match may change freely. */
bool tournament_config_check(Store *store, const char *tournament, const TournamentConfig *config,
                             const ConfigEntry **conflict, Error *err);
/* Checks the entries, and stores those that are new. Call it in the transaction that adds the
 * matches, before adding them, so that no other process can come between. Its time grows with
 * the entries given, not with those stored. */
bool tournament_config_save(Store *store, const char *tournament, const TournamentConfig *config,
                            Error *err);
