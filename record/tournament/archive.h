/* The sink that stores a tournament's matches, each slot once, whoever else is writing. */
#pragma once

#include "record/tournament/definition.h"
#include "record/tournament/rescue.h"
#include "record/tournament/write_queue.h"
#include "schema/store/search.h"

/* Start it with the first two, which it borrows. After a failed run, call rescue_finish. */
typedef struct {
    Store *store;
    Definition *definition;
    bool has_whole_config; /* stored by this run */
    bool has_store_failed;
    int64_t skipped_count; /* matches left for the next run, as an interrupt may have spoilt them */
    Rescue rescue;         /* the finished matches that the store did not take */
} Archive;

MatchSink archive_sink(Archive *archive);
