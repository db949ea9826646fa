/* Runs a stream of tasks on several threads and takes their results in order, so that the
 * outcome never depends on the number of threads. Only a window of tasks exists at once. */
#pragma once

#include <stddef.h>

#include "common/error.h"

enum { MAX_THREADS = 1024 };

/* The cores that this process may use, from 1 to MAX_THREADS. */
int jobs_count_cores(void);

typedef struct {
    void *context;
    size_t task_size;     /* each task starts as this many zero bytes */
    int tasks_per_thread; /* how far the work may run ahead of `finish`; 0 for a few */
    /* Calling thread: sets up the next task, or sets *is_done when there are no more. */
    bool (*begin)(void *context, void *task, bool *is_done, Error *err);
    /* Any thread. A failure belongs in the task, for `finish` to report. */
    void (*work)(void *context, void *task);
    /* Calling thread, in the order begun. Failing ends the run. */
    bool (*finish)(void *context, void *task, Error *err);
    /* Optional. Calling thread, for every task that `begin` was given, finished or not. */
    void (*release)(void *context, void *task);
    /* Optional. Calling thread, ten times a second while it waits for a task's work. */
    bool (*tick)(void *context, Error *err);
} Jobs;

/* With one thread, everything runs on the caller's, unless there is a `tick`. After a failure
 * it waits for the work in progress, and starts no more. */
bool jobs_run(const Jobs *jobs, int threads, Error *err);
