/* The sink that stores a tournament's matches, each slot once, whoever else is writing. */
#pragma once

#include "record/tournament/definition.h"
#include "record/tournament/runner.h"

/* Borrows everything. */
typedef struct {
    Store *store;
    Definition *definition;
} Archive;

MatchSink archive_sink(Archive *archive);
