#include "tests/support/testing.h"

#include <unistd.h>

#include "common/jobs.h"

enum { TASK_COUNT = 200, NEVER = -1 };

typedef struct {
    int number, square;
} Task;

typedef struct {
    int fails_at;
    int offered, begun, finished, released;
} Counts;

static bool begin(void *context, void *task, bool *is_done, Error *err) {
    (void)err;
    Counts *counts = context;
    counts->offered++;
    *is_done = counts->begun == TASK_COUNT;
    ((Task *)task)->number = counts->begun;
    counts->begun += !*is_done;
    return true;
}

static void work(void *context, void *argument) {
    (void)context;
    Task *task = argument;
    usleep(task->number % 7 == 0 ? 300 : 0); /* so that later tasks overtake */
    task->square = task->number * task->number;
}

static bool finish(void *context, void *task, Error *err) {
    Counts *counts = context;
    assert_int_equal(((Task *)task)->square, counts->finished * counts->finished);
    return counts->finished++ != counts->fails_at || FAIL(err, "refused");
}

static void release(void *context, void *task) {
    (void)task;
    ((Counts *)context)->released++;
}

static bool run(Counts *counts, int threads, Error *err) {
    Jobs jobs = {.context = counts,
                 .task_size = sizeof(Task),
                 .begin = begin,
                 .work = work,
                 .finish = finish,
                 .release = release};
    return jobs_run(&jobs, threads, err);
}

TEST(results_come_in_order_on_any_number_of_threads) {
    for (int threads = 1; threads <= 5; threads += 2) {
        Counts counts = {.fails_at = NEVER};
        Error err;
        require_ok(run(&counts, threads, &err));
        assert_int_equal(counts.finished, TASK_COUNT);
        assert_int_equal(counts.released, counts.offered);
    }
}

TEST(a_failure_stops_the_run_and_releases_every_task) {
    for (int threads = 1; threads <= 5; threads += 2) {
        Counts counts = {.fails_at = 10};
        Error err;
        assert_false(run(&counts, threads, &err));
        assert_string_equal(err.message, "refused");
        assert_int_equal(counts.finished, 11);
        assert_true(counts.begun < TASK_COUNT);
        assert_int_equal(counts.released, counts.offered);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_come_in_order_on_any_number_of_threads),
        cmocka_unit_test(a_failure_stops_the_run_and_releases_every_task),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
