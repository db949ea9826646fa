/* Passes matches to a sink in batches, on a thread of its own, so that play goes on while the disk
 * works. They arrive in the order given, within about half a second. Once the sink has failed it
 * gets nothing more, and every later call reports that failure. */
#pragma once

#include <pthread.h>

#include "schema/store/match_batch.h"

/* Where matches go. It is called from any thread, but from one at a time. A slow match comes
 * several times as it grows, so whatever the sink notes in it (its id) is there the next time. */
typedef struct {
    void *context;
    bool (*save)(void *context, Match *matches, size_t count, Error *err); /* NULL drops them */
    /* Optional. Is shown each match that was not saved, before that is destroyed. */
    void (*rescue)(void *context, const Match *match);
} MatchSink;

/* Private, and not to be moved. */
typedef struct {
    MatchSink sink;
    pthread_t thread;

    pthread_mutex_t sink_lock; /* taken before `lock` */
    MatchBatch leaving;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    MatchBatch waiting;
    bool is_closing;
    Error failure; /* STATUS_OK until there is one */
} WriteQueue;

/* Each open that succeeds needs one close, which saves what is waiting. */
bool write_queue_open(WriteQueue *queue, MatchSink sink, Error *err);
bool write_queue_close(WriteQueue *queue, Error *err);

/* Takes the match over. Waits if the sink has fallen a whole batch behind. */
bool write_queue_post(WriteQueue *queue, Match *match, Error *err);
/* Saves what is waiting and then this match, which stays the caller's, before it returns. */
bool write_queue_save_now(WriteQueue *queue, Match *match, Error *err);
/* Shows the sink a match that will not be posted. */
void write_queue_rescue(WriteQueue *queue, const Match *match);
