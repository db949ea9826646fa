#include "analyze/results/compare.h"

#include <string.h>

#include "common/cli/console.h"
#include "common/hash.h"
#include "common/repeats.h"
#include "schema/store/scan.h"
#include "schema/store/tournaments.h"

typedef struct {
    Comparison *comparison;
    Store *store;
    const char *new, *player;
    Plays plays;
    int64_t bad_count;
} Comparer;

typedef struct {
    double rank, score;
} Result;

static Result result_of(const Match *match, const char *player) {
    Result sum = {0};
    int seats = 0;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        if (strcmp(match->seats[seat].player, player) == 0) {
            sum.rank += match->seats[seat].rank;
            sum.score += match->seats[seat].score;
            seats++;
        }
    }
    return (Result){sum.rank / seats, sum.score / seats};
}

static void paired_add(PairedSample *sample, double before, double after) {
    sample_add(&sample->before, before);
    sample_add(&sample->after, after);
    sample_add(&sample->change, after - before);
}

static void change_add(Change *change, Result before, Result after) {
    paired_add(&change->rank, before.rank, after.rank);
    paired_add(&change->score, before.score, after.score);
    change->better += after.rank < before.rank;
    change->same += after.rank == before.rank;
    change->worse += after.rank > before.rank;
}

/* Adds the opponent if it is new. NULL when memory runs out. */
static Change *change_against(Comparison *comparison, const char *opponent) {
    size_t count = comparison->by_opponent.count;
    for (size_t i = 0; i < count; i++) {
        if (strcmp(comparison->by_opponent.items[i].opponent, opponent) == 0) {
            return &comparison->by_opponent.items[i];
        }
    }
    Change change = {.opponent = strdup(opponent)};
    if (!change.opponent || !ARRAY_PUSH(&comparison->by_opponent, change)) {
        free(change.opponent);
        return NULL;
    }
    return &comparison->by_opponent.items[count];
}

static bool is_first_seat_of_name(const Match *match, int seat) {
    for (int earlier = 0; earlier < seat; earlier++) {
        if (strcmp(match->seats[earlier].player, match->seats[seat].player) == 0) {
            return false;
        }
    }
    return true;
}

static bool add_pair(Comparer *comparer, const Match *old, const Match *new, Error *err) {
    Result before = result_of(old, comparer->player);
    Result after = result_of(new, comparer->player);
    change_add(&comparer->comparison->overall, before, after);
    uint64_t play = hash_integer(old->fingerprint, (int64_t) new->fingerprint);
    for (int seat = 0; seat < old->settings.seats; seat++) {
        const char *name = old->seats[seat].player;
        play = hash_text(play, name);
        if (strcmp(name, comparer->player) != 0 && is_first_seat_of_name(old, seat)) {
            Change *change = change_against(comparer->comparison, name);
            if (!change) {
                return FAIL_MEMORY(err);
            }
            change_add(change, before, after);
        }
    }
    return ARRAY_PUSH(&comparer->plays, play) || FAIL_MEMORY(err);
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
        comparer->comparison->unpaired_count++;
        return true;
    }
    Match new;
    Error problem;
    bool ok = true;
    if (!store_load(comparer->store, twin.id, LOAD_SUMMARY, &new, &problem)) {
        console_warn("%s", problem.message);
        comparer->bad_count++;
    } else if (are_twins(old, &new)) {
        ok = add_pair(comparer, old, &new, err);
    } else {
        comparer->comparison->unpaired_count++;
    }
    match_destroy(&new);
    return ok;
}

static int compare_opponents(const void *a, const void *b) {
    return strcmp(((const Change *)a)->opponent, ((const Change *)b)->opponent);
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
    comparison->repeat_count = repeats_count(&comparer.plays);
    ARRAY_SORT(&comparison->by_opponent, compare_opponents);
    ARRAY_DESTROY(&comparer.plays);
    ARRAY_DESTROY(&selection.ids);
    return ok;
}

void comparison_destroy(Comparison *comparison) {
    for (size_t i = 0; i < comparison->by_opponent.count; i++) {
        free(comparison->by_opponent.items[i].opponent);
    }
    ARRAY_DESTROY(&comparison->by_opponent);
}

/* Ranks take few values, so a short run of equal changes would give an interval of no width.
 * One imagined place gained and one lost prevent that. */
Interval change_rank_interval(const Change *change) {
    Sample padded = change->rank.change;
    sample_add(&padded, -1);
    sample_add(&padded, 1);
    return sample_interval(&padded);
}

Interval change_score_interval(const Change *change) {
    return sample_interval(&change->score.change);
}
