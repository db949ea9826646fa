#include "record/tournament/runner.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "common/interrupt.h"
#include "common/jobs.h"
#include "common/number.h"
#include "record/referee/fault.h"

/* For tasks_per_thread. The weight is that of a few megabytes of moves. */
enum { MIN_TASKS = 4, MAX_TASKS = 32, WEIGHT_PER_THREAD = 200000 };

typedef struct {
    const Tournament *tournament;
    TournamentProgress *so_far;
    int64_t begun;
    atomic_bool is_stopping;

    WriteQueue queue;

    /* The last task that may go to the queue, since all before it have been there. Keeping to
     * this order gives matches the same ids however many threads there are. */
    int64_t turn;
    pthread_mutex_t lock; /* guards the turn, which referees of slow matches take too */
} Runner;

typedef struct {
    Runner *runner;
    int64_t number;
    Pairing pairing;
    const SlotResult *earlier; /* set if an earlier run played it, and only the test needs it */
    Match match;
    bool is_played; /* to its end, or until Ctrl-C */
    Error problem;  /* otherwise, unless the run was stopping */
} Task;

static bool next_in_shard(const Tournament *tournament, Pairing *pairing, bool *is_done,
                          Error *err) {
    Shard shard = tournament->shard;
    do {
        if (!tournament->schedule.next(tournament->schedule.context, pairing, is_done, err)) {
            return false;
        }
    } while (!*is_done && shard.count > 0 &&
             pairing->shard_key % (uint64_t)shard.count != (uint64_t)shard.index);
    return true;
}

static void restart_progress(const Tournament *tournament, TournamentProgress *so_far) {
    tournament->schedule.rewind(tournament->schedule.context);
    so_far->test = tournament->test ? *tournament->test : (Sprt){0};
    so_far->verdict = SPRT_UNDECIDED;
}

static void add_to_test(const Tournament *tournament, TournamentProgress *so_far, double rank) {
    Sprt *test = &so_far->test;
    sprt_add(test, rank);
    if ((test->wins + test->ties + test->losses) % tournament->test_period == 0) {
        so_far->verdict = sprt_verdict(test);
    }
}

static void note_settings(TournamentProgress *so_far, const Settings *settings) {
    so_far->heaviest = max_int(so_far->heaviest, settings_all_robots(settings) * settings->size);
    so_far->most_seats = max_int(so_far->most_seats, settings->seats);
}

bool tournament_count_matches(const Tournament *tournament, TournamentProgress *so_far,
                              Error *err) {
    *so_far = (TournamentProgress){0};
    restart_progress(tournament, so_far);
    const Schedule *schedule = &tournament->schedule;
    if (schedule->settings && tournament->shard.count == 0 && tournament->finished.count == 0) {
        so_far->scheduled = so_far->missing = schedule->length;
        for (size_t i = 0; i < schedule->settings->count; i++) {
            note_settings(so_far, &schedule->settings->items[i]);
        }
        return true;
    }
    while (so_far->verdict == SPRT_UNDECIDED) {
        Pairing pairing;
        bool is_done = false;
        if (!next_in_shard(tournament, &pairing, &is_done, err)) {
            return false;
        }
        if (is_done) {
            break;
        }
        const SlotResult *earlier = slot_results_find(&tournament->finished, pairing.slot);
        so_far->scheduled++;
        note_settings(so_far, &pairing.settings);
        so_far->missing += !earlier;
        if (earlier && tournament->test && so_far->missing == 0) {
            add_to_test(tournament, so_far, earlier->rank);
        }
    }
    return true;
}

static bool add_if_unplaced(Store *store, int64_t id, MatchIds *ids, Error *err) {
    Match match;
    bool ok = store_load(store, id, LOAD_SUMMARY, &match, err);
    bool is_unplaced = false;
    for (int seat = 0; ok && seat < match.settings.seats; seat++) {
        is_unplaced = is_unplaced || seat_is_unplaced(&match.seats[seat]);
    }
    match_destroy(&match);
    return ok && (!is_unplaced || ARRAY_PUSH(ids, id) || FAIL_MEMORY(err));
}

bool tournament_list_unplaced(const Tournament *tournament, Store *store, MatchIds *ids,
                              Error *err) {
    Pairing pairing;
    bool is_done = false;
    bool ok = true;
    tournament->schedule.rewind(tournament->schedule.context);
    while (ok && (ok = next_in_shard(tournament, &pairing, &is_done, err)) && !is_done) {
        Occupant occupant;
        ok = !slot_results_find(&tournament->finished, pairing.slot) ||
             (tournament_find_occupant(store, tournament->name, pairing.slot, &occupant, err) &&
              (occupant.id == 0 || add_if_unplaced(store, occupant.id, ids, err)));
    }
    return ok;
}

static bool keep_slow_match(void *context, Match *match, Error *err) {
    const Task *task = context;
    Runner *runner = task->runner;
    pthread_mutex_lock(&runner->lock);
    bool ok = !atomic_load(&runner->is_stopping) || FAIL(err, "the tournament has stopped");
    if (ok && task->number <= runner->turn) {
        ok = write_queue_save_now(&runner->queue, match, err);
        /* Under a test, this match's result decides whether the next one is wanted at all. */
        runner->turn += ok && task->number == runner->turn && !runner->tournament->test;
    }
    pthread_mutex_unlock(&runner->lock);
    return ok;
}

static bool should_stop(Runner *runner) {
    return atomic_load(&runner->is_stopping) || interrupt_requested();
}

