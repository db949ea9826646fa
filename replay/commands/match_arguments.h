/* The matches that a command line names: MATCH, and MATCH... with its filters. */
#pragma once

#include "common/cli/args.h"
#include "schema/store/search.h"

#define MATCH_HELP "MATCH is an id, or 'last'."
#define MATCHES_HELP                                                                               \
    "MATCH is an id, 'last', a range such as 3-9, or - for ids on standard input. "                \
    "With none, every match is meant."

/* Opens the database that --db names, with its warnings and progress going to standard error.
 * NULL on failure. */
Store *database_open(const Args *args, StoreMode mode, Error *err);

/* --tournament, --player, --against and --settings. */
extern const Option selection_options[];

/* Whether branches and saved trials are selected without being named: by their own id or, for
 * trials, by --tournament. Sums leave them out. */
typedef enum { WITH_BRANCHES, WITHOUT_BRANCHES } Branches;

/* Opens the database and reads MATCH... from args->words. The command must declare
 * selection_options. Close the selection whatever this returns. */
bool selection_open(Selection *selection, const Args *args, StoreMode mode, Branches branches,
                    Error *err);
void selection_close(Selection *selection);

/* The id that one MATCH stands for. Loading it tells whether there is such a match. */
bool selection_parse_one(Store *store, const char *word, int64_t *id, Error *err);
/* Opens the database, loads one MATCH and closes it. Destroy the match whatever this returns. */
bool selection_load_one(const Args *args, const char *word, LoadParts parts, Match *match,
                        Error *err);
