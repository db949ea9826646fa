/* How often the 95% intervals of means and places hold the truth, and how often a sweep wrongs its
 * best value. The simulations print the figures that docs/results.md gives. */
#include <stdio.h>

#include "analyze/results/standings.h"
#include "analyze/results/sweep_verdict.h"
#include "common/random.h"
#include "tests/support/testing.h"

enum { TRIALS = 4000 };

static double normal(Random *random) {
    double radius = sqrt(-2 * log(1 - random_unit(random)));
    return radius * cos(2 * M_PI * random_unit(random));
}

static double draw_win(Random *random, double mean) {
    return random_unit(random) < mean;
}

static double draw_rank_of_two(Random *random, double mean) {
    return 1 + draw_win(random, mean - 1);
}

static double draw_rank_of_six(Random *random, double mean) {
    double rank = 1;
    for (int opponent = 0; opponent < 5; opponent++) {
        rank += draw_win(random, (mean - 1) / 5);
    }
    return rank;
}

/* As for a strong bot that sometimes faults. */
static double draw_first_or_last(Random *random, double mean) {
    return 1 + 5 * draw_win(random, (mean - 1) / 5);
}

static double draw_margin(Random *random, double mean) {
    return mean + 50 * normal(random);
}

/* Most are low, and a few very high. */
static double draw_skewed_score(Random *random, double mean) {
    return -mean * log(1 - random_unit(random));
}

typedef struct {
    const char *name;
    Measure measure;
    int max_seats;
    double (*draw)(Random *random, double mean);
    double least_mean, most_mean; /* the truths tried */
    int twins;                    /* further seats of each match, with the very same result */
} Scenario;

static double coverage(const Scenario *scenario, int matches, double truth, Random *random) {
    int covered = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        GroupedSample sample = {0};
        for (int match = 0; match < matches; match++) {
            int seats = 1 + scenario->twins;
            grouped_add(&sample, seats * scenario->draw(random, truth), seats);
        }
        Estimate estimate = measure_estimate(scenario->measure, &sample, scenario->max_seats);
        covered += estimate.low <= truth && truth <= estimate.high;
    }
    return 100.0 * covered / TRIALS;
}

TEST(intervals_cover_the_true_mean_about_19_times_in_20) {
    enum { TRUTHS = 7 };
    static const Scenario scenarios[] = {
        {"share of wins", MEASURE_WIN, 2, draw_win, 0.03, 0.5, 0},
        {"rank in duels", MEASURE_RANK, 2, draw_rank_of_two, 1.03, 1.5, 0},
        {"rank of six", MEASURE_RANK, 6, draw_rank_of_six, 1.2, 3.5, 0},
        {"first or last of six", MEASURE_RANK, 6, draw_first_or_last, 1.2, 3.5, 0},
        {"margin", MEASURE_MARGIN, 2, draw_margin, -100, 100, 0},
        {"margin, in three seats that agree", MEASURE_MARGIN, 6, draw_margin, -100, 100, 2},
        {"skewed score", MEASURE_SCORE, 2, draw_skewed_score, 10, 100, 0},
        {"skewed score, in three seats that agree", MEASURE_SCORE, 6, draw_skewed_score, 10, 100,
         2},
        {"even score", MEASURE_SCORE, 2, draw_margin, 300, 400, 0},
    };
    Random random = {1};
    for (const Scenario *scenario = scenarios; scenario < scenarios + COUNT_OF(scenarios);
         scenario++) {
        for (int matches = 20; matches <= 100; matches *= 5) {
            Sample coverages = {0};
            double worst = 100;
            for (int i = 0; i < TRUTHS; i++) {
                double span = scenario->most_mean - scenario->least_mean;
                double truth = scenario->least_mean + span * i / (TRUTHS - 1);
                double covered = coverage(scenario, matches, truth, &random);
                sample_add(&coverages, covered);
                worst = fmin(worst, covered);
            }
            printf("%s, %d matches: %.1f%%, at worst %.1f%%\n", scenario->name, matches,
                   coverages.mean, worst);
            require(coverages.mean > (scenario->measure == MEASURE_SCORE ? 94 : 94.5));
            require(worst > 90 && (matches < 100 || coverages.mean < 98.5));
        }
    }
}

