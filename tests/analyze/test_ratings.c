/* The simulations print the figures that docs/results.md gives. */
#include <stdio.h>

#include "analyze/results/compare.h"
#include "analyze/results/ratings.h"
#include "common/random.h"
#include "common/statistics.h"
#include "tests/support/testing.h"

enum { MAX_PLAYERS = 8, TRIALS = 2000 };

static const double ELO_TOLERANCE = 1e-3;

typedef struct {
    Finishes finishes;
    Rating ratings[MAX_PLAYERS];
    int pools;
} League;

/* The higher performance ranks first. */
static void add_match(League *league, int seats, const int *players, const double *performances) {
    for (int seat = 0; seat < seats; seat++) {
        int twice_rank = 1;
        for (int other = 0; other < seats; other++) {
            twice_rank += (performances[other] > performances[seat]) +
                          (performances[other] >= performances[seat]);
        }
        Finish finish = {players[seat], (uint8_t)twice_rank, (uint8_t)seat, (uint8_t)seats};
        require(ARRAY_PUSH(&league->finishes, finish));
    }
}

static void add_duels(League *league, int first, int second, int wins, int ties, int losses) {
    for (int i = 0; i < wins + ties + losses; i++) {
        double lead = (i < wins) - (i >= wins + ties);
        add_match(league, 2, (int[]){first, second}, (double[]){lead, 0});
    }
}

static void fit(League *league, int players) {
    Error err;
    MeetingCounts meetings;
    require_ok(meetings_count(&meetings, &league->finishes, players, &err));
    require_ok(ratings_fit(&league->finishes, &meetings, league->ratings, &league->pools, &err));
    meetings_destroy(&meetings);
    ARRAY_DESTROY(&league->finishes);
}

static double lead(const League *league, int first, int second) {
    return league->ratings[first].elo - league->ratings[second].elo;
}

static double margin_below(const League *league, int player) {
    return league->ratings[player].elo - league->ratings[player].low;
}

static void require_elo(double actual, double expected) {
    require(fabs(actual - expected) < ELO_TOLERANCE);
}

TEST(a_duel_is_rated_by_its_odds_with_one_tie_added) {
    League league = {0};
    add_duels(&league, 0, 1, 70, 10, 20);
    fit(&league, 2);
    require_elo(lead(&league, 0, 1), 400 * log10(75.5 / 25.5));
    require_elo(league.ratings[0].elo, -league.ratings[1].elo);
    require_elo(margin_below(&league, 0),
                NORMAL_95 * ELO_PER_LOG_ODDS * sqrt(1 / 75.5 + 1 / 25.5) / 2);
}

TEST(a_perfect_record_is_finite_and_clearly_ahead) {
    for (int games = 20; games <= 200000; games *= 100) {
        League league = {0};
        add_duels(&league, 0, 1, games, 0, 0);
        fit(&league, 2);
        require_elo(lead(&league, 0, 1), 400 * log10(2 * games + 1));
        require(league.ratings[0].low > 0 && isfinite(league.ratings[0].high));
    }
}

TEST(all_ties_give_level_ratings_with_intervals_of_some_width) {
    League league = {0};
    add_duels(&league, 0, 1, 0, 99, 0);
    fit(&league, 2);
    require_elo(league.ratings[0].elo, 0);
    require_elo(margin_below(&league, 0), NORMAL_95 * ELO_PER_LOG_ODDS / 10);
}

TEST(a_gauntlet_rates_each_opponent_by_its_own_games) {
    League league = {0};
    add_duels(&league, 0, 1, 30, 0, 10);
    add_duels(&league, 0, 2, 5, 0, 15);
    add_duels(&league, 0, 3, 8, 0, 0);
    fit(&league, 4);
    require_elo(lead(&league, 0, 1), 400 * log10(30.5 / 10.5));
    require_elo(lead(&league, 0, 2), 400 * log10(5.5 / 15.5));
    require_elo(lead(&league, 0, 3), 400 * log10(8.5 / 0.5));
}

TEST(a_chain_of_perfect_records_settles) {
    League league = {0};
    for (int player = 1; player < MAX_PLAYERS; player++) {
        add_duels(&league, player - 1, player, 1000, 0, 0);
    }
    fit(&league, MAX_PLAYERS);
    require_elo(lead(&league, 0, 1), 400 * log10(1000.5 / 0.5));
    require_elo(lead(&league, 3, 4), 400 * log10(1000.25 / 0.25));
}

TEST(players_that_never_met_are_rated_in_separate_pools) {
    League league = {0};
    add_duels(&league, 0, 1, 3, 0, 1);
    add_duels(&league, 2, 3, 9, 0, 0);
    add_duels(&league, 4, 4, 5, 0, 0);
    fit(&league, 5);
    assert_int_equal(league.pools, 2);
    assert_int_equal(league.ratings[1].pool, 1);
    assert_int_equal(league.ratings[2].pool, 2);
    require_elo(league.ratings[0].elo, 200 * log10(3.5 / 1.5));
    require_elo(league.ratings[2].elo, 200 * log10(9.5 / 0.5));
    require(league.ratings[4].pool == 0 && isnan(league.ratings[4].elo));
}

typedef struct {
    const char *name;
    int players, seats;
    int matches;
    bool is_gauntlet;
    bool has_gambler; /* player 0 comes first or last, evenly */
    bool has_twins;   /* every player takes two seats */
    double spacing;   /* Elo from each player to the next */
    double tie_chance;
} Scenario;

static double true_rating(const Scenario *scenario, int player) {
    return scenario->spacing * (player - (scenario->players - 1) / 2.0);
}

