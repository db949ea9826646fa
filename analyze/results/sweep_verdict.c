#include "analyze/results/sweep_verdict.h"

#include "common/number.h"

static const double ERROR_RATE = 0.05;

const char *sweep_verdict_name(SweepVerdict verdict) {
    static const char *const names[] = {"best", "not clearly worse", "worse"};
    return names[verdict];
}

static int compare_games(const void *left, const void *right) {
    const SweepGame *a = left;
    const SweepGame *b = right;
    int order = COMPARE(a->conditions, b->conditions);
    return order ? order : COMPARE(a->result, b->result);
}

void sweep_games_sort(SweepGames *games) {
    ARRAY_SORT(games, compare_games);
}

static Sample paired_shortfalls(const SweepGames *games, const SweepGames *best, Measure measure) {
    Sample shortfalls = {0};
    for (size_t own = 0, other = 0; own < games->count && other < best->count;) {
        int order = COMPARE(games->items[own].conditions, best->items[other].conditions);
        if (order == 0) {
            double gap = best->items[other].result - games->items[own].result;
            sample_add(&shortfalls, measure_sign(measure) * gap);
        }
        own += order <= 0;
        other += order >= 0;
    }
    return measure_pad_differences(measure, shortfalls);
}

/* A paired t test, with Bonferroni's share of the error for each rival that might have come first.
 * It is never laxer than a 95% interval. */
bool sweep_is_clearly_worse(const SweepGames *games, const SweepGames *best, Measure measure,
                            int values) {
    Sample shortfalls = paired_shortfalls(games, best, measure);
    if (shortfalls.count < 2 || shortfalls.mean <= 0) {
        return false;
    }
    double pairs = (double)shortfalls.count;
    double standard_error = sqrt(shortfalls.squared_deviations / (pairs - 1) / pairs);
    return standard_error == 0 ||
           student_tail(shortfalls.mean / standard_error, shortfalls.count - 1) <
               ERROR_RATE / max_int(2, values - 1);
}
