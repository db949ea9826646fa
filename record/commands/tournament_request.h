/* Turns the command line into a tournament. It creates and changes nothing. */
#pragma once

#include "common/cli/args.h"
#include "record/tournament/definition.h"
#include "record/tournament/rematch.h"
#include "record/tournament/round_robin.h"
#include "record/tournament/runner.h"

/* The tournament points at the other fields, so a Request must not be moved. */
typedef struct {
    Tournament tournament; /* with no sink, and nothing known to be finished */
    Definition definition;

    Players players;
    Sprt test;
    SettingsList settings;
    ARRAY(const char *) names;
    RoundRobin round_robin; /* the schedule, */
    Rematch rematch;        /* or with --like, this */
} Request;

/* Those that request_init reads, besides the tables for rules, time, roster and jobs. */
extern const Option tournament_options[];

/* Destroy the request whatever this returns. */
bool request_init(Request *request, const Args *args, Error *err);
void request_destroy(Request *request);
