/* chaser, and the chase as uber plays it. */
#include <limits.h>

#include "tests/record/drill.h"

/* Takes the best free pair, again and again. */
static void pair_slowly(const Game *game, const int *present, int *targets) {
    int robots = game->settings.robots;
    bool is_paired[MAX_SEATS * MAX_ROBOTS] = {false};
    for (int pairs = 0; pairs < robots; pairs++) {
        int best_rank = INT_MAX;
        int best_chaser = 0;
        int best_target = 0;
        for (int chaser = 0; chaser < robots; chaser++) {
            for (int other = robots; other < settings_all_robots(&game->settings); other++) {
                int distance = point_distance(game->robots[chaser], game->robots[other]);
                int rank = 2 * distance + (present[chaser] != other);
                if (!is_paired[chaser] && !is_paired[other] && rank < best_rank) {
                    best_rank = rank;
                    best_chaser = chaser;
                    best_target = other;
                }
            }
        }
        targets[best_chaser] = best_target;
        is_paired[best_chaser] = is_paired[best_target] = true;
    }
}

TEST(targets_are_one_to_one_nearest_pairs_first_and_kept_on_a_tie) {
    const char *const players[] = {"chaser", "random", "localized", "army"};
    for (int seed = 0; seed < 30; seed++) {
        Error err;
        TestMatch played;
        int robots = 1 + seed % 14;
        int present[MAX_ROBOTS] = {0};
        int expected[MAX_ROBOTS] = {0};
        test_match_start(&played, test_settings(robots, 2 + seed % 3, 5 + seed, seed), players);
        while (played.referee.game.round < 40 && !referee_is_over(&played.referee)) {
            pair_slowly(&played.referee.game, present, expected);
            require_ok(referee_step(&played.referee, &err));
            for (int robot = 0; robot < robots; robot++) {
                present[robot] = played.referee.teams[0].intents[robot].target;
                assert_int_equal(present[robot], expected[robot]);
            }
        }
        test_match_destroy(&played);
    }
}

static int count_even_robots_near_centre(const char *player, Settings settings, int distance) {
    Drill drill;
    drill_init_placed(&drill, player, settings, point_at(0, 0));
    int count = 0;
    for (int robot = 0; robot < settings.robots; robot += 2) {
        count += point_distance(drill.game.robots[robot], point_at(10, 10)) <= distance;
    }
    drill_destroy(&drill);
    return count;
}

TEST(even_chasers_start_at_the_centre_unless_the_board_is_dense) {
    assert_int_equal(count_even_robots_near_centre("chaser", test_settings(18, 2, 21, 1), 2), 9);
    assert_int_equal(count_even_robots_near_centre("chaser", test_settings(43, 2, 21, 1), 4), 22);
    assert_int_equal(count_even_robots_near_centre("forward-army", test_settings(42, 4, 21, 1), 4),
                     21);
    require(count_even_robots_near_centre("forward-army", test_settings(43, 4, 21, 1), 4) < 8);
}

TEST(a_chaser_steals_the_outline_whatever_the_parity) {
    const Point chasers[] = {{4, 5}, {3, 5}, {5, 5}, {6, 5}, {7, 5}, {4, 4}};
    for (int i = 0; i < COUNT_OF(chasers); i++) {
        Drill drill;
        drill_init(&drill, "chaser", test_settings(1, 2, 30, 1), (Point[]){chasers[i], {5, 5}});
        for (const char *move = "EEEEEESSSSWWWWNNNNNNN"; *move; move++) {
            drill_step(&drill, (char[]){*move, 0});
            assert_int_equal(drill.team.intents[0].kind, INTENT_CHASE);
        }
        assert_int_equal(drill.game.scores[0], 3 * 3);
        assert_int_equal(drill.game.scores[1], 0);
        drill_destroy(&drill);
    }
}

