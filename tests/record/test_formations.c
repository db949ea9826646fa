/* diagonal, grid and the armies. */
#include "tests/record/drill.h"

TEST(diagonal_teams_close_blocks_of_two_fifths) {
    Drill drill;
    drill_init_placed(&drill, "diagonal", test_settings(10, 1, 50, 1), point_at(0, 0));
    const Point expected[] = {{0, 0},   {0, 0},   {10, 0},  {0, 10},  {10, 10},
                              {10, 10}, {20, 10}, {10, 20}, {20, 20}, {20, 20}};
    assert_memory_equal(drill.game.robots, expected, sizeof expected);
    drill_step(&drill, "");
    assert_memory_equal(drill.moves, "SEESSEESSE", 10);
    drill_run(&drill, 19);
    require(cell_is_filled(game_cell(&drill.game, 19, 1)));
    require(cell_is_filled(game_cell(&drill.game, 11, 29)));
    require(!cell_is_filled(game_cell(&drill.game, 21, 1)));
    drill_destroy(&drill);
}

TEST(diagonal_rebounds_one_step_and_turns) {
    Drill drill;
    drill_init_placed(&drill, "diagonal", test_settings(1, 1, 15, 1), point_at(0, 0));
    drill_expect(&drill, 0, "SSSEEESSSEEESSSEEESSSEEESS");
    drill_expect(&drill, 0, "NWWWNNNWWW");
    drill_destroy(&drill);
}

/* Counts the robots whose first step is this one, checking that they leave from the edge behind
 * them at even spacing. */
static int count_heading(const Drill *drill, char heading, int spacing) {
    int count = 0;
    int previous = 0;
    int depth = heading == MOVE_SOUTH || heading == MOVE_EAST ? 1 : drill->game.settings.size - 2;
    bool is_column = heading == MOVE_SOUTH || heading == MOVE_NORTH;
    for (int robot = 0; robot < drill->game.settings.robots; robot++) {
        Point at = drill->game.robots[robot];
        if (drill->moves[robot] == heading) {
            int line = is_column ? at.x : at.y;
            assert_int_equal(is_column ? at.y : at.x, depth);
            require(count == 0 || line - previous == spacing);
            previous = line;
            count++;
        }
    }
    return count;
}

TEST(a_grid_starts_on_two_edges_and_from_eight_robots_on_four) {
    const char *const players[] = {"grid", "grid-chaser", "uber"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        Drill drill;
        drill_init_placed(&drill, players[i], test_settings(7, 3, 48, i), point_at(24, 24));
        drill_step(&drill, "");
        assert_int_equal(count_heading(&drill, MOVE_SOUTH, 12), 4);
        assert_int_equal(count_heading(&drill, MOVE_EAST, 16), 3);
        drill_destroy(&drill);

        drill_init_placed(&drill, players[i], test_settings(8, 2, 48, i), point_at(24, 24));
        drill_step(&drill, "");
        for (const char *heading = "NESW"; *heading; heading++) {
            assert_int_equal(count_heading(&drill, *heading, 24), 2);
        }
        drill_destroy(&drill);
    }
}

TEST(a_grid_shifts_along_the_edge_after_each_crossing) {
    Drill drill;
    drill_init(&drill, "grid", test_settings(1, 1, 6, 1), (Point[]){{1, 0}});
    drill_expect(&drill, 0, "SSSSSEENNNNNEESSSSSWWN");
    drill_destroy(&drill);
}

/* A line from 0,0 southwards. The opponents rest in the south-east corner. */
static void init_army(Drill *drill, const char *player, int robots, int seats, int size) {
    Point starts[MAX_SEATS * MAX_ROBOTS];
    for (int robot = 0; robot < robots * seats; robot++) {
        starts[robot] = robot < robots ? point_at(0, robot) : point_at(size - 1, size - 1);
    }
    drill_init(drill, player, test_settings(robots, seats, size, 1), starts);
}

TEST(armies_start_as_columns_from_the_west_edge) {
    const char *const players[] = {"army", "forward-army", "uber"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        Drill drill;
        drill_init_placed(&drill, players[i], test_settings(13, 5, 10, i), point_at(9, 9));
        const Point *own = drill.game.robots;
        for (int robot = 0; robot < 10; robot++) {
            assert_at(own[robot], 0, robot);
        }
        assert_at(own[12], 1, own[10].y + 2);
        drill_destroy(&drill);
    }
}

TEST(bands_share_a_row_and_turn_back_at_the_end) {
    Drill drill;
    init_army(&drill, "army", 3, 1, 6);
    drill_expect(&drill, 2, "EEEEESSWWWWWSEEEEENNW");
    drill_destroy(&drill);

    init_army(&drill, "army", 2, 1, 6);
    drill_expect(&drill, 1, "EEEEESSWWWWWSSEEEEENNW");
    drill_destroy(&drill);
}

