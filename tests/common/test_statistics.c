/* The simulation prints the figures that docs/results.md gives. */
#include <stdio.h>

#include "common/random.h"
#include "common/sprt.h"
#include "common/statistics.h"
#include "tests/support/testing.h"

enum { TRIALS = 4000 };

static void require_close(double actual, double expected, double tolerance) {
    require(fabs(actual - expected) < tolerance);
}

TEST(a_sample_has_students_interval) {
    static const struct {
        int count;
        double quantile;
    } cases[] = {{2, 12.706}, {10, 2.262}, {16, 2.131}, {31, 2.042}, {121, 1.980}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int count = cases[i].count;
        Sample sample = {0};
        for (int value = 1; value <= count; value++) {
            sample_add(&sample, value);
        }
        require_close(sample.mean, (count + 1) / 2.0, 1e-9);
        require_close(sample_margin(&sample) / sqrt((count + 1) / 12.0), cases[i].quantile, 1e-3);
    }
    require(isnan(sample_margin(&(Sample){.count = 1})));
}

TEST(without_ties_the_ratio_is_the_binomial_one) {
    Sprt test = {0, 100, .wins = 30, .losses = 20};
    double chance = 1 / (1 + pow(10, -0.25));
    require_close(sprt_log_likelihood_ratio(&test),
                  30 * log(2 * chance) + 20 * log(2 * (1 - chance)), 1e-9);
}

static double best_log_likelihood_by_search(const Sprt *test, double lead) {
    enum { STEPS = 20000 };
    double points = elo_expected_points(lead);
    double best = -INFINITY;
    for (int step = 1; step < STEPS; step++) {
        double tie = 2 * fmin(points, 1 - points) * step / STEPS;
        best =
            fmax(best, (double)test->wins * log(points - tie / 2) + (double)test->ties * log(tie) +
                           (double)test->losses * log(1 - points - tie / 2));
    }
    return best;
}

TEST(with_ties_the_ratio_takes_the_likeliest_chance_of_one) {
    static const Sprt tests[] = {{-20, 60, 12, 30, 7}, {0, 50, 0, 9, 0}, {0, 200, 5, 3, 0}};
    for (int i = 0; i < COUNT_OF(tests); i++) {
        require_close(sprt_log_likelihood_ratio(&tests[i]),
                      best_log_likelihood_by_search(&tests[i], tests[i].elo1) -
                          best_log_likelihood_by_search(&tests[i], tests[i].elo0),
                      1e-2);
    }
}

TEST(one_sided_results_decide_the_test) {
    assert_int_equal(sprt_verdict(&(Sprt){0, 50, 0, 0, 0}), SPRT_UNDECIDED);
    assert_int_equal(sprt_verdict(&(Sprt){0, 50, 22, 0, 0}), SPRT_UNDECIDED);
    assert_int_equal(sprt_verdict(&(Sprt){0, 50, 23, 0, 0}), SPRT_ACCEPTS_H1);
    assert_int_equal(sprt_verdict(&(Sprt){0, 50, 0, 20, 0}), SPRT_ACCEPTS_H0);
    assert_int_equal(sprt_verdict(&(Sprt){0, 50, 0, 0, 20}), SPRT_ACCEPTS_H0);
}

/* Looks at the test after every second game, as a tournament in one setting does. */
static SprtVerdict simulate(Sprt *test, double lead, double tie_chance, Random *random) {
    double win_chance = elo_expected_points(lead) - tie_chance / 2;
    while (sprt_verdict(test) == SPRT_UNDECIDED) {
        for (int game = 0; game < 2; game++) {
            double draw = random_unit(random);
            sprt_add(test, 1 + ((draw >= win_chance) + (draw >= win_chance + tie_chance)) / 2.0);
        }
    }
    return sprt_verdict(test);
}

TEST(the_test_is_wrong_about_one_time_in_20) {
    static const struct {
        double elo0, elo1, tie_chance;
    } cases[] = {{0, 30, 0}, {0, 50, 0.3}, {0, 50, 0.7}, {0, 100, 0}, {-100, 100, 0.1}};
    Random random = {3};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int false_h1 = 0;
        int false_h0 = 0;
        int64_t games = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            Sprt low = {.elo0 = cases[i].elo0, .elo1 = cases[i].elo1};
            Sprt high = low;
            false_h1 += simulate(&low, low.elo0, cases[i].tie_chance, &random) == SPRT_ACCEPTS_H1;
            false_h0 += simulate(&high, high.elo1, cases[i].tie_chance, &random) == SPRT_ACCEPTS_H0;
            games += low.wins + low.ties + low.losses + high.wins + high.ties + high.losses;
        }
        double rates[] = {100.0 * false_h1 / TRIALS, 100.0 * false_h0 / TRIALS};
        printf("%g,%g with %g%% ties: false H1 %.1f%%, false H0 %.1f%%, %.0f games\n",
               cases[i].elo0, cases[i].elo1, 100 * cases[i].tie_chance, rates[0], rates[1],
               (double)games / (2 * TRIALS));
        require(fmin(rates[0], rates[1]) > 2 && fmax(rates[0], rates[1]) < 6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sample_has_students_interval),
        cmocka_unit_test(without_ties_the_ratio_is_the_binomial_one),
        cmocka_unit_test(with_ties_the_ratio_takes_the_likeliest_chance_of_one),
        cmocka_unit_test(one_sided_results_decide_the_test),
        cmocka_unit_test(the_test_is_wrong_about_one_time_in_20),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
