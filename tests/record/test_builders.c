/* localized, mission, moon and stopper. */
#include "record/players/parts/filled_counts.h"
#include "tests/record/drill.h"

static void init_alone(Drill *drill, const char *player, int size, Point start) {
    drill_init(drill, player, test_settings(1, 1, size, 1), &start);
}

TEST(localized_traces_the_largest_rectangle_that_riskiness_allows) {
    Drill drill;
    init_alone(&drill, "localized", 20, point_at(0, 0));
    drill_expect(&drill, 0, "EEEESSSSWWWWNNN");
    assert_int_equal(drill.game.scores[0], 3 * 3);
    drill_destroy(&drill);

    init_alone(&drill, "localized:riskiness=0.29", 100, point_at(0, 0));
    drill_run(&drill, 4 * 28);
    assert_int_equal(drill.game.scores[0], 27 * 27);
    drill_destroy(&drill);
}

TEST(localized_pairs_share_an_outline_under_both_rules) {
    for (int rules = RULES_2002; rules <= RULES_2003; rules++) {
        Settings settings = test_settings(2, 1, 20, 3);
        settings.rules = rules;
        Drill drill;
        drill_init_placed(&drill, "localized", settings, point_at(0, 0));
        require(point_equal(drill.game.robots[0], drill.game.robots[1]));
        drill_run(&drill, 2);
        require(strchr("EW", drill.moves[0]) && strchr("NS", drill.moves[1]));
        drill_run(&drill, 6);
        assert_int_equal(drill.game.scores[0], 3 * 3);
        drill_destroy(&drill);
    }
}

TEST(localized_drops_a_rectangle_once_nothing_is_left_inside) {
    Drill drill;
    init_alone(&drill, "localized", 20, point_at(0, 0));
    drill_expect(&drill, 0, "EE");
    drill_fill(&drill, (Box){1, 1, 3, 2});
    drill_expect(&drill, 0, "E");
    drill_fill(&drill, (Box){1, 3, 3, 3});
    /* It patrols to 4,0, and starts anew there where the old outline would have turned south. */
    drill_expect(&drill, 0, "EEEEES");
    drill_destroy(&drill);
}

TEST(localized_patrols_the_edge_with_nothing_to_build) {
    Drill drill;
    init_alone(&drill, "localized", 6, point_at(2, 1));
    drill_fill(&drill, (Box){1, 1, 4, 4});
    drill_expect(&drill, 0, "NEEESSSSSWWWWWNNNNNE");
    drill_destroy(&drill);
}

static int score_with_open_ground_inland(const char *player) {
    Drill drill;
    init_alone(&drill, player, 20, point_at(0, 0));
    drill_fill(&drill, (Box){1, 1, 18, 4});
    drill_fill(&drill, (Box){1, 15, 18, 18});
    drill_fill(&drill, (Box){1, 1, 4, 18});
    drill_fill(&drill, (Box){15, 1, 18, 18});
    drill_run(&drill, 60);
    int score = drill.game.scores[0];
    drill_destroy(&drill);
    return score;
}

TEST(relocating_and_missions_find_ground_that_a_patrol_never_meets) {
    assert_int_equal(score_with_open_ground_inland("localized"), 0);
    require(score_with_open_ground_inland("localized:relocate=1") >= 9);
    require(score_with_open_ground_inland("mission") > 0);
}

static int count_worth(const Game *game, Box outline) {
    int worth = 0;
    for (int y = outline.top; y <= outline.bottom; y++) {
        for (int x = outline.left; x <= outline.right; x++) {
            bool is_inner = box_contains(box_inside(outline), point_at(x, y));
            bool is_filled = cell_is_filled(game_cell(game, x, y));
            if (is_filled && !is_inner) {
                return 0;
            }
            worth += is_inner && !is_filled;
        }
    }
    return worth;
}

static int best_by_trying_all(const Game *game, Point corner, int longest_side) {
    int best = 0;
    for (int y = 0; y < game->settings.size; y++) {
        for (int x = 0; x < game->settings.size; x++) {
            if (abs(x - corner.x) < longest_side && abs(y - corner.y) < longest_side) {
                int worth = count_worth(game, box_between(corner, point_at(x, y)));
                best = worth > best ? worth : best;
            }
        }
    }
    return best;
}

TEST(the_pruned_search_finds_what_trying_every_rectangle_finds) {
    enum { SIZE = 14 };
    Random random = {7};
    Drill drill;
    FilledCounts survey;
    init_alone(&drill, "idle", SIZE, point_at(0, 0));
    filled_counts_init(&survey, &drill.team);
    for (int fills = 0; fills < 40; fills++) {
        int x = 1 + random_below(&random, SIZE - 2);
        Point cell = point_at(x, 1 + random_below(&random, SIZE - 2));
        drill_fill(&drill, box_between(cell, cell));
        filled_counts_update(&survey, &drill.seen);
        for (int i = 0; i < SIZE * SIZE; i++) {
            Point corner = point_at(i % SIZE, i / SIZE);
            Point opposite;
            int side = 3 + random_below(&random, SIZE - 2);
            int worth = filled_counts_best_from(&survey, &drill.seen, corner, side, &opposite);
            assert_int_equal(worth, best_by_trying_all(&drill.seen, corner, side));
            require(worth == 0 || worth == count_worth(&drill.seen, box_between(corner, opposite)));
        }
    }
    drill_destroy(&drill);
}

