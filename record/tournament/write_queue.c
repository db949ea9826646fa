#include "record/tournament/write_queue.h"

#include <time.h>

enum { MAX_WAIT_NANOSECONDS = 500000000, NANOSECONDS_A_SECOND = 1000000000 };

/* Needs the lock. */
static bool check_is_sound(const WriteQueue *queue, Error *err) {
    if (queue->failure.status == STATUS_OK) {
        return true;
    }
    *err = queue->failure;
    return false;
}

static bool save(const MatchSink *sink, Match *matches, size_t count, Error *err) {
    return count == 0 || !sink->save || sink->save(sink->context, matches, count, err);
}

static void rescue(const MatchSink *sink, const Match *match) {
    if (sink->rescue) {
        sink->rescue(sink->context, match);
    }
}

void write_queue_rescue(WriteQueue *queue, const Match *match) {
    pthread_mutex_lock(&queue->sink_lock);
    rescue(&queue->sink, match);
    pthread_mutex_unlock(&queue->sink_lock);
}

/* The match may be NULL here. */
bool write_queue_save_now(WriteQueue *queue, Match *match, Error *err) {
    pthread_mutex_lock(&queue->sink_lock);
    pthread_mutex_lock(&queue->lock);
    MatchBatch empty = queue->leaving;
    queue->leaving = queue->waiting;
    queue->waiting = empty;
    bool ok = check_is_sound(queue, err);
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->lock);

    ok = ok && save(&queue->sink, queue->leaving.matches.items, queue->leaving.matches.count, err);
    for (size_t i = 0; !ok && i < queue->leaving.matches.count; i++) {
        rescue(&queue->sink, &queue->leaving.matches.items[i]);
    }
    ok = ok && save(&queue->sink, match, match != NULL, err);
    match_batch_clear(&queue->leaving);
    if (!ok) {
        pthread_mutex_lock(&queue->lock);
        queue->failure = *err;
        pthread_mutex_unlock(&queue->lock);
    }
    pthread_mutex_unlock(&queue->sink_lock);
    return ok;
}

/* Returns when it is time to save; true if that is for the last time. */
static bool await_batch(WriteQueue *queue) {
    struct timespec deadline;
    clock_gettime(CLOCK_MONOTONIC, &deadline);
    deadline.tv_nsec += MAX_WAIT_NANOSECONDS;
    deadline.tv_sec += deadline.tv_nsec / NANOSECONDS_A_SECOND;
    deadline.tv_nsec %= NANOSECONDS_A_SECOND;
    pthread_mutex_lock(&queue->lock);
    while (!queue->is_closing && !match_batch_is_full(&queue->waiting) &&
           pthread_cond_clockwait(&queue->changed, &queue->lock, CLOCK_MONOTONIC, &deadline) == 0) {
    }
    bool is_closing = queue->is_closing;
    pthread_mutex_unlock(&queue->lock);
    return is_closing;
}

static void *deliver(void *context) {
    WriteQueue *queue = context;
    for (bool is_last = false; !is_last;) {
        Error kept_in_queue;
        is_last = await_batch(queue);
        write_queue_save_now(queue, NULL, &kept_in_queue);
    }
    return NULL;
}

bool write_queue_open(WriteQueue *queue, MatchSink sink, Error *err) {
    *queue = (WriteQueue){.sink = sink,
                          .sink_lock = PTHREAD_MUTEX_INITIALIZER,
                          .lock = PTHREAD_MUTEX_INITIALIZER,
                          .changed = PTHREAD_COND_INITIALIZER};
    return pthread_create(&queue->thread, NULL, deliver, queue) == 0 ||
           FAIL(err, "cannot start a thread");
}

bool write_queue_close(WriteQueue *queue, Error *err) {
    pthread_mutex_lock(&queue->lock);
    queue->is_closing = true;
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
    pthread_join(queue->thread, NULL);
    match_batch_destroy(&queue->waiting);
    match_batch_destroy(&queue->leaving);
    return check_is_sound(queue, err);
}

bool write_queue_post(WriteQueue *queue, Match *match, Error *err) {
    pthread_mutex_lock(&queue->lock);
    while (match_batch_is_full(&queue->waiting)) {
        pthread_cond_wait(&queue->changed, &queue->lock);
    }
    bool ok = check_is_sound(queue, err) && match_batch_take(&queue->waiting, match, err);
    if (match_batch_is_full(&queue->waiting)) {
        pthread_cond_broadcast(&queue->changed);
    }
    pthread_mutex_unlock(&queue->lock);
    return ok;
}
