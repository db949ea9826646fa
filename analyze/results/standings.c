#include "analyze/results/standings.h"

#include <inttypes.h>
#include <string.h>

#include "analyze/results/census.h"
#include "analyze/results/measure.h"
#include "common/number.h"
#include "schema/store/scan.h"

typedef struct {
    const char *player;
    int number; /* in order of first appearance, as in the finishes */
    GroupedSample ranks, scores;
    Outcomes outcomes;
    int64_t faults;
} Totals;

/* What is gathered for one table. */
typedef struct {
    Shape shape;
    Census census;
    NameIndex players;
    ARRAY(Totals) totals;
    Finishes finishes;
} Tally;

typedef struct {
    bool is_by_setting;
    ARRAY(Tally) tallies;
} Tallies;

static void tally_destroy(Tally *tally) {
    census_destroy(&tally->census);
    name_index_destroy(&tally->players);
    ARRAY_DESTROY(&tally->totals);
    ARRAY_DESTROY(&tally->finishes);
}

static bool tally_player(Tally *tally, const PlayerResult *result, int *number, Error *err) {
    if (!name_index_add(&tally->players, result->player, number, err)) {
        return false;
    }
    Totals fresh = {.player = tally->players.names.items[*number], .number = *number};
    if ((size_t)*number == tally->totals.count && !ARRAY_PUSH(&tally->totals, fresh)) {
        return FAIL_MEMORY(err);
    }
    Totals *totals = &tally->totals.items[*number];
    grouped_add(&totals->ranks, result->totals[MEASURE_RANK], result->seats);
    grouped_add(&totals->scores, result->totals[MEASURE_SCORE], result->seats);
    outcomes_add(&totals->outcomes, result->outcomes);
    totals->faults += result->faults;
    return true;
}

static bool tally_match(Tally *tally, const Match *match, Error *err) {
    int seats = match->settings.seats;
    if (!ARRAY_RESERVE(&tally->finishes, tally->finishes.count + (size_t)seats)) {
        return FAIL_MEMORY(err);
    }
    Finish *finishes = &tally->finishes.items[tally->finishes.count];
    PlayerResult results[MAX_SEATS];
    int count = player_results(match, results);
    for (int i = 0; i < count; i++) {
        int number = 0;
        if (!tally_player(tally, &results[i], &number, err)) {
            return false;
        }
        for (int seat = 0; seat < seats; seat++) {
            if (results[i].seat_bits >> seat & 1) {
                finishes[seat] = (Finish){number, (uint8_t)(2 * match->seats[seat].rank),
                                          (uint8_t)seat, (uint8_t)seats};
            }
        }
    }
    tally->finishes.count += (size_t)seats;
    return true;
}

static bool count_visit(void *context, Visit *visit, Error *err) {
    Tallies *all = context;
    const Match *match = &visit->match;
    Shape shape = all->is_by_setting ? settings_shape(&match->settings) : (Shape){0};
    size_t index = 0;
    while (index < all->tallies.count && !shape_equal(all->tallies.items[index].shape, shape)) {
        index++;
    }
    if (index == all->tallies.count && !ARRAY_PUSH(&all->tallies, (Tally){.shape = shape})) {
        return FAIL_MEMORY(err);
    }
    Tally *tally = &all->tallies.items[index];
    return census_add(&tally->census, match, err) &&
           (!match_is_counted(match) || tally_match(tally, match, err));
}

static int compare_totals(const void *left, const void *right) {
    const Totals *a = left;
    const Totals *b = right;
    int order = COMPARE(grouped_mean(&a->ranks), grouped_mean(&b->ranks));
    order = order ? order : COMPARE(grouped_mean(&b->scores), grouped_mean(&a->scores));
    return order ? order : strcmp(a->player, b->player);
}

