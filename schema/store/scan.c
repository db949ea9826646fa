#include "schema/store/scan.h"

#include <inttypes.h>
#include <string.h>

#include "common/jobs.h"

/* Matches travel in batches, so that locking the file and waking a thread are shared out. */
enum { BATCH_MATCHES = 32, BATCH_MOVES = 1 << 18 };

typedef struct {
    Visit visits[BATCH_MATCHES];
    char *problems[BATCH_MATCHES]; /* NULL for a good match */
    int count;
    bool has_failed; /* the system did, in `work` */
    Error failure;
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

/* Blames the match for the failure in `err`. False if it is the system's. */
static bool note_problem(Batch *batch, int index, Error *err) {
    return !err->is_system && ((batch->problems[index] = strdup(err->message)) || FAIL_MEMORY(err));
}

static bool load_visit(const Scanner *scanner, Visit *visit, Error *err) {
    const Scan *scan = scanner->scan;
    Store *store = scanner->selection->store;
    LoadParts parts = scan->parts;
    if (scan->result_size > 0 && !(visit->result = calloc(1, scan->result_size))) {
        return FAIL_MEMORY(err);
    }
    if (scan->prepare && !scan->prepare(scan->context, visit, &parts, err)) {
        return !err->is_system && FAIL_IN(err, "match %" PRId64, visit->id);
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
    bool ok = true;
    while (ok && scanner->loaded < ids->count && batch->count < BATCH_MATCHES &&
           moves < BATCH_MOVES) {
        Visit *visit = &batch->visits[batch->count];
        visit->id = ids->items[scanner->loaded++];
        ok = load_visit(scanner, visit, err) || note_problem(batch, batch->count, err);
        moves += visit->match.moves.count;
        batch->count++;
    }
    return store_end(scanner->selection->store, ok, err);
}

static void work_on_batch(void *context, void *task) {
    const Scan *scan = ((const Scanner *)context)->scan;
    Batch *batch = task;
    for (int i = 0; scan->work && !batch->has_failed && i < batch->count; i++) {
        if (!batch->problems[i] && !scan->work(scan->context, &batch->visits[i], &batch->failure)) {
            error_prefix(&batch->failure, "match %" PRId64, batch->visits[i].id);
            batch->has_failed = !note_problem(batch, i, &batch->failure);
        }
    }
}

static bool finish_batch(void *context, void *task, Error *err) {
    Scanner *scanner = context;
    const Scan *scan = scanner->scan;
    Batch *batch = task;
    if (batch->has_failed) {
        *err = batch->failure;
        return false;
    }
    for (int i = 0; i < batch->count; i++) {
        if (batch->problems[i]) {
            observer_warn(store_observer(scanner->selection->store), "%s", batch->problems[i]);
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