TEST(moon_shares_the_edge_and_takes_the_whole_board) {
    Drill drill;
    drill_init_placed(&drill, "moon", test_settings(4, 1, 11, 1), point_at(0, 0));
    drill_run(&drill, 8);
    assert_int_equal(drill.game.scores[0], 0);
    drill_run(&drill, 1);
    assert_int_equal(drill.game.scores[0], 9 * 9);
    drill_destroy(&drill);
}

/* Robot 2, an opponent's, treads in robot 0's steps from the west. */
static void follow(Drill *drill, const char *player, int rounds) {
    const Point starts[] = {{10, 10}, {30, 30}, {9, 10}, {0, 39}};
    drill_init(drill, player, test_settings(2, 2, 40, 1), starts);
    char step[] = "E";
    for (int round = 0; round < rounds; round++) {
        drill_step(drill, step);
        require(drill->moves[0] != MOVE_STAY);
        step[0] = drill->moves[0];
    }
    drill_step(drill, step);
}

static void leave(Drill *drill) {
    while (point_distance(drill->game.robots[0], drill->game.robots[2]) <= 5) {
        drill_step(drill, "N");
        assert_int_equal(drill->moves[0], MOVE_STAY);
    }
    drill_step(drill, "N");
}

static void assert_counter_stop(const Drill *drill) {
    assert_int_equal(drill->moves[0], MOVE_STAY);
    assert_int_equal(drill->team.intents[0].kind, INTENT_COUNTER_STOP);
    assert_int_equal(drill->team.intents[0].target, 2);
}

TEST(a_followed_robot_waits_until_its_follower_has_gone) {
    const char *const players[] = {"stopper", "localized:anti-chase=1"};
    const int rounds_to_notice[] = {3, 4};
    for (int i = 0; i < COUNT_OF(players); i++) {
        Drill drill;
        follow(&drill, players[i], rounds_to_notice[i]);
        assert_counter_stop(&drill);
        require(drill.moves[1] != MOVE_STAY);
        drill_run(&drill, 30);
        assert_counter_stop(&drill);
        leave(&drill);
        require(drill.moves[0] != MOVE_STAY);
        assert_int_equal(drill.team.intents[0].kind, INTENT_PLAY);
        drill_destroy(&drill);
    }
}

TEST(plain_localized_never_notices_a_follower) {
    Drill drill;
    follow(&drill, "localized", 100);
    assert_int_equal(drill_count(&drill, INTENT_PLAY), 2);
    drill_destroy(&drill);
}

TEST(stopper_can_stay_stopped_for_good) {
    Drill drill;
    follow(&drill, "stopper:resume=never", 3);
    leave(&drill);
    drill_run(&drill, 30);
    assert_counter_stop(&drill);
    drill_destroy(&drill);
}

TEST(a_team_stop_is_no_counter_stop_for_the_unchased) {
    Drill drill;
    follow(&drill, "stopper:scope=team", 3);
    assert_counter_stop(&drill);
    assert_int_equal(drill.moves[1], MOVE_STAY);
    assert_int_equal(drill.team.intents[1].kind, INTENT_PLAY);
    leave(&drill);
    require(drill.moves[0] != MOVE_STAY && drill.moves[1] != MOVE_STAY);
    drill_destroy(&drill);
}

TEST(a_counter_stop_lasts_until_the_robot_moves_again) {
    const Point starts[] = {{10, 10}, {30, 30}, {9, 10}, {30, 29}};
    Drill drill;
    drill_init(&drill, "stopper:scope=team", test_settings(2, 2, 40, 1), starts);
    for (int round = 0; round < 4; round++) {
        drill_step(&drill, "ES");
    }
    assert_int_equal(drill_count(&drill, INTENT_COUNTER_STOP), 2);
    leave(&drill); /* robot 1's follower stays, so the team does */
    assert_counter_stop(&drill);
    drill_destroy(&drill);
}

TEST(stopper_scores_in_six_rounds_and_walks_past_resting_robots) {
    const Point starts[] = {{10, 10}, {10, 10}, {13, 16}, {16, 13}};
    Drill drill;
    drill_init(&drill, "stopper", test_settings(2, 2, 40, 1), starts);
    drill_run(&drill, 6);
    assert_int_equal(drill.game.scores[0], 2 * 2);
    for (int round = 0; round < 100; round++) {
        drill_step(&drill, "");
        assert_int_equal(drill_count(&drill, INTENT_PLAY), 2);
    }
    drill_destroy(&drill);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(localized_traces_the_largest_rectangle_that_riskiness_allows),
        cmocka_unit_test(localized_pairs_share_an_outline_under_both_rules),
        cmocka_unit_test(localized_drops_a_rectangle_once_nothing_is_left_inside),
        cmocka_unit_test(localized_patrols_the_edge_with_nothing_to_build),
        cmocka_unit_test(relocating_and_missions_find_ground_that_a_patrol_never_meets),
        cmocka_unit_test(the_pruned_search_finds_what_trying_every_rectangle_finds),
        cmocka_unit_test(moon_shares_the_edge_and_takes_the_whole_board),
        cmocka_unit_test(a_followed_robot_waits_until_its_follower_has_gone),
        cmocka_unit_test(plain_localized_never_notices_a_follower),
        cmocka_unit_test(stopper_can_stay_stopped_for_good),
        cmocka_unit_test(a_team_stop_is_no_counter_stop_for_the_unchased),
        cmocka_unit_test(a_counter_stop_lasts_until_the_robot_moves_again),
        cmocka_unit_test(stopper_scores_in_six_rounds_and_walks_past_resting_robots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