static Standing standing_from_totals(const Totals *totals, int max_seats) {
    Estimate rank = measure_estimate(MEASURE_RANK, &totals->ranks, max_seats);
    Estimate score = measure_estimate(MEASURE_SCORE, &totals->scores, max_seats);
    return (Standing){.games = totals->ranks.count,
                      .wins = totals->outcomes.wins,
                      .ties = totals->outcomes.ties,
                      .losses = totals->outcomes.losses,
                      .faults = totals->faults,
                      .mean_rank = rank.mean,
                      .mean_score = score.mean,
                      .rank_interval = {rank.low, rank.high},
                      .score_interval = {score.low, score.high}};
}

/* Fills the rows, best first, and renumbers the finishes to match. */
static bool rank_players(Standings *standings, Tally *tally, Error *err) {
    ARRAY_SORT(&tally->totals, compare_totals);
    int *row_of = calloc(tally->totals.count, sizeof *row_of);
    bool ok = row_of || FAIL_MEMORY(err);
    for (int row = 0; ok && row < (int)tally->totals.count; row++) {
        const Totals *totals = &tally->totals.items[row];
        ok = name_index_add(&standings->players, totals->player, &row_of[totals->number], err);
        if (ok) {
            Standing *standing = &standings->rows[standings->count++];
            *standing = standing_from_totals(totals, tally->census.max_seats);
            standing->player = standings->players.names.items[row];
            bool is_level = row > 0 && standing->mean_rank == standing[-1].mean_rank;
            standing->place = is_level ? standing[-1].place : row + 1;
        }
    }
    for (size_t i = 0; ok && i < tally->finishes.count; i++) {
        tally->finishes.items[i].player = row_of[tally->finishes.items[i].player];
    }
    free(row_of);
    return ok;
}

static int compare_reals(const void *a, const void *b) {
    return COMPARE(*(const double *)a, *(const double *)b);
}

