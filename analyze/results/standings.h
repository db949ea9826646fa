/* Who did best over many matches: mean ranks, ratings, and who finished ahead of whom.
 * Results are pooled by name, and interrupted matches are left out. See docs/results.md. */
#pragma once

#include "analyze/results/caveats.h"
#include "analyze/results/ratings.h"
#include "common/name_index.h"
#include "schema/store/search.h"

typedef struct {
    const char *player;
    int place; /* from 1; equal mean ranks share the better place */
    /* The places that chance allows: it is surely behind, or ahead of, only those whose intervals
     * of mean rank do not meet its own. */
    int best_place, worst_place;
    int64_t games; /* seats taken: a name in two seats of a match counts twice */
    int64_t wins, ties, losses, faults;
    double mean_rank, mean_score;
    Interval rank_interval, score_interval; /* the score's is NAN after a single match */
    Rating rating;
} Standing;

/* Zeroed, it may be destroyed. */
typedef struct {
    Shape shape;    /* zero unless it came from standings_by_setting */
    Standing *rows; /* best first */
    int count;
    NameIndex players;      /* numbered as the rows are; owns their names */
    MeetingCounts meetings; /* likewise */
    int64_t match_count;    /* that were counted */
    int pool_count;         /* sets of players that never met; see Rating.pool */
    bool is_gauntlet;       /* one player was in every match and others not, so places mislead */
    Caveats caveats;
    int match_caveat_count; /* the first so many hold for the meetings too; the rest, for the rows
                             */
} Standings;

typedef ARRAY(Standings) StandingsList;

/* Open the selection WITHOUT_BRANCHES. With no finished match there are no rows. A match that
 * cannot be read is passed over and counted in *bad_count, for scan_check.
 * Destroy the result whatever these return. */
bool standings_compute(Standings *standings, const Selection *selection, int64_t *bad_count,
                       Error *err);
/* One for each setting, by robots, then seats, then size. */
bool standings_by_setting(StandingsList *list, const Selection *selection, int64_t *bad_count,
                          Error *err);
void standings_destroy(Standings *standings);
void standings_list_destroy(StandingsList *list);

/* `row` and `other` index the rows. No meetings for a player against itself or one it never met. */
HeadToHead standings_head_to_head(const Standings *standings, int row, int other);

/* Fills in best_place and worst_place from the rows' intervals. Fails only for lack of memory. */
bool standings_bound_places(Standing *rows, int count, Error *err);
