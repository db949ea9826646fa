/* Reading what is left of a file whose pages are damaged. One changed key can hide the sound rows
 * around it from a search, but not from a walk through the whole table. */
#pragma once

#include "schema/store/search.h"

/* Lists, rising and each once, every id that the table of matches or its index still gives. */
bool salvage_list_ids(Store *store, MatchIds *ids, Error *err);

/* A temporary store, for the caller to close, with every row of these matches that can be walked
 * to. The ids must be rising. Nothing is checked until a match is loaded. NULL on failure. */
Store *salvage_matches(Store *store, const MatchIds *ids, Error *err);
