#include "analyze/results/compare.h"

#include <inttypes.h>
#include <string.h>

#include "analyze/results/census.h"
#include "common/hash.h"
#include "common/observer.h"
#include "schema/match/result.h"
#include "schema/store/scan.h"
#include "schema/store/tournaments.h"

typedef struct {
    Comparison *comparison;
    Store *store;
    const char *new, *player;
    Plays plays;
    int64_t unpaired_count; /* the player's old matches with no finished twin */
    int64_t bad_count;
} Comparer;

static TwinResult result_of(const Match *match, const char *player) {
    TwinResult twin = {match->id, .outcome = match_outcome(match, result_best_seat(match, player))};
    PlayerResult results[MAX_SEATS];
    int count = player_results(match, results);
    for (const PlayerResult *result = results; result < results + count; result++) {
        for (int i = 0; i < MEASURE_COUNT && strcmp(result->player, player) == 0; i++) {
            twin.means[i] = result->totals[i] / result->seats;
        }
    }
    return twin;
}

static void change_add(Change *change, const TwinResult *before, const TwinResult *after) {
    for (int i = 0; i < MEASURE_COUNT; i++) {
        sample_add(&change->measures[i].before, before->means[i]);
        sample_add(&change->measures[i].after, after->means[i]);
        sample_add(&change->measures[i].change, after->means[i] - before->means[i]);
    }
    change->better += after->means[MEASURE_RANK] < before->means[MEASURE_RANK];
    change->same += after->means[MEASURE_RANK] == before->means[MEASURE_RANK];
    change->worse += after->means[MEASURE_RANK] > before->means[MEASURE_RANK];
    outcomes_add(&change->before, outcomes_of(before->outcome));
    outcomes_add(&change->after, outcomes_of(after->outcome));
    change->flipped += before->outcome != after->outcome;
}

static bool add_by_setting(Changes *changes, const Flip *pair) {
    size_t index = 0;
    while (index < changes->count && !shape_equal(changes->items[index].shape, pair->shape)) {
        index++;
    }
    if (index == changes->count && !ARRAY_PUSH(changes, (Change){.shape = pair->shape})) {
        return false;
    }
    change_add(&changes->items[index], &pair->before, &pair->after);
    return true;
}

/* Also lists the opponent in the pair. */
static bool add_by_opponent(Comparison *comparison, const char *opponent, Flip *pair, Error *err) {
    int number = 0;
    if (!name_index_add(&comparison->opponents, opponent, &number, err)) {
        return false;
    }
    Change fresh = {.opponent = comparison->opponents.names.items[number]};
    if ((size_t)number == comparison->by_opponent.count &&
        !ARRAY_PUSH(&comparison->by_opponent, fresh)) {
        return FAIL_MEMORY(err);
    }
    change_add(&comparison->by_opponent.items[number], &pair->before, &pair->after);
    pair->opponents[pair->opponent_count++] = fresh.opponent;
    return true;
}

static bool add_pair(Comparer *comparer, const Match *old, const Match *twin, Error *err) {
    Comparison *comparison = comparer->comparison;
    Flip pair = {.before = result_of(old, comparer->player),
                 .after = result_of(twin, comparer->player),
                 .shape = settings_shape(&old->settings)};
    change_add(&comparison->overall, &pair.before, &pair.after);
    uint64_t play = hash_integer(old->fingerprint, (int64_t)twin->fingerprint);
    PlayerResult results[MAX_SEATS];
    int count = player_results(old, results);
    for (int i = 0; i < count; i++) {
        play = hash_integer(hash_text(play, results[i].player), results[i].seat_bits);
        if (strcmp(results[i].player, comparer->player) != 0 &&
            !add_by_opponent(comparison, results[i].player, &pair, err)) {
            return false;
        }
    }
    return (add_by_setting(&comparison->by_setting, &pair) && ARRAY_PUSH(&comparer->plays, play) &&
            (pair.before.outcome == pair.after.outcome || ARRAY_PUSH(&comparison->flips, pair))) ||
           FAIL_MEMORY(err);
}