static bool begin_task(void *context, void *memory, bool *is_done, Error *err) {
    Runner *runner = context;
    const Tournament *tournament = runner->tournament;
    Task *task = memory;
    do {
        *is_done = should_stop(runner);
        if (!*is_done && !next_in_shard(tournament, &task->pairing, is_done, err)) {
            return false;
        }
        task->earlier = slot_results_find(&tournament->finished, task->pairing.slot);
    } while (!*is_done && task->earlier && !tournament->test);
    task->runner = runner;
    task->number = runner->begun++;
    return true;
}

static bool play_match(const Tournament *tournament, Task *task, Error *err) {
    const Pairing *pairing = &task->pairing;
    MatchSetup setup = {.limits = tournament->limits,
                        .unplaced = tournament->forfeits ? UNPLACED_IS_FORFEIT : UNPLACED_IS_FAULT,
                        .on_progress = keep_slow_match,
                        .context = task};
    for (int seat = 0; seat < pairing->settings.seats; seat++) {
        setup.players[seat] = &tournament->players->items[pairing->entrants[seat]];
    }
    if (!match_init(&task->match, &pairing->settings, err)) {
        return false;
    }
    task->match.scheduled =
        (TournamentSlot){strdup(tournament->name), pairing->slot, pairing->game};
    return (task->match.scheduled.tournament || FAIL_MEMORY(err)) &&
           referee_play(&setup, &task->match, err);
}

static void work_on_task(void *context, void *memory) {
    Runner *runner = context;
    Task *task = memory;
    if (!task->earlier && !should_stop(runner)) {
        task->is_played = play_match(runner->tournament, task, &task->problem);
    }
}

static bool count_match(const Tournament *tournament, TournamentProgress *so_far, const Task *task,
                        Error *err) {
    so_far->played++;
    for (int i = 0; i < task->match.settings.seats; i++) {
        const Seat *seat = &task->match.seats[i];
        if (!fault_tally_add(&so_far->faults, &task->match, i, err)) {
            return false;
        }
        if (tournament->on_unplaced && seat_is_unplaced(seat) && !interrupt_requested() &&
            fault_tally_find(&so_far->faults, seat->player)->unplaced == 1) {
            tournament->on_unplaced(tournament->context, seat);
        }
        if (tournament->test && task->pairing.entrants[i] == 0) {
            add_to_test(tournament, so_far, seat->rank);
        }
    }
    return true;
}

/* Needs the lock. */
static bool take_result(Runner *runner, Task *task, Error *err) {
    const Tournament *tournament = runner->tournament;
    if (task->earlier) {
        add_to_test(tournament, runner->so_far, task->earlier->rank);
        return true;
    }
    if (task->is_played && task->match.ending != ENDING_INTERRUPTED) {
        return count_match(tournament, runner->so_far, task, err) &&
               write_queue_post(&runner->queue, &task->match, err);
    }
    if (!interrupt_requested()) {
        *err = task->problem;
        return false;
    }
    /* A test cannot go past a gap. A match that Ctrl-C cut short is kept only if it was slow. */
    atomic_store(&runner->is_stopping, tournament->test != NULL);
    return !task->is_played || task->match.id == 0 ||
           write_queue_post(&runner->queue, &task->match, err);
}

static void report_progress(const Runner *runner, int64_t played) {
    observer_progress(runner->tournament->observer, "playing", played, runner->so_far->missing);
}

static bool finish_task(void *context, void *memory, Error *err) {
    Runner *runner = context;
    Task *task = memory;
    if (atomic_load(&runner->is_stopping)) {
        return true;
    }
    pthread_mutex_lock(&runner->lock);
    bool ok = take_result(runner, task, err);
    if (!ok || runner->so_far->verdict != SPRT_UNDECIDED) {
        atomic_store(&runner->is_stopping, true);
    }
    runner->turn += runner->turn == task->number;
    pthread_mutex_unlock(&runner->lock);
    report_progress(runner, runner->so_far->played);
    return ok;
}

static void release_task(void *context, void *memory) {
    Runner *runner = context;
    Task *task = memory;
    if (task->is_played && task->match.starts) { /* it was not posted */
        write_queue_rescue(&runner->queue, &task->match);
    }
    match_destroy(&task->match);
}

/* Working far ahead keeps every thread busy when matches differ in length. It costs memory, and
 * a kill loses the matches that wait for their turn, so only light and quick ones do it. */
static int tasks_per_thread(const Players *players, const TournamentProgress *so_far) {
    for (size_t i = 0; i < players->count; i++) {
        if (!players->items[i].strategy) {
            return MIN_TASKS;
        }
    }
    return clamp_int(WEIGHT_PER_THREAD / max_int(so_far->heaviest, 1), MIN_TASKS, MAX_TASKS);
}

bool tournament_play(const Tournament *tournament, TournamentProgress *so_far, Error *err) {
    Runner runner = {.tournament = tournament, .so_far = so_far, .lock = PTHREAD_MUTEX_INITIALIZER};
    if (!write_queue_open(&runner.queue, tournament->sink, err)) {
        return false;
    }
    restart_progress(tournament, so_far);
    Jobs jobs = {.context = &runner,
                 .task_size = sizeof(Task),
                 .tasks_per_thread = tasks_per_thread(tournament->players, so_far),
                 .begin = begin_task,
                 .work = work_on_task,
                 .finish = finish_task,
                 .release = release_task};
    report_progress(&runner, 0);
    bool ok = jobs_run(&jobs, tournament->threads, err);
    report_progress(&runner, so_far->missing);

    /* The matches before a failure are sound, so they are saved all the same. */
    Error later;
    return write_queue_close(&runner.queue, ok ? err : &later) && ok;
}