static int count_below(const double *sorted, int count, double value) {
    int low = 0;
    while (low < count) {
        int middle = low + (count - low) / 2;
        if (sorted[middle] < value) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

bool standings_bound_places(Standing *rows, int count, Error *err) {
    double *highs = calloc(2 * (size_t)count, sizeof *highs);
    if (!highs) {
        return FAIL_MEMORY(err);
    }
    double *negated_lows = highs + count;
    for (int row = 0; row < count; row++) {
        highs[row] = rows[row].rank_interval.high;
        negated_lows[row] = -rows[row].rank_interval.low;
    }
    qsort(highs, (size_t)count, sizeof *highs, compare_reals);
    qsort(negated_lows, (size_t)count, sizeof *highs, compare_reals);
    for (int row = 0; row < count; row++) {
        Interval own = rows[row].rank_interval;
        rows[row].best_place = 1 + count_below(highs, count, own.low);
        rows[row].worst_place = count - count_below(negated_lows, count, -own.high);
    }
    free(highs);
    return true;
}

static bool rate_players(Standings *standings, const Finishes *finishes, Error *err) {
    Rating *ratings = calloc((size_t)standings->count, sizeof *ratings);
    bool ok = (ratings || FAIL_MEMORY(err)) &&
              meetings_count(&standings->meetings, finishes, standings->count, err) &&
              ratings_fit(finishes, &standings->meetings, ratings, &standings->pool_count, err);
    for (int row = 0; ok && row < standings->count; row++) {
        standings->rows[row].rating = ratings[row];
    }
    free(ratings);
    return ok;
}

/* Mean ranks compare only between players that faced the same field. */
static void check_schedule(Standings *standings, const Tally *tally) {
    const Totals *busiest = &tally->totals.items[0];
    const Totals *idlest = busiest;
    for (size_t i = 1; i < tally->totals.count; i++) {
        const Totals *totals = &tally->totals.items[i];
        busiest = totals->ranks.groups > busiest->ranks.groups ? totals : busiest;
        idlest = totals->ranks.groups < idlest->ranks.groups ? totals : idlest;
    }
    int64_t most = busiest->ranks.groups;
    int64_t fewest = idlest->ranks.groups;
    standings->is_gauntlet = most == standings->match_count && fewest < most;
    if (standings->is_gauntlet) {
        caveats_add(&standings->caveats, NULL,
                    "'%s' is in every match, as in a gauntlet, so places do not compare; games "
                    "are uneven, from %" PRId64 " to %" PRId64 ", so go by the ratings",
                    busiest->player, fewest, most);
    } else if (count_outweighs(most, fewest)) {
        caveats_add(&standings->caveats, NULL,
                    "games are very uneven, from %" PRId64 " for '%s' to %" PRId64
                    " for '%s', so places may not compare; go by the ratings",
                    fewest, idlest->player, most, busiest->player);
    }
}

static void check_ratings(Standings *standings) {
    if (standings->pool_count > 1) {
        caveats_add(&standings->caveats, NULL,
                    "the players fall into %d pools that never met; ratings can be compared "
                    "only within a pool",
                    standings->pool_count);
    }
    if (standings->count > MAX_PLAYERS_WITH_INTERVALS) {
        caveats_add(&standings->caveats, NULL,
                    "ratings have no intervals in a table of over %d players",
                    MAX_PLAYERS_WITH_INTERVALS);
    }
}

static bool standings_from_tally(Standings *standings, Tally *tally, Store *store, Error *err) {
    standings->shape = tally->shape;
    standings->match_count = tally->census.match_count;
    if (!census_add_caveats(&tally->census, store, &standings->caveats, err)) {
        return false;
    }
    census_check_settings(&tally->census, &standings->caveats);
    standings->match_caveat_count = standings->caveats.count;
    if (tally->totals.count == 0) {
        return true;
    }
    standings->rows = calloc(tally->totals.count, sizeof *standings->rows);
    if (!(standings->rows || FAIL_MEMORY(err)) || !rank_players(standings, tally, err) ||
        !standings_bound_places(standings->rows, standings->count, err) ||
        !rate_players(standings, &tally->finishes, err)) {
        return false;
    }
    check_schedule(standings, tally);
    check_ratings(standings);
    return true;
}

static int compare_tallies(const void *a, const void *b) {
    return setting_compare(((const Tally *)a)->shape, ((const Tally *)b)->shape);
}

static bool compute_list(StandingsList *list, const Selection *selection, bool is_by_setting,
                         int64_t *bad_count, Error *err) {
    *list = (StandingsList){0};
    Tallies all = {.is_by_setting = is_by_setting};
    Scan scan = {
        .context = &all, .label = "counting", .parts = LOAD_SUMMARY, .finish = count_visit};
    bool ok = scan_run(selection, &scan, 1, bad_count, err);
    ARRAY_SORT(&all.tallies, compare_tallies);
    for (size_t i = 0; i < all.tallies.count; i++) {
        ok = ok && (ARRAY_PUSH(list, (Standings){0}) || FAIL_MEMORY(err)) &&
             standings_from_tally(&list->items[i], &all.tallies.items[i], selection->store, err);
        tally_destroy(&all.tallies.items[i]);
    }
    ARRAY_DESTROY(&all.tallies);
    return ok;
}

bool standings_compute(Standings *standings, const Selection *selection, int64_t *bad_count,
                       Error *err) {
    StandingsList list;
    bool ok = compute_list(&list, selection, false, bad_count, err);
    *standings = list.count > 0 ? list.items[0] : (Standings){0};
    ARRAY_DESTROY(&list);
    return ok;
}

bool standings_by_setting(StandingsList *list, const Selection *selection, int64_t *bad_count,
                          Error *err) {
    return compute_list(list, selection, true, bad_count, err);
}

void standings_destroy(Standings *standings) {
    free(standings->rows);
    name_index_destroy(&standings->players);
    meetings_destroy(&standings->meetings);
    *standings = (Standings){0};
}

void standings_list_destroy(StandingsList *list) {
    for (size_t i = 0; i < list->count; i++) {
        standings_destroy(&list->items[i]);
    }
    ARRAY_DESTROY(list);
}

HeadToHead standings_head_to_head(const Standings *standings, int row, int other) {
    const HeadToHead *record = meetings_find(&standings->meetings, row, other);
    return record ? *record : (HeadToHead){.opponent = other};
}
