/* What `record tournament` tells its user. */
#pragma once

#include "common/cli/args.h"
#include "record/tournament/runner.h"
#include "schema/store/tournament_config.h"

/* Before play: how many matches there are. */
void announce_start(const Tournament *tournament, const TournamentProgress *so_far);
/* After it: faults and what to run next on standard error, and a test's verdict on standard
 * output. */
bool announce_end(const Tournament *tournament, const TournamentProgress *so_far, Store *store,
                  const Args *args, Error *err);
/* Adds to the error from tournament_config_check what the user can do about it. */
void advise_on_conflict(const Tournament *tournament, const ConfigEntry *conflict, Store *store,
                        const Args *args, Error *err);
