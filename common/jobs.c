#include "common/jobs.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/number.h"

enum {
    TASKS_PER_THREAD = 4,
    TICK_NANOSECONDS = 100000000,
    /* The default of 8 MB would use up an address-space limit for nothing. */
    STACK_BYTES = 1 << 20,
};

/* Tasks are numbered from 0 and live in a ring: finished <= taken <= begun. */
typedef struct {
    const Jobs *jobs;
    char *tasks;
    bool *is_worked;
    size_t window, finished, taken, begun;
    bool is_closing;
    pthread_mutex_t lock;
    pthread_cond_t task_begun, task_worked;
} Pool;

static void *task_at(const Pool *pool, size_t number) {
    return pool->tasks + number % pool->window * pool->jobs->task_size;
}

static void release(const Jobs *jobs, void *task) {
    if (jobs->release) {
        jobs->release(jobs->context, task);
    }
    memset(task, 0, jobs->task_size);
}

static void *worker_main(void *argument) {
    Pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    while (!pool->is_closing) {
        if (pool->taken == pool->begun) {
            pthread_cond_wait(&pool->task_begun, &pool->lock);
            continue;
        }
        size_t number = pool->taken++;
        pthread_mutex_unlock(&pool->lock);
        pool->jobs->work(pool->jobs->context, task_at(pool, number));
        pthread_mutex_lock(&pool->lock);
        pool->is_worked[number % pool->window] = true;
        if (number == pool->finished) {
            pthread_cond_signal(&pool->task_worked);
        }
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

/* Takes the oldest task if its work ends within one tick. */
static bool await_oldest(Pool *pool) {
    struct timespec deadline;
    clock_gettime(CLOCK_MONOTONIC, &deadline);
    deadline.tv_nsec += TICK_NANOSECONDS;
    deadline.tv_sec += deadline.tv_nsec / 1000000000;
    deadline.tv_nsec %= 1000000000;
    pthread_mutex_lock(&pool->lock);
    bool *is_worked = &pool->is_worked[pool->finished % pool->window];
    while (!*is_worked && pthread_cond_clockwait(&pool->task_worked, &pool->lock, CLOCK_MONOTONIC,
                                                 &deadline) == 0) {
    }
    bool is_ready = *is_worked;
    *is_worked = false;
    pool->finished += is_ready;
    pthread_mutex_unlock(&pool->lock);
    return is_ready;
}

static bool feed_workers(Pool *pool, Error *err) {
    const Jobs *jobs = pool->jobs;
    bool ok = true;
    bool is_done = false;
    while (ok && (!is_done || pool->finished < pool->begun)) {
        if (!is_done && pool->begun - pool->finished < pool->window) {
            void *task = task_at(pool, pool->begun);
            ok = jobs->begin(jobs->context, task, &is_done, err);
            if (!ok || is_done) {
                release(jobs, task);
                continue;
            }
            pthread_mutex_lock(&pool->lock);
            pool->begun++;
            pthread_cond_signal(&pool->task_begun);
            pthread_mutex_unlock(&pool->lock);
        } else if (await_oldest(pool)) {
            void *task = task_at(pool, pool->finished - 1);
            ok = jobs->finish(jobs->context, task, err);
            release(jobs, task);
        } else if (jobs->tick) {
            ok = jobs->tick(jobs->context, err);
        }
    }
    return ok;
}

static bool run_on_threads(Pool *pool, int threads, Error *err) {
    pthread_t workers[MAX_THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int started = 0;
    while (started < min_int(threads, MAX_THREADS) &&
           pthread_create(&workers[started], &attributes, worker_main, pool) == 0) {
        started++;
    }
    pthread_attr_destroy(&attributes);
    bool ok = started > 0 ? feed_workers(pool, err) : FAIL(err, "cannot start a thread");

    pthread_mutex_lock(&pool->lock);
    pool->is_closing = true;
    pthread_cond_broadcast(&pool->task_begun);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < started; i++) {
        pthread_join(workers[i], NULL);
    }
    for (size_t number = pool->finished; number < pool->begun; number++) {
        release(pool->jobs, task_at(pool, number));
    }
    return ok;
}

static bool run_in_turn(const Jobs *jobs, void *task, Error *err) {
    bool ok = true;
    for (bool is_done = false; ok && !is_done; release(jobs, task)) {
        ok = jobs->begin(jobs->context, task, &is_done, err);
        if (ok && !is_done) {
            jobs->work(jobs->context, task);
            ok = jobs->finish(jobs->context, task, err);
        }
    }
    return ok;
}

bool jobs_run(const Jobs *jobs, int threads, Error *err) {
    int ahead = jobs->tasks_per_thread > 0 ? jobs->tasks_per_thread : TASKS_PER_THREAD;
    Pool pool = {.jobs = jobs,
                 .window = (size_t)threads * (size_t)ahead,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .task_begun = PTHREAD_COND_INITIALIZER,
                 .task_worked = PTHREAD_COND_INITIALIZER};
    pool.tasks = calloc(pool.window, jobs->task_size);
    pool.is_worked = calloc(pool.window, sizeof *pool.is_worked);
    bool ok = (pool.tasks && pool.is_worked) || FAIL_MEMORY(err);
    if (ok) {
        ok = threads > 1 || jobs->tick ? run_on_threads(&pool, threads, err)
                                       : run_in_turn(jobs, pool.tasks, err);
    }
    free(pool.tasks);
    free(pool.is_worked);
    return ok;
}

int jobs_count_cores(void) {
    cpu_set_t allowed;
    bool is_known = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    return is_known ? clamp_int(CPU_COUNT(&allowed), 1, MAX_THREADS) : 1;
}
