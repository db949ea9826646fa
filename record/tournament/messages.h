/* What `record tournament` tells its user. */
#pragma once

#include "record/tournament/runner.h"
#include "schema/terms.h"

/* Before play: how many matches there are. */
void announce_start(const Tournament *tournament, const Course *course);
/* After it: faults and what to run next on standard error, and a test's verdict on standard
 * output. */
bool announce_end(const Tournament *tournament, const Course *course, Store *store,
                  const Args *args, Error *err);
/* Adds to the error from terms_check what the user can do about it. */
void advise_on_conflict(const Tournament *tournament, const Term *conflict, Store *store,
                        const Args *args, Error *err);
