/* The results of a match's experiments, and questions about them. */
#pragma once

#include "common/buffer.h"
#include "schema/match/lead.h"
#include "schema/match/playout.h"

/* Why there are no results, unless it is the last. */
typedef enum {
    EXPERIMENTS_SKIPPED,     /* nobody asked for them */
    EXPERIMENTS_NO_CONTEST,  /* one seat, no round to play, or a rival that faulted */
    EXPERIMENTS_TOO_LARGE,   /* they would take minutes */
    EXPERIMENTS_MISSING_BOT, /* an opponent cannot play on */
    EXPERIMENTS_BOT_FAILED,  /* one that was given did not start, or faulted */
    EXPERIMENTS_DONE
} ExperimentStatus;

/* All playouts of one stand-in from one round. A win is finishing ahead of the rival. */
typedef struct {
    int round;
    StandIn stand_in;
    int playouts, wins;
    double mean_margin;   /* the stand-in's score less the rival's */
    size_t first_playout; /* where they begin in Experiments.playouts */
} Chance;

static inline bool chance_wins_half(const Chance *chance) {
    return 2 * chance->wins >= chance->playouts;
}

typedef ARRAY(Chance) Chances;

/* Zeroed, it stands for skipped experiments, and may be destroyed. */
typedef struct {
    ExperimentStatus status;
    int seat, rival;        /* whom the stand-ins replace, and the best-placed other seat */
    Playouts playouts;      /* by stand-in, round and seed */
    Chances chances;        /* by stand-in, then round: mason's rows are the curve */
    int last_winning_round; /* the last from which mason wins half, or NO_ROUND */
    int last_chance;        /* the same, unless the chances do not fall there: then NO_ROUND */

    bool is_missing[MAX_SEATS]; /* with EXPERIMENTS_MISSING_BOT */
    Error failure;              /* with EXPERIMENTS_BOT_FAILED */
    Buffer bot_options;         /* " --bot WORD" for each that played, quoted for a shell */
} Experiments;

/* They may be NULL. */
static inline bool experiments_are_done(const Experiments *experiments) {
    return experiments && experiments->status == EXPERIMENTS_DONE;
}

void experiments_destroy(Experiments *experiments);

/* Sorts the playouts, and works the chances and the last chance out from them. */
bool experiments_sum_up(Experiments *experiments, Error *err);

/* Where chances stay near even for long, luck picks the last round that wins half, and other seeds
 * would pick another. So it is the last chance only if mason's share of wins falls by
 * MIN_FALL_PERCENT points: from at least a half in the FALL_ROUNDS before it, to at most a third in
 * those from once to twice that far after. */
enum { FALL_ROUNDS = 8, MIN_FALL_PERCENT = 30 };

/* All of mason's playouts from some rounds. With no playouts, the rounds mean nothing. */
typedef struct {
    int first_round, last_round; /* of those tried */
    int playouts, wins;
} PooledChance;

/* The two sides of that fall. Call them only if a round wins half. */
PooledChance experiments_before_fall(const Experiments *experiments);
PooledChance experiments_after_fall(const Experiments *experiments);

/* That fall, in percentage points; 0 if no round wins half. */
int experiments_fall_percent(const Experiments *experiments);

/* These four give NULL if there is no such row. */
const Chance *experiments_find(const Experiments *experiments, StandIn stand_in, int round);
const Chance *experiments_first_of(const Experiments *experiments, StandIn stand_in);
/* Of one stand-in's rows, that with the largest share of wins. Of equals it takes the latest if
 * they win at all, and else the one with the best margin. */
const Chance *experiments_best_of(const Experiments *experiments, StandIn stand_in);
/* The same over all the habits, of which the simpler goes first. */
const Chance *experiments_best_habit(const Experiments *experiments);

/* True if the stand-in drew no random number there, so that all its playouts are one game. */
bool experiments_ignore_seeds(const Experiments *experiments, const Chance *chance);

/* Appends why nothing was tested, as a clause such as "the match is too large". */
void experiments_explain_status(const Experiments *experiments, const Match *match, Buffer *out);
