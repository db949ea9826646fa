/* Each player's place in each setting. */
#pragma once

#include "analyze/results/standings.h"

typedef struct {
    const char *player;
    int settings;      /* that it played in */
    double mean_place; /* over those */
} PlacingsRow;

/* Zeroed, it may be destroyed. */
typedef struct {
    StandingsList settings; /* each has a finished match, or a caveat that says why not */
    NameIndex players;
    ARRAY(PlacingsRow) rows; /* by mean place, then by name */
    int64_t match_count;
} Placings;

/* As standings_by_setting. Destroy the placings whatever this returns. */
bool placings_compute(Placings *placings, const Selection *selection, int64_t *bad_count,
                      Error *err);
void placings_destroy(Placings *placings);

/* NULL if the player did not play in the setting. */
const Standing *placings_cell(const Placings *placings, const char *player, size_t setting);
