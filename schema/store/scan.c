#include "schema/store/scan.h"

#include <inttypes.h>
#include <string.h>

#include "common/jobs.h"

/* Matches travel in batches, so that locking the file and waking a thread are shared out. */
enum { BATCH_MATCHES = 32, BATCH_MOVES = 1 << 18 };

typedef struct {
    Visit visits[BATCH_MATCHES];
    bool is_bad[BATCH_MATCHES];
    char *problems[BATCH_MATCHES];
    int count;
} Batch;

typedef struct {
    const Selection *selection;
    const Scan *scan;
    size_t loaded, finished;
    int64_t bad_count;
} Scanner;

static void report_progress(const Scanner *scanner, size_t done) {
    observer_progress(store_observer(scanner->selection->store), scanner->scan->label,
                      (int64_t)done, (int64_t)scanner->selection->ids.count);
}

static void note_problem(Batch *batch, int index, const Error *problem) {
    batch->is_bad[index] = true;
    batch->problems[index] = strdup(problem->message);
}

static bool load_visit(const Scanner *scanner, Visit *visit, Error *err) {
    const Scan *scan = scanner->scan;
    Store *store = scanner->selection->store;
    LoadParts parts = scan->parts;
    if (scan->result_size > 0 && !(visit->result = calloc(1, scan->result_size))) {
        return FAIL_MEMORY(err);
    }
    if (scan->prepare && !scan->prepare(scan->context, visit, &parts, err)) {
        return FAIL_IN(err, "match %" PRId64, visit->id);
    }
    return scan->accepts_damage
               ? store_load_damaged(store, visit->id, parts, &visit->match, &visit->damage, err)
               : store_load(store, visit->id, parts, &visit->match, err);
}

static bool load_batch(void *context, void *task, bool *is_done, Error *err) {
    Scanner *scanner = context;
    Batch *batch = task;
    const MatchIds *ids = &scanner->selection->ids;
    *is_done = scanner->loaded == ids->count;
    if (!store_begin_read(scanner->selection->store, err)) {
        return false;
    }
    size_t moves = 0;
    while (scanner->loaded < ids->count && batch->count < BATCH_MATCHES && moves < BATCH_MOVES) {
        Visit *visit = &batch->visits[batch->count];
        visit->id = ids->items[scanner->loaded++];
        Error problem;
        if (!load_visit(scanner, visit, &problem)) {
            note_problem(batch, batch->count, &problem);
        }
        moves += visit->match.moves.count;
        batch->count++;
    }
    return store_end(scanner->selection->store, true, err);
}

static void work_on_batch(void *context, void *task) {
    const Scan *scan = ((const Scanner *)context)->scan;
    Batch *batch = task;
    for (int i = 0; scan->work && i < batch->count; i++) {
        Error problem;
        if (!batch->is_bad[i] && !scan->work(scan->context, &batch->visits[i], &problem)) {
            error_prefix(&problem, "match %" PRId64, batch->visits[i].id);
            note_problem(batch, i, &problem);
        }
    }
}

static bool finish_batch(void *context, void *task, Error *err) {
    Scanner *scanner = context;
    const Scan *scan = scanner->scan;
    Batch *batch = task;
    for (int i = 0; i < batch->count; i++) {
        if (batch->is_bad[i]) {
            observer_warn(store_observer(scanner->selection->store), "%s",
                          batch->problems[i] ? batch->problems[i] : "out of memory");
            scanner->bad_count++;
        } else if (scan->finish && !scan->finish(scan->context, &batch->visits[i], err)) {
            return false;
        }
    }
    scanner->finished += (size_t)batch->count;
    report_progress(scanner, scanner->finished);
    return true;
}

static void release_batch(void *context, void *task) {
    const Scan *scan = ((const Scanner *)context)->scan;
    Batch *batch = task;
    for (int i = 0; i < batch->count; i++) {
        if (scan->release && batch->visits[i].result) {
            scan->release(batch->visits[i].result);
        }
        free(batch->visits[i].result);
        free(batch->problems[i]);
        match_destroy(&batch->visits[i].match);
    }
}

bool scan_run(const Selection *selection, const Scan *scan, int threads, int64_t *bad_count,
              Error *err) {
    Scanner scanner = {.selection = selection, .scan = scan};
    report_progress(&scanner, 0);
    Jobs jobs = {.context = &scanner,
                 .task_size = sizeof(Batch),
                 .begin = load_batch,
                 .work = work_on_batch,
                 .finish = finish_batch,
                 .release = release_batch};
    bool ok = jobs_run(&jobs, scan->work && selection->ids.count > 1 ? threads : 1, err);
    report_progress(&scanner, selection->ids.count);
    *bad_count = scanner.bad_count;
    return ok;
}

bool scan_check(int64_t bad_count, Error *err) {
    return bad_count == 0 || FAIL(err, "%" PRId64 " match%s left out", bad_count,
                                  bad_count == 1 ? " was" : "es were");
}
