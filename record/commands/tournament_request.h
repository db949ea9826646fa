/* Turns the command line into a tournament or a sweep. It creates and changes nothing. */
#pragma once

#include "common/cli/args.h"
#include "record/tournament/definition.h"
#include "record/tournament/draw.h"
#include "record/tournament/rematch.h"
#include "record/tournament/round_robin.h"
#include "record/tournament/runner.h"
#include "record/tournament/value_sweep.h"

/* The tournament points at the other fields, so a Request must not be moved. */
typedef struct {
    Tournament tournament; /* with no sink, and nothing known to be finished */
    Definition definition;
    const char *old_name; /* with --like */
    int bot_count;        /* of those that could sit at one board */

    Players players;
    Sprt test;
    SettingsList settings;
    ARRAY(const char *) names;
    TournamentField field;

    /* The schedule is one of these three, and the others are zeroed. A sweep repeats it. */
    RoundRobin round_robin;
    Draw draw;
    Rematch rematch;
    ValueSweep sweep;
} Request;

/* Both commands declare this table, and those for setting lists, rules, time, rosters and jobs. */
extern const Option schedule_options[];
/* What each declares besides. */
extern const Option tournament_options[];
extern const Option sweep_options[];

/* The first is for a tournament. Destroy the request whatever these return. */
bool request_init(Request *request, const Args *args, Error *err);
bool request_init_sweep(Request *request, const Args *args, Error *err);
void request_destroy(Request *request);
