#include "analyze/experiments/probe/probe.h"

#include "analyze/experiments/probe/answer.h"
#include "analyze/experiments/probe/chasing.h"
#include "analyze/experiments/probe/manners.h"
#include "common/interrupt.h"
#include "common/jobs.h"

typedef struct {
    Probe *probe;
    int next, end; /* of the matches that may be played now */
    ProbeSeries series;
} ProbeRun;

typedef struct {
    int number;
    bool ok;
    Error err;
} ProbeTask;

static void report_progress(ProbeSeries series, int64_t matches) {
    observer_progress(series.observer, "probing", matches, series.count * PROBE_MATCHES);
}

static bool begin_match(void *context, void *task, bool *is_done, Error *err) {
    ProbeRun *run = context;
    *is_done = run->next == run->end;
    ((ProbeTask *)task)->number = *is_done ? 0 : run->next++;
    return !interrupt_requested() || FAIL(err, "interrupted");
}

static void play_match(void *context, void *argument) {
    Probe *probe = ((ProbeRun *)context)->probe;
    ProbeTask *task = argument;
    if (task->number < TRIAL_COUNT) {
        task->ok =
            trial_play(&probe->trials[task->number], &probe->setup, task->number, &task->err);
    } else {
        task->ok = replies_play(&probe->replies, &probe->setup, task->number - TRIAL_COUNT,
                                probe_match(probe, task->number), &task->err);
    }
}

static bool finish_match(void *context, void *argument, Error *err) {
    ProbeRun *run = context;
    Probe *probe = run->probe;
    const ProbeTask *task = argument;
    if (!task->ok) {
        *err = task->err;
        return false;
    }
    const Match *match = probe_match(probe, task->number);
    int reply = task->number - TRIAL_COUNT;
    const Seat *seat = &match->seats[reply < 0 ? PROBED_SEAT : replies_probed_seat(reply)];
    if (reply >= 0) {
        replies_count(&probe->replies, reply, match);
    }
    if (seat->fault && probe->faults.seen == 0) {
        error_set(&probe->fault, STATUS_FAILED, "%s", seat->fault);
    }
    evidence_add(&probe->faults, task->number, seat->fault_round, seat->fault != NULL);
    probe->rounds += seat->fault ? seat->fault_round : match->rounds;
    probe->played++;
    report_progress(run->series, run->series.index * PROBE_MATCHES + probe->played);
    return !interrupt_requested() || FAIL(err, "interrupted");
}

/* A bot that hangs at the start would cost its whole start time in every match. One that fails
 * only now and then gets a second chance. */
static bool can_place(Probe *probe) {
    bool is_placed = false;
    for (int tries = 0; tries < 2 && !is_placed; tries++) {
        is_placed = trial_scout(&probe->setup, &probe->fault);
    }
    return is_placed;
}

/* What a player does anyway is no answer, and a chase that answers the bait's nearness is not
 * unprovoked. So the plain chasers are found first, then the answer, and then, among players that
 * do not turn on followers, those that chase only now and then. */
static bool draw_findings(const Trial *trials, ProbeFindings *findings, Error *err) {
    find_chasing(trials, true, findings);
    if (!find_answer(trials, findings, err)) {
        return false;
    }
    if (finding_is(&findings->of[FOUND_CHASES], true) ||
        finding_is(&findings->of[FOUND_ANSWER], ANSWERS_CHASE) ||
        finding_is(&findings->answer_behind, ANSWERS_CHASE)) {
        return true;
    }
    ProbeFindings again = {0};
    find_chasing(trials, false, &again);
    if (!finding_is(&again.of[FOUND_CHASES], true)) {
        return true;
    }
    *findings = again;
    return find_answer(trials, findings, err);
}

static bool play_matches(Probe *probe, int threads, ProbeSeries series, Error *err) {
    replies_init(&probe->replies);
    ProbeRun run = {.probe = probe, .series = series};
    Jobs jobs = {.context = &run,
                 .task_size = sizeof(ProbeTask),
                 .begin = begin_match,
                 .work = play_match,
                 .finish = finish_match};
    for (int stage = 0; stage < REPLY_STAGES; stage++) {
        run.end = TRIAL_COUNT + replies_stage_end(stage);
        if (!jobs_run(&jobs, min_int(threads, run.end - run.next), err)) {
            return false;
        }
    }
    return true;
}

bool probe_run(Probe *probe, const ProbeSetup *setup, int threads, ProbeSeries series, Error *err) {
    *probe = (Probe){.setup = *setup, .trials = calloc(TRIAL_COUNT, sizeof(Trial))};
    if (!probe->trials) {
        return FAIL_MEMORY(err);
    }
    report_progress(series, series.index * PROBE_MATCHES);
    bool ok = can_place(probe)
                  ? play_matches(probe, threads, series, err) && manners_mark(probe->trials, err) &&
                        draw_findings(probe->trials, &probe->findings, err)
                  : !interrupt_requested() || FAIL(err, "interrupted");
    report_progress(series, series.count * PROBE_MATCHES);
    return ok;
}

void probe_destroy(Probe *probe) {
    for (int i = 0; probe->trials && i < TRIAL_COUNT; i++) {
        trial_destroy(&probe->trials[i]);
    }
    for (int i = 0; i < REPLY_MATCHES; i++) {
        match_destroy(&probe->reply_matches[i]);
    }
    free(probe->trials);
    *probe = (Probe){0};
}
