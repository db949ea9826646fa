#include "record/tournament/outbox.h"

#include <time.h>

enum { LONGEST_WAIT_NANOSECONDS = 500000000, NANOSECONDS_A_SECOND = 1000000000 };

/* Needs the lock. */
static bool check_is_sound(const Outbox *outbox, Error *err) {
    if (outbox->failure.status == STATUS_OK) {
        return true;
    }
    *err = outbox->failure;
    return false;
}

static bool save(const Sink *sink, Match *matches, size_t count, Error *err) {
    return count == 0 || !sink->save || sink->save(sink->context, matches, count, err);
}

/* The match may be NULL here. */
bool outbox_save_now(Outbox *outbox, Match *match, Error *err) {
    pthread_mutex_lock(&outbox->sink_lock);
    pthread_mutex_lock(&outbox->lock);
    MatchBatch empty = outbox->leaving;
    outbox->leaving = outbox->waiting;
    outbox->waiting = empty;
    bool ok = check_is_sound(outbox, err);
    pthread_cond_broadcast(&outbox->changed);
    pthread_mutex_unlock(&outbox->lock);

    ok = ok &&
         save(&outbox->sink, outbox->leaving.matches.items, outbox->leaving.matches.count, err) &&
         save(&outbox->sink, match, match != NULL, err);
    match_batch_clear(&outbox->leaving);
    if (!ok) {
        pthread_mutex_lock(&outbox->lock);
        outbox->failure = *err;
        pthread_mutex_unlock(&outbox->lock);
    }
    pthread_mutex_unlock(&outbox->sink_lock);
    return ok;
}

/* Returns when it is time to save; true if that is for the last time. */
static bool await_batch(Outbox *outbox) {
    struct timespec deadline;
    clock_gettime(CLOCK_MONOTONIC, &deadline);
    deadline.tv_nsec += LONGEST_WAIT_NANOSECONDS;
    deadline.tv_sec += deadline.tv_nsec / NANOSECONDS_A_SECOND;
    deadline.tv_nsec %= NANOSECONDS_A_SECOND;
    pthread_mutex_lock(&outbox->lock);
    while (!outbox->is_closing && !match_batch_is_full(&outbox->waiting) &&
           pthread_cond_clockwait(&outbox->changed, &outbox->lock, CLOCK_MONOTONIC, &deadline) ==
               0) {
    }
    bool is_closing = outbox->is_closing;
    pthread_mutex_unlock(&outbox->lock);
    return is_closing;
}

static void *deliver(void *context) {
    Outbox *outbox = context;
    for (bool is_last = false; !is_last;) {
        Error kept_in_outbox;
        is_last = await_batch(outbox);
        outbox_save_now(outbox, NULL, &kept_in_outbox);
    }
    return NULL;
}

bool outbox_open(Outbox *outbox, Sink sink, Error *err) {
    *outbox = (Outbox){.sink = sink,
                       .sink_lock = PTHREAD_MUTEX_INITIALIZER,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .changed = PTHREAD_COND_INITIALIZER};
    return pthread_create(&outbox->thread, NULL, deliver, outbox) == 0 ||
           FAIL(err, "cannot start a thread");
}

bool outbox_close(Outbox *outbox, Error *err) {
    pthread_mutex_lock(&outbox->lock);
    outbox->is_closing = true;
    pthread_cond_broadcast(&outbox->changed);
    pthread_mutex_unlock(&outbox->lock);
    pthread_join(outbox->thread, NULL);
    match_batch_destroy(&outbox->waiting);
    match_batch_destroy(&outbox->leaving);
    return check_is_sound(outbox, err);
}

bool outbox_post(Outbox *outbox, Match *match, Error *err) {
    pthread_mutex_lock(&outbox->lock);
    while (match_batch_is_full(&outbox->waiting)) {
        pthread_cond_wait(&outbox->changed, &outbox->lock);
    }
    bool ok = check_is_sound(outbox, err) && match_batch_take(&outbox->waiting, match, err);
    if (match_batch_is_full(&outbox->waiting)) {
        pthread_cond_broadcast(&outbox->changed);
    }
    pthread_mutex_unlock(&outbox->lock);
    return ok;
}
