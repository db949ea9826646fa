/* What `record tournament` and `record sweep` tell their user. */
#pragma once

#include "record/commands/tournament_request.h"

/* Before anything slow: warns of a round robin with very many groups, and refuses to begin one
 * that could hardly be finished. The request must know its finished matches. */
bool announce_size(const Request *request, Error *err);
/* Before play: how many matches there are, and whether one setting has most of them. */
void announce_start(const Request *request, const TournamentProgress *so_far);
/* After it: faults and what to run next on standard error, and a test's verdict on standard
 * output. */
bool announce_end(const Request *request, const TournamentProgress *so_far, Store *store,
                  const Args *args, Error *err);
/* Adds to the error from tournament_config_check what the user can do about it. */
void advise_on_conflict(const Request *request, const ConfigEntry *conflict, Store *store,
                        const Args *args, Error *err);