/* With Gumbel noise on each performance, every pair follows the Bradley-Terry model. */
static void simulate_match(const Scenario *scenario, League *league, Random *random) {
    int deck[MAX_PLAYERS] = {0, 1, 2, 3, 4, 5, 6, 7};
    int players[MAX_PLAYERS];
    double performances[MAX_PLAYERS];
    bool is_tie = random_unit(random) < scenario->tie_chance;
    for (int i = scenario->is_gauntlet; i < scenario->players; i++) {
        int drawn = i + random_below(random, scenario->players - i);
        int player = deck[drawn];
        deck[drawn] = deck[i];
        deck[i] = player;
    }
    for (int seat = 0; seat < scenario->seats; seat++) {
        players[seat] = deck[scenario->has_twins ? seat / 2 : seat];
        double strength = true_rating(scenario, players[seat]) / ELO_PER_LOG_ODDS;
        performances[seat] = is_tie ? 0 : strength - log(-log(random_unit(random)));
        if (scenario->has_gambler && players[seat] == 0) {
            performances[seat] = random_below(random, 2) ? INFINITY : -INFINITY;
        }
    }
    add_match(league, scenario->seats, players, performances);
}

static double rating_coverage(const Scenario *scenario, int players_checked) {
    Random random = {1};
    int covered = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        League league = {0};
        for (int match = 0; match < scenario->matches; match++) {
            simulate_match(scenario, &league, &random);
        }
        fit(&league, scenario->players);
        for (int player = 0; player < players_checked; player++) {
            double truth = true_rating(scenario, player);
            covered += league.ratings[player].low <= truth && truth <= league.ratings[player].high;
        }
    }
    return 100.0 * covered / (TRIALS * players_checked);
}

TEST(intervals_cover_the_true_rating_about_19_times_in_20) {
    static const Scenario scenarios[] = {
        {"2 players, 20 duels", 2, 2, 20, .spacing = 100},
        {"5 players, 200 duels", 5, 2, 200, .spacing = 80},
        {"a gauntlet of 6, 100 duels", 6, 2, 100, .spacing = 60, .is_gauntlet = true},
        {"8 players, 100 matches of 4 seats", 8, 4, 100, .spacing = 50},
        {"6 players, 40 matches of 6 seats", 6, 6, 40, .spacing = 50},
        {"3 players in two seats each, 40 matches", 3, 6, 40, .spacing = 80, .has_twins = true},
        {"a player that is first or last of 6, 100 matches", 6, 6, 100, .has_gambler = true},
    };
    for (int i = 0; i < COUNT_OF(scenarios); i++) {
        const Scenario *scenario = &scenarios[i];
        double coverage = rating_coverage(scenario, scenario->has_gambler ? 1 : scenario->players);
        printf("%s: %.1f%%\n", scenario->name, coverage);
        require(coverage > 93.5 && coverage < 98.5);
    }
}

/* With about one loss in 20 games there are few outcomes, and coverage swings with the lead. */
TEST(lopsided_duels_are_covered_on_average) {
    Sample coverages = {0};
    double lowest = 100;
    for (int spacing = 300; spacing <= 700; spacing += 10) {
        double coverage = rating_coverage(&(Scenario){"", 2, 2, 20, .spacing = spacing}, 2);
        sample_add(&coverages, coverage);
        lowest = fmin(lowest, coverage);
    }
    printf("2 players 300 to 700 Elo apart, 20 duels: %.1f%%, at worst %.1f%%\n", coverages.mean,
           lowest);
    require(coverages.mean > 93.5 && lowest > 90);
}

TEST(ties_make_the_intervals_cautious) {
    Scenario scenario = {"4 equals, 120 duels, a third tied", 4, 2, 120, .tie_chance = 1 / 3.0};
    double coverage = rating_coverage(&scenario, scenario.players);
    printf("%s: %.1f%%\n", scenario.name, coverage);
    require(coverage > 95);
}

TEST(the_interval_of_a_change_in_rank_covers_the_true_change) {
    static const struct {
        int pairs;
        double gain_chance, loss_chance;
    } cases[] = {{20, 0.1, 0.02}, {20, 0.4, 0.2}, {200, 0.2, 0.1}};
    Random random = {2};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        double truth = cases[i].loss_chance - cases[i].gain_chance;
        int covered = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            Change change = {0};
            for (int pair = 0; pair < cases[i].pairs; pair++) {
                double draw = random_unit(&random);
                sample_add(&change.measures[MEASURE_RANK].change,
                           (draw >= 1 - cases[i].loss_chance) - (draw < cases[i].gain_chance));
            }
            Interval interval = change_interval(&change, MEASURE_RANK);
            covered += interval.low <= truth && truth <= interval.high;
        }
        double coverage = 100.0 * covered / TRIALS;
        printf("%d pairs, true change %.2f: %.1f%%\n", cases[i].pairs, truth, coverage);
        require(coverage > 93.5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_duel_is_rated_by_its_odds_with_one_tie_added),
        cmocka_unit_test(a_perfect_record_is_finite_and_clearly_ahead),
        cmocka_unit_test(all_ties_give_level_ratings_with_intervals_of_some_width),
        cmocka_unit_test(a_gauntlet_rates_each_opponent_by_its_own_games),
        cmocka_unit_test(a_chain_of_perfect_records_settles),
        cmocka_unit_test(players_that_never_met_are_rated_in_separate_pools),
        cmocka_unit_test(intervals_cover_the_true_rating_about_19_times_in_20),
        cmocka_unit_test(lopsided_duels_are_covered_on_average),
        cmocka_unit_test(ties_make_the_intervals_cautious),
        cmocka_unit_test(the_interval_of_a_change_in_rank_covers_the_true_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