TEST(a_scattered_army_forms_up_first) {
    Drill drill;
    drill_init(&drill, "army", test_settings(3, 1, 9, 1), (Point[]){{2, 8}, {5, 7}, {2, 3}});
    drill_expect(&drill, 0, "NN...E");
    assert_at(drill.game.robots[1], 3, 7);
    assert_at(drill.game.robots[2], 3, 8);
    drill_destroy(&drill);
}

TEST(uber_waits_a_round_from_four_seats_and_forward_army_marches_from_five) {
    Drill drill;
    init_army(&drill, "uber", 4, 4, 20);
    drill_expect(&drill, 3, ".EEE");
    drill_destroy(&drill);

    init_army(&drill, "forward-army", 4, 5, 20);
    drill_expect(&drill, 3, "EEEE");
    assert_int_equal(drill_count(&drill, INTENT_PLAY), 4);
    drill_destroy(&drill);

    init_army(&drill, "forward-army", 4, 4, 20);
    drill_run(&drill, 1);
    assert_int_equal(drill_count(&drill, INTENT_CHASE), 4);
    drill_destroy(&drill);
}

TEST(the_wait_takes_the_points_of_an_army_on_the_same_cells) {
    Error err;
    TestMatch played;
    test_match_start(&played, test_settings(12, 4, 12, 1),
                     (const char *[]){"uber", "army", "idle", "idle"});
    Point starts[4 * 12];
    for (int robot = 0; robot < COUNT_OF(starts); robot++) {
        starts[robot] = robot < 2 * 12 ? played.referee.game.robots[robot] : point_at(11, 0);
    }
    game_place(&played.referee.game, starts);
    while (played.referee.game.round < 10) {
        require_ok(referee_step(&played.referee, &err));
    }
    require(played.referee.game.scores[0] > 0);
    assert_int_equal(played.referee.game.scores[1], 0);
    test_match_destroy(&played);
}

static void expect_march(const char *player, Box filled, const char *expected) {
    Drill drill;
    init_army(&drill, player, 4, 5, 20);
    drill_fill(&drill, filled);
    drill_expect(&drill, 0, expected);
    drill_destroy(&drill);
}

TEST(a_looking_army_leaves_a_band_only_if_the_next_line_and_the_path_are_mostly_filled) {
    expect_march("forward-army", (Box){3, 1, 18, 3}, "EESSSEE");
    expect_march("uber", (Box){3, 1, 18, 3}, ".EESSSEE");
    expect_march("army", (Box){3, 1, 18, 3}, "EEEEEEE");
    expect_march("forward-army", (Box){3, 1, 18, 2}, "EEEEEEE");
    expect_march("forward-army", (Box){3, 1, 13, 3}, "EEEEEEE");
}

TEST(a_looking_army_sweeps_plainly_once_half_the_board_is_filled) {
    expect_march("forward-army", (Box){3, 1, 18, 12}, "EESSS");
    expect_march("forward-army", (Box){3, 1, 18, 13}, "EEEEE");
    expect_march("uber", (Box){3, 1, 18, 13}, ".EEEEE");
}

TEST(a_looking_army_presses_on_when_every_band_is_as_bad) {
    Drill drill;
    init_army(&drill, "forward-army", 4, 5, 20);
    drill_fill(&drill, (Box){12, 1, 18, 18});
    for (int round = 0; round < 100 && drill.game.robots[0].x < 19; round++) {
        drill_step(&drill, "");
    }
    assert_int_equal(drill.game.robots[0].x, 19);
    drill_destroy(&drill);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(diagonal_teams_close_blocks_of_two_fifths),
        cmocka_unit_test(diagonal_rebounds_one_step_and_turns),
        cmocka_unit_test(a_grid_starts_on_two_edges_and_from_eight_robots_on_four),
        cmocka_unit_test(a_grid_shifts_along_the_edge_after_each_crossing),
        cmocka_unit_test(armies_start_as_columns_from_the_west_edge),
        cmocka_unit_test(bands_share_a_row_and_turn_back_at_the_end),
        cmocka_unit_test(a_scattered_army_forms_up_first),
        cmocka_unit_test(uber_waits_a_round_from_four_seats_and_forward_army_marches_from_five),
        cmocka_unit_test(the_wait_takes_the_points_of_an_army_on_the_same_cells),
        cmocka_unit_test(
            a_looking_army_leaves_a_band_only_if_the_next_line_and_the_path_are_mostly_filled),
        cmocka_unit_test(a_looking_army_sweeps_plainly_once_half_the_board_is_filled),
        cmocka_unit_test(a_looking_army_presses_on_when_every_band_is_as_bad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
