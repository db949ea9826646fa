/* Storing probes' matches, as a tournament that standings and other sums leave out. */
#pragma once

#include "analyze/experiments/probe/probe.h"
#include "schema/store/tournament_config.h"

/* Fails if the name is taken: an edited bot's trials must not mix with the old ones. */
bool probe_check_name(Store *store, const char *name, Error *err);

/* Stores all the matches or none, and gives each its id. `number` counts the probes that share the
 * name, from 0. */
bool probe_save(Probe *probe, Store *store, const char *name, int number, Error *err);
