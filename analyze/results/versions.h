/* Results are pooled by name. This notices a name that stands for more than one version of a
 * player: its definitions differ, or its bot's files do from one tournament to another, or it was
 * replaced in a rematch and both tournaments are counted. */
#pragma once

#include "schema/store/store.h"

typedef struct PlayerVersions PlayerVersions;

/* Zeroed is empty. */
typedef struct {
    void *tree;             /* owns the players_versions, and finds them by name */
    PlayerVersions *latest; /* the last to be met */
} Versions;

/* The names that stand for more than one version. */
typedef struct {
    int count;
    char first[MAX_NAME_BYTES + 1];
} MixedNames;

bool versions_add(Versions *versions, const Match *match, Error *err);
bool versions_find_mixed(const Versions *versions, Store *store, MixedNames *mixed, Error *err);
void versions_destroy(Versions *versions);

/* Warns on standard error if there are any, starting with `where`. */
void mixed_names_warn(const char *where, const MixedNames *mixed);
