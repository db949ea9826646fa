/* Results are pooled by name. This notices a name that stands for more than one version of a
 * player: its definitions differ, or its bot's files do from one tournament to another, or it was
 * replaced in a rematch and both tournaments are counted. */
#pragma once

#include "analyze/results/caveats.h"
#include "common/name_index.h"
#include "schema/store/store.h"

/* Whoever played under one name. */
typedef struct {
    char *definition; /* the first known, or NULL */
    bool has_other_definition;
    ARRAY(int) tournaments; /* by their numbers in Versions.tournaments */
} PlayerVersions;

/* Zeroed is empty. */
typedef struct {
    NameIndex players, tournaments;
    ARRAY(PlayerVersions) by_player;
} Versions;

/* The names that stand for more than one version. */
typedef struct {
    int count;
    char first[MAX_NAME_BYTES + 1];
} MixedNames;

bool versions_add(Versions *versions, const Match *match, Error *err);
bool versions_find_mixed(const Versions *versions, Store *store, MixedNames *mixed, Error *err);
void versions_destroy(Versions *versions);

/* Adds nothing if there are none. */
void mixed_names_add_caveat(const MixedNames *mixed, Caveats *caveats);