TEST(a_pure_chaser_sits_on_a_stopped_target_and_then_falls_in_behind) {
    Drill drill;
    drill_init(&drill, "chaser", test_settings(1, 2, 20, 1), (Point[]){{2, 5}, {5, 5}});
    drill_expect(&drill, 0, "EEE");
    assert_int_equal(drill.team.intents[0].kind, INTENT_CHASE);
    drill_expect(&drill, 0, "...");
    assert_int_equal(drill.team.intents[0].kind, INTENT_STANDOFF);
    drill_step(&drill, "S");
    drill_step(&drill, "S");
    assert_int_equal(drill.team.intents[0].kind, INTENT_CHASE);
    assert_at(drill.game.robots[0], 5, 6);
    drill_destroy(&drill);
}

TEST(with_nobody_to_chase_a_player_keeps_building) {
    const char *const players[] = {"chaser", "forward-army", "grid-chaser:rounds=0",
                                   "diagonal-chaser", "uber"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        Drill drill;
        drill_init_placed(&drill, players[i], test_settings(6, 1, 20, 1), point_at(0, 0));
        drill_run(&drill, 60);
        assert_int_equal(drill_count(&drill, INTENT_PLAY), 6);
        require(drill.game.scores[0] > 0 && drill.moves[0] != MOVE_STAY);
        drill_destroy(&drill);
    }
}

/* Uber's one robot is touched at once, and has then seen its target rest for a round. */
static void reach_stopped_target(Drill *drill, const char *player, int own_score, int other_score) {
    drill_init(drill, player, test_settings(1, 2, 40, 1), (Point[]){{19, 20}, {20, 20}});
    drill->game.scores[0] = own_score;
    drill->game.scores[1] = other_score;
    drill_run(drill, 2);
}

TEST(uber_holds_when_ahead_and_prowls_when_behind) {
    const struct {
        const char *player;
        int own_score;
        IntentKind expected;
    } cases[] = {
        {"uber", 501, INTENT_STANDOFF},        {"uber", 500, INTENT_STANDOFF},
        {"uber", 100, INTENT_PROWL},           {"uber:tie=prowl", 501, INTENT_STANDOFF},
        {"uber:tie=prowl", 500, INTENT_PROWL}, {"uber:tie=prowl", 100, INTENT_PROWL},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Drill drill;
        reach_stopped_target(&drill, cases[i].player, cases[i].own_score, 500);
        for (int round = 0; round < 5; round++) {
            drill_step(&drill, "");
            assert_int_equal(drill.team.intents[0].kind, cases[i].expected);
            assert_int_equal(drill.moves[0] == MOVE_STAY, cases[i].expected == INTENT_STANDOFF);
        }
        drill_destroy(&drill);
    }
}

TEST(a_prowler_favours_fresh_cells_and_resumes_when_its_target_moves) {
    Drill drill;
    reach_stopped_target(&drill, "uber", 0, 10000);
    int fresh_steps = 0;
    for (int round = 0; round < 200; round++) {
        drill_step(&drill, "");
        fresh_steps += drill.game.change_count > 0;
    }
    require(fresh_steps > 130); /* an even-handed walk of 200 steps finds about 90 new cells */
    drill_step(&drill, "N");
    assert_int_equal(drill.team.intents[0].kind, INTENT_PROWL);
    drill_step(&drill, "N");
    assert_int_equal(drill.team.intents[0].kind, INTENT_CHASE);
    drill_destroy(&drill);
}

TEST(a_prowler_that_takes_the_lead_goes_back_to_guard) {
    Drill drill;
    reach_stopped_target(&drill, "uber", 0, 500);
    drill_run(&drill, 40);
    drill.game.scores[0] = 501;
    drill_run(&drill, 41);
    assert_int_equal(drill.team.intents[0].kind, INTENT_STANDOFF);
    require(point_distance(drill.game.robots[0], drill.game.robots[1]) <= 1);
    drill_destroy(&drill);
}

TEST(uber_picks_its_target_by_policy) {
    enum { NEAR = 1, FAR = 2 };
    const struct {
        const char *player;
        int scores[3], expected;
    } cases[] = {
        {"uber", {0, 5, 9}, FAR},
        {"uber", {20, 5, 9}, FAR},
        {"uber", {0, 9, 9}, NEAR},
        {"uber:target=higher", {0, 5, 9}, NEAR},
        {"uber:target=higher", {5, 5, 9}, FAR},
        {"uber:target=higher", {20, 5, 9}, NEAR},
        {"uber:target=nearest", {7, 5, 9}, NEAR},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Drill drill;
        drill_init(&drill, cases[i].player, test_settings(1, 3, 20, 1),
                   (Point[]){{5, 5}, {6, 5}, {15, 15}});
        memcpy(drill.game.scores, cases[i].scores, sizeof cases[i].scores);
        drill_step(&drill, "");
        assert_int_equal(drill.team.intents[0].target, cases[i].expected);
        drill_destroy(&drill);
    }
}

