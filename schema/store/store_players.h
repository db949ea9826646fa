/* The names of a database's players. */
#pragma once

#include "common/name_index.h"
#include "schema/store/store.h"

/* Adds every player, in the order of first appearance, which later matches cannot change. */
bool store_list_players(Store *store, NameIndex *players, Error *err);
