/* Keeps one match in the database while it is played, for `match` and `branch`. */
#pragma once

#include "common/cli/args.h"
#include "record/referee/referee.h"
#include "schema/store/store.h"

/* Start it as `{.path = ...}`. */
typedef struct {
    const char *path;
    Store *store;    /* opened by the first save */
    bool has_failed; /* to save the match in play */
} Recorder;

/* Fits MatchSetup.on_progress, with a Recorder as the context. */
bool recorder_save(void *context, Match *match, Error *err);
void recorder_destroy(Recorder *recorder);

/* Plays the match, and stores it as it goes and at its end. Then prints its id, and its result on
 * standard error. The database is opened, or made, only when there is a match to keep, so a
 * command that fails early leaves no file.
 *
 * A match that was interrupted is stored and its id printed too, but that is a failure. So is one
 * that cannot be stored, which is saved as a transcript. */
bool record_match(MatchSetup setup, Match *match, const Args *args, Error *err);