TEST(the_places_that_chance_allows_hold_the_true_place) {
    enum { PLAYERS = 8, GAMES = 40, PLACE_TRIALS = 500 };
    Random random = {2};
    Error err;
    int covered = 0;
    int allowed = 0;
    for (int trial = 0; trial < PLACE_TRIALS; trial++) {
        Standing rows[PLAYERS] = {0};
        for (int player = 0; player < PLAYERS; player++) {
            GroupedSample ranks = {0};
            for (int game = 0; game < GAMES; game++) {
                grouped_add(&ranks, draw_rank_of_two(&random, 1.15 + 0.1 * player), 1);
            }
            Estimate rank = measure_estimate(MEASURE_RANK, &ranks, 2);
            rows[player].rank_interval = (Interval){rank.low, rank.high};
        }
        require_ok(standings_bound_places(rows, PLAYERS, &err));
        for (int player = 0; player < PLAYERS; player++) {
            covered += rows[player].best_place <= player + 1 && player < rows[player].worst_place;
            allowed += rows[player].worst_place - rows[player].best_place + 1;
        }
    }
    printf("places: %.1f%%\n", 100.0 * covered / (PLACE_TRIALS * PLAYERS));
    require(covered > 0.95 * PLACE_TRIALS * PLAYERS);
    require(allowed < 0.75 * PLACE_TRIALS * PLAYERS * PLAYERS);
}

/* The percentage of sweeps in which value 0 is called worse, when it is so far behind the others.
 * Each seed's luck is shared by all values, and dwarfs the rest. */
static double share_called_worse(int values, double shortfall, Random *random) {
    enum { MAX_VALUES = 10, GAMES = 20 };
    int called = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        SweepGame games[MAX_VALUES][GAMES];
        double totals[MAX_VALUES] = {0};
        for (int game = 0; game < GAMES; game++) {
            double luck = 10 * normal(random);
            for (int value = 0; value < values; value++) {
                double result = luck + normal(random) - (value == 0 ? shortfall : 0);
                games[value][game] = (SweepGame){(uint64_t)game, result};
                totals[value] += result;
            }
        }
        int best = 0;
        for (int value = 1; value < values; value++) {
            best = totals[value] > totals[best] ? value : best;
        }
        called += sweep_is_clearly_worse(&(SweepGames){games[0], GAMES, GAMES},
                                         &(SweepGames){games[best], GAMES, GAMES}, MEASURE_MARGIN,
                                         values);
    }
    return 100.0 * called / TRIALS;
}

TEST(a_sweep_seldom_calls_an_equal_value_worse_and_finds_one_that_is) {
    Random random = {3};
    for (int values = 2; values <= 10; values += 4) {
        double wronged = share_called_worse(values, 0, &random);
        printf("a sweep of %d equal values calls one worse: %.1f%%\n", values, wronged);
        require(wronged > 1 && wronged < 5);
    }
    require(share_called_worse(5, 1.5, &random) > 90);
}

TEST(students_tail_agrees_with_the_printed_tables) {
    static const struct {
        int degrees;
        double t, tail;
    } known[] = {{1, 12.706, 0.025}, {2, 2.920, 0.05},   {5, 4.032, 0.005},
                 {10, 2.228, 0.025}, {120, 2.358, 0.01}, {7, 0, 0.5}};
    for (int i = 0; i < COUNT_OF(known); i++) {
        require(fabs(student_tail(known[i].t, known[i].degrees) - known[i].tail) < 5e-5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_cover_the_true_mean_about_19_times_in_20),
        cmocka_unit_test(the_places_that_chance_allows_hold_the_true_place),
        cmocka_unit_test(a_sweep_seldom_calls_an_equal_value_worse_and_finds_one_that_is),
        cmocka_unit_test(students_tail_agrees_with_the_printed_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
