/* The search for the built-in player that does best against the probed one, in ordinary matches.
 * It goes in stages, and only the best candidates of each stage play in the next. */
#pragma once

#include "analyze/experiments/probe/trial.h"

enum { REPLY_CANDIDATES = 6, REPLY_STAGES = 3, REPLY_MATCHES = 12 };

typedef struct {
    const char *definition;
    int matches, wins;
    int64_t margins; /* the sum of its leads, in points */
} ReplyCandidate;

/* The best comes first after each stage. */
typedef struct {
    ReplyCandidate candidates[REPLY_CANDIDATES];
    int forfeits; /* matches in which the probed player faulted */
} Replies;

void replies_init(Replies *replies);
/* The matches are numbered from 0 across the stages. This one is the first after the stage. */
int replies_stage_end(int stage);
/* Any thread. All earlier stages must have been counted. Destroy the match whatever it returns. */
bool replies_play(const Replies *replies, const ProbeSetup *setup, int number, Match *match,
                  Error *err);
/* Call it for each match in order. */
void replies_count(Replies *replies, int number, const Match *match);

/* NULL if nothing was played, or if faults decided most matches, which any player would win. */
const ReplyCandidate *replies_best(const Replies *replies);

/* The probed player's seat in a match: they take turns. */
static inline int replies_probed_seat(int number) {
    return number % 2;
}
