#include "analyze/results/score_curves.h"

#include <string.h>

#include "analyze/results/census.h"
#include "analyze/results/measure.h"
#include "common/number.h"
#include "schema/store/scan.h"

static const double SETTLED_SHARE = 0.02;

/* While matches are added, a curve's rounds hold how the sums change in each. A match then costs
 * only as much as its changes of score, however long it or any other is. */
typedef struct {
    ScoreCurves *curves;
    Census census;
} Gathering;

static bool add_player(ScoreCurves *curves, const PlayerResult *result, int *number, Error *err) {
    if (!name_index_add(&curves->players, result->player, number, err)) {
        return false;
    }
    ScoreCurve fresh = {.player = curves->players.names.items[*number]};
    if ((size_t)*number == curves->curves.count && !ARRAY_PUSH(&curves->curves, fresh)) {
        return FAIL_MEMORY(err);
    }
    grouped_add(&curves->curves.items[*number].final, result->totals[MEASURE_SCORE], result->seats);
    return true;
}

/* The total of the player's seats in one match went from `before` to `after`. */
static bool add_change(ScoreCurve *curve, int round, int seats, double before, double after) {
    if (!ARRAY_RESERVE(&curve->rounds, (size_t)round + 1)) {
        return false;
    }
    while (curve->rounds.count <= (size_t)round) {
        curve->rounds.items[curve->rounds.count++] = (TotalSums){0};
    }
    total_sums_add(&curve->rounds.items[round], total_sums_of(before, seats), -1);
    total_sums_add(&curve->rounds.items[round], total_sums_of(after, seats), 1);
    return true;
}

static bool add_match(ScoreCurves *curves, const Match *match, Error *err) {
    curves->last_round = max_int(curves->last_round, match->rounds);
    PlayerResult results[MAX_SEATS];
    int numbers[MAX_SEATS] = {0};
    int result_of_seat[MAX_SEATS] = {0};
    int count = player_results(match, results);
    for (int i = 0; i < count; i++) {
        if (!add_player(curves, &results[i], &numbers[i], err)) {
            return false;
        }
        for (int seat = 0; seat < match->settings.seats; seat++) {
            result_of_seat[seat] = results[i].seat_bits >> seat & 1 ? i : result_of_seat[seat];
        }
    }
    int seat_scores[MAX_SEATS] = {0};
    double totals[MAX_SEATS] = {0};
    for (size_t i = 0; i < match->score_changes.count; i++) {
        ScoreChange change = match->score_changes.items[i];
        int own = result_of_seat[change.seat];
        double after = totals[own] + change.score - seat_scores[change.seat];
        if (!add_change(&curves->curves.items[numbers[own]], change.round, results[own].seats,
                        totals[own], after)) {
            return FAIL_MEMORY(err);
        }
        seat_scores[change.seat] = change.score;
        totals[own] = after;
    }
    return true;
}

static bool gather_visit(void *context, Visit *visit, Error *err) {
    Gathering *gathering = context;
    return census_add(&gathering->census, &visit->match, err) &&
           (!match_is_counted(&visit->match) || add_match(gathering->curves, &visit->match, err));
}

static void accumulate(ScoreCurve *curve) {
    for (size_t round = 1; round < curve->rounds.count; round++) {
        total_sums_add(&curve->rounds.items[round], curve->rounds.items[round - 1], 1);
    }
}

static int compare_curves(const void *left, const void *right) {
    const ScoreCurve *a = left;
    const ScoreCurve *b = right;
    int order = COMPARE(grouped_mean(&b->final), grouped_mean(&a->final));
    return order ? order : strcmp(a->player, b->player);
}

bool score_curves_compute(ScoreCurves *curves, const Selection *selection, int64_t *bad_count,
                          Error *err) {
    *curves = (ScoreCurves){0};
    Gathering gathering = {.curves = curves};
    Scan scan = {
        .context = &gathering, .label = "counting", .parts = LOAD_SCORES, .finish = gather_visit};
    bool ok = scan_run(selection, &scan, 1, bad_count, err) &&
              census_add_caveats(&gathering.census, selection->store, &curves->caveats, err);
    census_check_settings(&gathering.census, &curves->caveats);
    curves->match_count = gathering.census.match_count;
    census_destroy(&gathering.census);
    for (size_t i = 0; i < curves->curves.count; i++) {
        accumulate(&curves->curves.items[i]);
    }
    ARRAY_SORT(&curves->curves, compare_curves);
    return ok;
}

void score_curves_destroy(ScoreCurves *curves) {
    for (size_t i = 0; i < curves->curves.count; i++) {
        ARRAY_DESTROY(&curves->curves.items[i].rounds);
    }
    ARRAY_DESTROY(&curves->curves);
    name_index_destroy(&curves->players);
}

Estimate score_curve_at(const ScoreCurve *curve, int round) {
    GroupedSample sample = curve->final;
    if ((size_t)round < curve->rounds.count) {
        sample.sums = curve->rounds.items[round];
    }
    return measure_estimate(MEASURE_SCORE, &sample, MAX_SEATS);
}

int score_curves_settled_round(const ScoreCurves *curves) {
    size_t round = 0;
    for (size_t i = 0; i < curves->curves.count; i++) {
        const ScoreCurve *curve = &curves->curves.items[i];
        double slack = SETTLED_SHARE * grouped_mean(&curves->curves.items[0].final);
        double enough = curve->final.sums.t - slack * (double)curve->final.count;
        while (round < curve->rounds.count && curve->rounds.items[round].t < enough) {
            round++;
        }
    }
    return (int)round;
}

bool score_curves_check_round(const ScoreCurves *curves, int round, Error *err) {
    return round <= curves->last_round ||
           FAIL(err, "there is no round %d; the longest match ends with round %d", round,
                curves->last_round);
}
