#include "analyze/results/standings.h"

#include <inttypes.h>
#include <string.h>

#include "common/cli/console.h"
#include "common/hash.h"
#include "common/number.h"
#include "common/repeats.h"
#include "schema/store/scan.h"

typedef struct {
    Standing standing;
    double rank_sum, score_sum;
    int number; /* in order of first appearance, as in the placings */
} Totals;

/* What is gathered for one table. */
typedef struct {
    Shape shape;
    ARRAY(Totals) players;
    Placings placings;
    Plays plays; /* for each match, a hash of its moves and who made them */
    Versions versions;
    int64_t interrupted_count;
} Tally;

typedef struct {
    bool is_by_setting;
    ARRAY(Tally) tallies;
} Census;

static void tally_destroy(Tally *tally) {
    for (size_t i = 0; i < tally->players.count; i++) {
        free(tally->players.items[i].standing.player);
    }
    ARRAY_DESTROY(&tally->players);
    ARRAY_DESTROY(&tally->placings);
    ARRAY_DESTROY(&tally->plays);
    versions_destroy(&tally->versions);
}

/* Adds the player if it is new. NULL on failure. */
static Totals *totals_of(Tally *tally, const char *name, Error *err) {
    size_t count = tally->players.count;
    for (size_t i = 0; i < count; i++) {
        if (strcmp(tally->players.items[i].standing.player, name) == 0) {
            return &tally->players.items[i];
        }
    }
    if (count == MAX_RATED_PLAYERS) {
        error_set(err, STATUS_FAILED, "standings hold at most %d players; select fewer matches",
                  MAX_RATED_PLAYERS);
        return NULL;
    }
    Totals totals = {.standing.player = strdup(name), .number = (int)count};
    if (!totals.standing.player || !ARRAY_PUSH(&tally->players, totals)) {
        free(totals.standing.player);
        (void)FAIL_MEMORY(err);
        return NULL;
    }
    return &tally->players.items[count];
}

static bool tally_seat(Tally *tally, const Match *match, int number, Error *err) {
    const Seat *seat = &match->seats[number];
    Totals *totals = totals_of(tally, seat->player, err);
    if (!totals) {
        return false;
    }
    Outcome outcome = match_outcome(match, number);
    totals->standing.games++;
    totals->standing.wins += outcome == OUTCOME_WIN;
    totals->standing.ties += outcome == OUTCOME_TIE;
    totals->standing.losses += outcome == OUTCOME_LOSS;
    totals->standing.faults += seat->fault != NULL;
    totals->rank_sum += seat->rank;
    totals->score_sum += seat->score;
    Placing placing = {.player = (uint16_t)totals->number,
                       .twice_rank = (uint8_t)(2 * seat->rank),
                       .seats = (uint8_t)match->settings.seats};
    return ARRAY_PUSH(&tally->placings, placing) || FAIL_MEMORY(err);
}

static bool tally_match(Tally *tally, const Match *match, Error *err) {
    if (match->ending == ENDING_INTERRUPTED) {
        tally->interrupted_count++;
        return true;
    }
    uint64_t play = match->fingerprint;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        play = hash_text(play, match->seats[seat].player);
        if (!tally_seat(tally, match, seat, err)) {
            return false;
        }
    }
    return (ARRAY_PUSH(&tally->plays, play) || FAIL_MEMORY(err)) &&
           versions_add(&tally->versions, match, err);
}

static bool count_visit(void *context, Visit *visit, Error *err) {
    Census *census = context;
    Shape shape = census->is_by_setting ? settings_shape(&visit->match.settings) : (Shape){0};
    size_t index = 0;
    while (index < census->tallies.count &&
           !shape_equal(census->tallies.items[index].shape, shape)) {
        index++;
    }
    if (index == census->tallies.count && !ARRAY_PUSH(&census->tallies, (Tally){.shape = shape})) {
        return FAIL_MEMORY(err);
    }
    return tally_match(&census->tallies.items[index], &visit->match, err);
}

static int compare_totals(const void *left, const void *right) {
    const Standing *a = &((const Totals *)left)->standing;
    const Standing *b = &((const Totals *)right)->standing;
    if (a->mean_rank != b->mean_rank) {
        return COMPARE(a->mean_rank, b->mean_rank);
    }
    return a->mean_score != b->mean_score ? COMPARE(b->mean_score, a->mean_score)
                                          : strcmp(a->player, b->player);
}

/* Moves the players into the rows, best first, and renumbers the placings to match. */
static void rank_players(Standings *standings, Tally *tally) {
    for (size_t i = 0; i < tally->players.count; i++) {
        Totals *totals = &tally->players.items[i];
        totals->standing.mean_rank = totals->rank_sum / (double)totals->standing.games;
        totals->standing.mean_score = totals->score_sum / (double)totals->standing.games;
    }
    ARRAY_SORT(&tally->players, compare_totals);
    uint16_t row_of[MAX_RATED_PLAYERS] = {0};
    standings->count = (int)tally->players.count;
    for (int row = 0; row < standings->count; row++) {
        Standing *standing = &standings->rows[row];
        *standing = tally->players.items[row].standing;
        bool is_level = row > 0 && standing->mean_rank == standing[-1].mean_rank;
        standing->place = is_level ? standing[-1].place : row + 1;
        row_of[tally->players.items[row].number] = (uint16_t)row;
    }
    tally->players.count = 0;
    for (size_t i = 0; i < tally->placings.count; i++) {
        tally->placings.items[i].player = row_of[tally->placings.items[i].player];
    }
}