static bool are_twins(const Match *a, const Match *b) {
    bool is_twin = a->settings.seed == b->settings.seed &&
                   shape_equal(settings_shape(&a->settings), settings_shape(&b->settings));
    for (int seat = 0; is_twin && seat < a->settings.seats; seat++) {
        is_twin = strcmp(a->seats[seat].player, b->seats[seat].player) == 0;
    }
    return is_twin;
}

static bool pair_visit(void *context, Visit *visit, Error *err) {
    Comparer *comparer = context;
    const Match *old = &visit->match;
    Occupant twin;
    if (!tournament_find_occupant(comparer->store, comparer->new, old->scheduled.slot, &twin,
                                  err)) {
        return false;
    }
    if (!twin.is_finished || old->ending == ENDING_INTERRUPTED) {
        comparer->unpaired_count++;
        return true;
    }
    Match new;
    Error problem;
    bool ok = true;
    if (!store_load(comparer->store, twin.id, LOAD_SUMMARY, &new, &problem)) {
        observer_warn(store_observer(comparer->store), "%s", problem.message);
        comparer->bad_count++;
    } else if (are_twins(old, &new)) {
        ok = add_pair(comparer, old, &new, err);
    } else {
        comparer->unpaired_count++;
    }
    match_destroy(&new);
    return ok;
}

static int compare_opponents(const void *a, const void *b) {
    return strcmp(((const Change *)a)->opponent, ((const Change *)b)->opponent);
}

static int compare_settings(const void *a, const void *b) {
    return setting_compare(((const Change *)a)->shape, ((const Change *)b)->shape);
}

static void add_caveats(Comparer *comparer, Caveats *caveats) {
    if (comparer->unpaired_count > 0) {
        caveats_add(caveats, NULL,
                    "left out %" PRId64 " of the old matches, for want of a finished pair",
                    comparer->unpaired_count);
    }
    plays_check_repeats(&comparer->plays, caveats);
}

bool comparison_make(Comparison *comparison, Store *store, const char *old, const char *new,
                     const char *player, int64_t *bad_count, Error *err) {
    *comparison = (Comparison){0};
    Comparer comparer = {.comparison = comparison, .store = store, .new = new, .player = player};
    Selection selection = {.store = store};
    Filter filter = {.tournament = old, .player = player, .without_branches = true};
    Scan scan = {.context = &comparer, .label = "pairing", .finish = pair_visit};
    bool ok = store_check_tournament(store, old, err) && store_check_tournament(store, new, err) &&
              store_search(store, &filter, 0, INT64_MAX, &selection.ids, err);
    if (ok && selection.ids.count == 0) {
        ok = store_check_player(store, player, err) &&
             FAIL(err, "'%s' has played no match in tournament '%s'", player, old);
    }
    ok = ok && scan_run(&selection, &scan, 1, bad_count, err);
    if (ok && comparer.plays.count == 0) {
        ok = FAIL(err,
                  "'%s' has no finished matches on the same seeds and seats in '%s' and '%s'; "
                  "'rect record tournament --like' plays them",
                  player, old, new);
    }
    *bad_count += comparer.bad_count;
    add_caveats(&comparer, &comparison->caveats);
    ARRAY_SORT(&comparison->by_setting, compare_settings);
    ARRAY_SORT(&comparison->by_opponent, compare_opponents);
    ARRAY_DESTROY(&comparer.plays);
    ARRAY_DESTROY(&selection.ids);
    return ok;
}

void comparison_destroy(Comparison *comparison) {
    ARRAY_DESTROY(&comparison->by_opponent);
    ARRAY_DESTROY(&comparison->by_setting);
    ARRAY_DESTROY(&comparison->flips);
    name_index_destroy(&comparison->opponents);
}

Interval change_interval(const Change *change, Measure measure) {
    Sample padded = measure_pad_differences(measure, change->measures[measure].change);
    return sample_interval(&padded);
}
