/* The names of a database's players. */
#pragma once

#include "schema/store/store.h"

/* Owns its strings. Zeroed, it may be destroyed. */
typedef ARRAY(char *) PlayerNames;

/* Appends every player once, in the order of first appearance, which later matches cannot change.
 * Destroy the names whatever this returns. */
bool store_list_players(Store *store, PlayerNames *names, Error *err);
void player_names_destroy(PlayerNames *names);
