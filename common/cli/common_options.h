/* The options that commands of every tool share. */
#pragma once

#include "common/cli/args.h"

/* --db, else $RECT_DB, else matches.db. */
const char *database_path_from_args(const Args *args);

/* --jobs. */
extern const Option jobs_options[];
/* The number asked for, else the cores that this process may use. */
bool jobs_from_args(const Args *args, int *threads, Error *err);