static void count_meetings(Standings *standings, const Placings *placings) {
    for (size_t first = 0; first < placings->count; first += placings->items[first].seats) {
        const Placing *match = &placings->items[first];
        for (const Placing *own = match; own < match + match->seats; own++) {
            HeadToHead *row = &standings->meetings[(size_t)own->player * (size_t)standings->count];
            for (const Placing *other = match; other < match + match->seats; other++) {
                if (other->player != own->player) {
                    row[other->player].ahead += own->twice_rank < other->twice_rank;
                    row[other->player].level += own->twice_rank == other->twice_rank;
                    row[other->player].behind += own->twice_rank > other->twice_rank;
                }
            }
        }
    }
}

static bool standings_from_tally(Standings *standings, Tally *tally, Error *err) {
    *standings = (Standings){.shape = tally->shape,
                             .match_count = (int64_t)tally->plays.count,
                             .repeat_count = repeats_count(&tally->plays),
                             .interrupted_count = tally->interrupted_count};
    size_t count = tally->players.count;
    if (count == 0) {
        return true;
    }
    standings->rows = calloc(count, sizeof *standings->rows);
    standings->meetings = calloc(count * count, sizeof *standings->meetings);
    Rating *ratings = calloc(count, sizeof *ratings);
    bool ok = (standings->rows && standings->meetings && ratings) || FAIL_MEMORY(err);
    if (ok) {
        rank_players(standings, tally);
        count_meetings(standings, &tally->placings);
        ok = ratings_fit(&tally->placings, standings->count, ratings, &standings->pool_count, err);
    }
    for (int row = 0; ok && row < standings->count; row++) {
        standings->rows[row].rating = ratings[row];
    }
    free(ratings);
    return ok;
}

static int compare_tallies(const void *left, const void *right) {
    Shape a = ((const Tally *)left)->shape;
    Shape b = ((const Tally *)right)->shape;
    if (a.robots != b.robots) {
        return COMPARE(a.robots, b.robots);
    }
    return a.seats != b.seats ? COMPARE(a.seats, b.seats) : COMPARE(a.size, b.size);
}

static bool take_census(StandingsList *list, const Selection *selection, bool is_by_setting,
                        int64_t *bad_count, Error *err) {
    *list = (StandingsList){0};
    Census census = {.is_by_setting = is_by_setting};
    Scan scan = {
        .context = &census, .label = "counting", .parts = LOAD_SUMMARY, .finish = count_visit};
    bool ok = scan_run(selection, &scan, 1, bad_count, err);
    ARRAY_SORT(&census.tallies, compare_tallies);
    for (size_t i = 0; i < census.tallies.count; i++) {
        ok = ok && (ARRAY_PUSH(list, (Standings){0}) || FAIL_MEMORY(err)) &&
             standings_from_tally(&list->items[i], &census.tallies.items[i], err) &&
             versions_find_mixed(&census.tallies.items[i].versions, selection->store,
                                 &list->items[i].mixed, err);
        tally_destroy(&census.tallies.items[i]);
    }
    ARRAY_DESTROY(&census.tallies);
    return ok;
}

bool standings_compute(Standings *standings, const Selection *selection, int64_t *bad_count,
                       Error *err) {
    StandingsList list;
    bool ok = take_census(&list, selection, false, bad_count, err);
    *standings = list.count > 0 ? list.items[0] : (Standings){0};
    ARRAY_DESTROY(&list);
    return ok;
}

bool standings_by_setting(StandingsList *list, const Selection *selection, int64_t *bad_count,
                          Error *err) {
    return take_census(list, selection, true, bad_count, err);
}

void standings_destroy(Standings *standings) {
    for (int row = 0; row < standings->count; row++) {
        free(standings->rows[row].player);
    }
    free(standings->rows);
    free(standings->meetings);
    *standings = (Standings){0};
}

void standings_list_destroy(StandingsList *list) {
    for (size_t i = 0; i < list->count; i++) {
        standings_destroy(&list->items[i]);
    }
    ARRAY_DESTROY(list);
}

void standings_warn(const Standings *standings) {
    char where[48] = "";
    Shape shape = standings->shape;
    if (shape.size > 0) {
        snprintf(where, sizeof where, "%d/%d/%d: ", shape.robots, shape.seats, shape.size);
    }
    if (standings->interrupted_count > 0) {
        console_warn("%s%" PRId64 " interrupted match%s not counted", where,
                     standings->interrupted_count,
                     standings->interrupted_count == 1 ? " is" : "es are");
    }
    repeats_warn(where, standings->repeat_count, standings->match_count);
    mixed_names_warn(where, &standings->mixed);
    if (standings->pool_count > 1) {
        console_warn("%sthe players fall into %d pools that never met; ratings can be compared "
                     "only within a pool",
                     where, standings->pool_count);
    }
}