TEST(all_robots_chase_after_the_stated_round) {
    const struct {
        const char *player;
        int rounds;
    } cases[] = {
        {"uber", 60},
        {"grid-chaser", 60},
        {"grid-chaser:rounds=7", 7},
        {"diagonal-chaser", 2 * 13}, /* two legs of 6, and a step to the south wall */
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Drill drill;
        drill_init(&drill, cases[i].player, test_settings(1, 2, 30, 1),
                   (Point[]){{10, 22}, {0, 0}});
        drill_run(&drill, cases[i].rounds);
        assert_int_equal(drill_count(&drill, INTENT_PLAY), 1);
        drill_run(&drill, 1);
        assert_int_equal(drill_count(&drill, INTENT_CHASE), 1);
        drill_destroy(&drill);
    }
}

TEST(only_the_robot_that_is_touched_chases) {
    const char *const players[] = {"uber", "grid-chaser", "diagonal-chaser"};
    const Point starts[] = {{5, 0}, {0, 20}, {6, 3}, {29, 29}};
    for (int i = 0; i < COUNT_OF(players); i++) {
        Drill drill;
        drill_init(&drill, players[i], test_settings(2, 2, 30, 1), starts);
        drill_expect(&drill, 0, "SSS");
        assert_int_equal(drill_count(&drill, INTENT_PLAY), 2);
        drill_step(&drill, "");
        require(drill.team.intents[0].kind != INTENT_PLAY);
        assert_int_equal(drill.team.intents[1].kind, INTENT_PLAY);
        drill_destroy(&drill);
    }
}

static bool chases_after_a_fill_at(const char *player, Point cell) {
    Drill drill;
    drill_init(&drill, player, test_settings(1, 2, 30, 1), (Point[]){{5, 0}, {29, 29}});
    drill_expect(&drill, 0, "SS");
    drill_fill(&drill, (Box){cell.x, cell.y, cell.x, cell.y});
    drill_step(&drill, "");
    bool chases = drill_count(&drill, INTENT_CHASE) == 1;
    drill_destroy(&drill);
    return chases;
}

TEST(a_filled_cell_in_the_path_starts_a_chase) {
    require(chases_after_a_fill_at("uber", point_at(5, 28)));
    require(!chases_after_a_fill_at("uber", point_at(6, 28)));
    require(!chases_after_a_fill_at("uber", point_at(5, 1)));
    require(chases_after_a_fill_at("diagonal-chaser", point_at(5, 6)));
    require(!chases_after_a_fill_at("diagonal-chaser", point_at(5, 7)));
    require(!chases_after_a_fill_at("grid-chaser", point_at(5, 6)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(targets_are_one_to_one_nearest_pairs_first_and_kept_on_a_tie),
        cmocka_unit_test(even_chasers_start_at_the_centre_unless_the_board_is_dense),
        cmocka_unit_test(a_chaser_steals_the_outline_whatever_the_parity),
        cmocka_unit_test(a_pure_chaser_sits_on_a_stopped_target_and_then_falls_in_behind),
        cmocka_unit_test(with_nobody_to_chase_a_player_keeps_building),
        cmocka_unit_test(uber_holds_when_ahead_and_prowls_when_behind),
        cmocka_unit_test(a_prowler_favours_fresh_cells_and_resumes_when_its_target_moves),
        cmocka_unit_test(a_prowler_that_takes_the_lead_goes_back_to_guard),
        cmocka_unit_test(uber_picks_its_target_by_policy),
        cmocka_unit_test(all_robots_chase_after_the_stated_round),
        cmocka_unit_test(only_the_robot_that_is_touched_chases),
        cmocka_unit_test(a_filled_cell_in_the_path_starts_a_chase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
