/* Keeps one match in the database while it is played, for `match` and `branch`. */
#pragma once

#include "record/referee/referee.h"
#include "schema/store/store.h"

/* Start it as `{.path = ...}`. The database is opened, or made, only when there is a match to
 * keep, so a command that fails early leaves no file. */
typedef struct {
    const char *path;
    Store *store;
} Recorder;

/* For MatchSetup.on_progress, with a Recorder as the context. */
bool recorder_save(void *context, Match *match, Error *err);
/* Stores the match, then prints its id, and its result on standard error. A match that was
 * interrupted is stored and its id printed too, but that is a failure. */
bool recorder_finish(Recorder *recorder, Match *match, Error *err);
void recorder_destroy(Recorder *recorder);
