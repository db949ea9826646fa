/* Who did best over many matches: mean ranks, ratings, and who finished ahead of whom.
 * Results are pooled by name, and interrupted matches are left out. See docs/ratings.md. */
#pragma once

#include "analyze/results/ratings.h"
#include "analyze/results/versions.h"
#include "schema/store/search.h"

typedef struct {
    char *player;
    int place;     /* from 1; equal mean ranks share the better place */
    int64_t games; /* seats taken: a name in two seats of a match counts twice */
    int64_t wins, ties, losses, faults;
    double mean_rank, mean_score;
    Rating rating;
} Standing;

/* How often one player finished ahead of, level with and behind another in the same match. */
typedef struct {
    int ahead, level, behind;
} HeadToHead;

/* Zeroed, it may be destroyed. */
typedef struct {
    Shape shape;    /* zero unless it came from standings_by_setting */
    Standing *rows; /* best first */
    int count;
    HeadToHead *meetings; /* read it through standings_head_to_head */
    int64_t match_count;  /* that were counted */
    int64_t repeat_count; /* of those, the ones that repeat another move for move */
    int64_t interrupted_count;
    int pool_count; /* sets of players that never met; see Rating.pool */
    MixedNames mixed;
} Standings;

typedef ARRAY(Standings) StandingsList;

/* Open the selection WITHOUT_BRANCHES. With no finished match there are no rows. A match that
 * cannot be read is named on standard error and counted in *bad_count, for scan_check.
 * Destroy the result whatever these return. */
bool standings_compute(Standings *standings, const Selection *selection, int64_t *bad_count,
                       Error *err);
/* One for each setting, by robots, then seats, then size. */
bool standings_by_setting(StandingsList *list, const Selection *selection, int64_t *bad_count,
                          Error *err);
void standings_destroy(Standings *standings);
void standings_list_destroy(StandingsList *list);

/* `row` and `other` index the rows. All zero for a player against itself or one it never met. */
static inline HeadToHead standings_head_to_head(const Standings *standings, int row, int other) {
    return standings->meetings[(size_t)row * (size_t)standings->count + (size_t)other];
}

/* Says on standard error what a reader must know to trust the figures, if anything:
 * matches left out, many repeats, pooled versions, or ratings that cannot be compared. */
void standings_warn(const Standings *standings);
