/* Plays a schedule on several threads, and hands the matches on in the schedule's order. */
#pragma once

#include "common/observer.h"
#include "common/sprt.h"
#include "record/referee/referee.h"
#include "record/tournament/fault_tally.h"
#include "record/tournament/schedule.h"
#include "record/tournament/write_queue.h"
#include "schema/store/tournaments.h"

typedef struct {
    int index, count; /* the index is from 0. A count of 0 means the whole tournament */
} Shard;

/* Borrows everything. Zero is a sound default from `shard` on. */
typedef struct {
    const char *name;
    const Players *players;
    Schedule schedule;
    TimeLimits limits;
    int threads;

    Shard shard;
    bool forfeits;        /* a bot whose command cannot be started faults, and is no error */
    SlotResults finished; /* not to be played again; with a test, the first player's ranks */
    const Sprt *test;     /* of the first player: stop once it is decided */
    int test_period;      /* the matches from one look at the test to the next */
    MatchSink sink;

    /* Optional, and called on the thread that called tournament_play. The observer hears of
     * progress, and `on_unplaced` of the first seat in which each bot failed to place its robots.
     */
    const Observer *observer;
    void (*on_unplaced)(void *context, const Seat *seat);
    void *context;
} Tournament;

/* How far a tournament has come. */
typedef struct {
    int64_t scheduled; /* in this shard */
    int64_t missing;   /* before this run; 0 if the test was decided already */
    int64_t played;    /* in this run, to their end */
    int heaviest;      /* the most that robots times size comes to in any match */
    int most_seats;
    FaultTally faults; /* the caller destroys it */
    Sprt test;
    SprtVerdict verdict;
} TournamentProgress;

/* Counts what there is to play, and plays nothing. */
bool tournament_count_matches(const Tournament *tournament, TournamentProgress *so_far, Error *err);
/* Plays what is missing; `so_far` comes from counting. Once interrupt_requested(), it saves
 * what there is and returns true. */
bool tournament_play(const Tournament *tournament, TournamentProgress *so_far, Error *err);
/* Appends the ids of the shard's finished matches in which a bot did not place its robots. */
bool tournament_list_unplaced(const Tournament *tournament, Store *store, MatchIds *ids,
                              Error *err);
