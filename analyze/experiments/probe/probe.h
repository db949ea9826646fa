/* A probe: experiments that show how a player answers a chaser, and whether it chases.
 *
 * battery lists the trials, script plays the opponent in them, and trial records them. manners
 * describes the moves; chasing and answer draw the findings; wording puts them in sentences. */
#pragma once

#include "analyze/experiments/probe/findings.h"
#include "analyze/experiments/probe/replies.h"
#include "common/observer.h"

enum { PROBE_MATCHES = TRIAL_COUNT + REPLY_MATCHES };
_Static_assert(PROBE_MATCHES <= 64, "Evidence.trials has a bit for each match");

/* Zeroed, it may be destroyed. */
typedef struct {
    ProbeSetup setup;
    Trial *trials; /* TRIAL_COUNT of them */
    Match reply_matches[REPLY_MATCHES];
    int played; /* matches; none if the bot would not start or place its robots */

    ProbeFindings findings;
    Replies replies;
    int64_t rounds;  /* that the player was asked for */
    Evidence faults; /* the trial is a number for probe_match */
    Error fault;     /* the first one's reason, or why nothing was played */
} Probe;

/* A probe's place in a series, which is shown as one task. */
typedef struct {
    const Observer *observer;
    int64_t index, count;
} ProbeSeries;

/* The result does not depend on the number of threads. A bot's fault is a finding, and not a
 * failure. Destroy the probe whatever this returns. */
bool probe_run(Probe *probe, const ProbeSetup *setup, int threads, ProbeSeries series, Error *err);
void probe_destroy(Probe *probe);

/* The trials come first, and then the ordinary matches. */
static inline Match *probe_match(Probe *probe, int number) {
    return number < TRIAL_COUNT ? &probe->trials[number].match
                                : &probe->reply_matches[number - TRIAL_COUNT];
}

/* The id of that match once it is stored, or 0. */
static inline int64_t probe_match_id(const Probe *probe, int number) {
    return number < TRIAL_COUNT ? probe->trials[number].match.id
                                : probe->reply_matches[number - TRIAL_COUNT].id;
}
