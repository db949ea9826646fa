/* Each of mason's abilities. */
#include "record/players/mason/intents.h"
#include "record/players/mason/plan.h"
#include "record/players/parts/pursuit.h"
#include "record/players/parts/steering.h"
#include "tests/record/drill.h"

/* A planner for seat 0 of a drill, with all of that seat's robots at hand. */
typedef struct {
    Drill drill;
    Rivals rivals;
    Planner planner;
} Site;

static void site_look(Site *site) {
    const Game *game = &site->drill.game;
    rivals_update(&site->rivals, &site->drill.team, game);
    planner_update(&site->planner, game);
    Hands *hands = &site->planner.hands;
    for (hands->count = 0; hands->count < game->settings.robots; hands->count++) {
        hands->items[hands->count] = (Hand){hands->count, game->robots[hands->count], MAX_ROUNDS};
    }
}

static void site_init(Site *site, Settings settings, const Point *starts) {
    drill_init(&site->drill, "idle", settings, starts);
    rivals_init(&site->rivals, &site->drill.team);
    planner_init(&site->planner, &site->drill.team, &site->rivals);
    site_look(site);
}

static void site_step(Site *site, const char *moves) {
    game_step(&site->drill.game, moves);
    site_look(site);
}

/* Walks the routes in the engine, and returns the rounds until the outline scores. */
static int walk_routes(Site *site, Box outline, Routes routes) {
    Game *game = &site->drill.game;
    int first_round = game->round;
    while (game->scores[0] < box_inner_area(outline)) {
        char moves[] = "........";
        for (int i = 0; i < routes.count; i++) {
            int robot = routes.robots[i];
            moves[robot] =
                stretch_step(&routes.stretches[i], game, 0, outline, game->robots[robot]);
        }
        game_step(game, moves);
        require(game->round - first_round < box_perimeter(outline) + game->settings.size);
    }
    return game->round - first_round;
}

static bool share(Site *site, Box outline, int rounds, Routes *routes) {
    gaps_find(&site->planner.gaps, &site->drill.game, 0, outline);
    return routes_share(&site->planner.gaps, &site->planner.hands, rounds, routes);
}

TEST(four_robots_share_an_outline_and_close_it_in_a_quarter_of_the_time) {
    Site site;
    Routes routes;
    Box outline = {2, 2, 12, 12};
    site_init(&site, test_settings(4, 1, 20, 1), (Point[]){{2, 2}, {12, 2}, {12, 12}, {2, 12}});
    require(!share(&site, outline, 8, &routes));
    require(share(&site, outline, 9, &routes));
    assert_int_equal(routes.count, 4);
    assert_int_equal(walk_routes(&site, outline, routes), 9);
    drill_destroy(&site.drill);
}

TEST(a_painted_side_is_not_walked_again) {
    Site site;
    Routes routes;
    Box outline = {2, 2, 12, 5};
    site_init(&site, test_settings(1, 1, 20, 1), (Point[]){{2, 2}});
    for (int i = 0; i < 10; i++) {
        site_step(&site, "E");
    }
    require(share(&site, outline, 100, &routes));
    assert_int_equal(walk_routes(&site, outline, routes), box_perimeter(outline) - 11);
    drill_destroy(&site.drill);
}

TEST(routes_close_their_outline_no_later_than_they_say) {
    Random random = {7};
    for (int trial = 0; trial < 200; trial++) {
        Site site;
        Point starts[8];
        for (int robot = 0; robot < COUNT_OF(starts); robot++) {
            starts[robot] = point_at(random_below(&random, 16), random_below(&random, 16));
        }
        site_init(&site, test_settings(1 + trial % 8, 1, 16, 1), starts);
        Box outline = {random_below(&random, 6), random_below(&random, 6),
                       8 + random_below(&random, 8), 8 + random_below(&random, 8)};
        Plan plan = {0};
        planner_consider(&site.planner, outline, &plan);
        if (plan.yield > 0) {
            assert_in_range(walk_routes(&site, outline, plan.routes), 1, plan.routes.rounds);
        }
        require(plan.yield > 0 || site.drill.game.settings.robots == 1);
        drill_destroy(&site.drill);
    }
}

TEST(its_robots_close_what_none_could_draw_alone) {
    Drill drill;
    int most_cells_a_round = 0;
    drill_init_placed(&drill, "mason", test_settings(8, 1, 40, 1), point_at(0, 0));
    while (drill.game.round < 40) {
        drill_step(&drill, "");
        for (int i = 0; i < drill.game.closing_count; i++) {
            int cells = box_perimeter(drill.game.closings[i].outline);
            most_cells_a_round = max_int(most_cells_a_round, cells / drill.game.round);
        }
    }
    assert_in_range(most_cells_a_round, 3, 8);
    drill_destroy(&drill);
}

/* Of a large and a small square at the robot's corner, after the opponent has made one move. */
static bool prefers_the_large_square(Point opponent, const char *moves) {
    Site site;
    site_init(&site, test_settings(1, 2, 60, 1), (Point[]){{20, 20}, opponent});
    site_step(&site, moves);
    Plan plan = {0};
    planner_consider(&site.planner, (Box){20, 20, 25, 25}, &plan);
    planner_consider(&site.planner, (Box){20, 20, 28, 28}, &plan);
    drill_destroy(&site.drill);
    return plan.outline.right == 28;
}

TEST(it_draws_smaller_when_an_opponent_could_cut_the_larger) {
    require(prefers_the_large_square(point_at(59, 58), ".N"));
    require(!prefers_the_large_square(point_at(28, 28), ".."));
}

static int chance_after(Point opponent, const char *moves, int rounds) {
    Site site;
    site_init(&site, test_settings(1, 2, 60, 1), (Point[]){{20, 20}, opponent});
    site_step(&site, moves);
    risk_assess(&site.planner.risk, &site.rivals, (Box){20, 20, 28, 28}, rounds);
    int chance = risk_chance(&site.planner.risk, rounds);
    drill_destroy(&site.drill);
    return chance;
}

TEST(risk_grows_with_nearness_approach_and_time) {
    int nearing = chance_after(point_at(34, 24), ".W", 12);
    require(nearing < chance_after(point_at(38, 24), ".W", 12));
    require(nearing < chance_after(point_at(32, 24), ".E", 12));
    require(nearing < chance_after(point_at(34, 24), ".W", 8));
}

/* One round against a lone opponent that steers for mason's robot. */
static void step_chased(Drill *drill) {
    const char move[] = {steer_towards(drill->game.robots[1], drill->game.robots[0]), '\0'};
    drill_step(drill, move);
}

/* The score is what the test says, whatever is drawn. */
static void run_chased(Drill *drill, int lead) {
    drill_init(drill, "mason", test_settings(1, 2, 40, 1), (Point[]){{20, 20}, {19, 20}});
    drill->game.scores[0] = 1000 + lead;
    drill->game.scores[1] = 1000;
    for (int round = 0; round < 30; round++) {
        step_chased(drill);
    }
}

TEST(followed_and_ahead_it_stops_until_the_follower_has_gone) {
    Drill drill;
    run_chased(&drill, 100);
    for (int round = 0; round < 20; round++) {
        step_chased(&drill);
        assert_int_equal(drill.team.intents[0].kind, INTENT_COUNTER_STOP);
        assert_int_equal(drill.team.intents[0].target, 1);
    }
    for (int round = 0; round < 12; round++) {
        drill_step(&drill, "N");
    }
    drill_run(&drill, 80);
    require(drill.game.scores[0] > 1100);
    drill_destroy(&drill);
}

TEST(followed_and_level_or_behind_it_keeps_moving_but_gives_nothing_away) {
    for (int lead = -100; lead <= 0; lead += 100) {
        Drill drill;
        run_chased(&drill, lead);
        for (int round = 0; round < 150; round++) {
            step_chased(&drill);
            assert_int_not_equal(drill.moves[0], MOVE_STAY);
        }
        assert_int_equal(drill.game.scores[1], 1000);
        drill_destroy(&drill);
    }
}

TEST(it_paces_when_its_follower_begins_to_prowl) {
    Drill drill;
    run_chased(&drill, 100);
    drill_step(&drill, "E");
    step_chased(&drill);
    for (int round = 0; round < 10; round++) {
        char last = drill.moves[0];
        step_chased(&drill);
        assert_int_not_equal(last, MOVE_STAY);
        assert_int_equal(drill.moves[0], move_opposite(last));
    }
    drill_destroy(&drill);
}

/* Nothing is left to build, and the opponent walks and then stops. Returns mason's last intent. */
static IntentKind hunt_until_stop(int lead) {
    Drill drill;
    drill_init(&drill, "mason", test_settings(1, 2, 30, 1), (Point[]){{5, 9}, {8, 5}});
    drill_fill(&drill, (Box){1, 1, 28, 28});
    drill.game.scores[0] = 1000 + lead;
    drill.game.scores[1] = 1000;
    for (int round = 0; round < 6; round++) {
        drill_step(&drill, "E");
    }
    assert_int_equal(drill.team.intents[0].kind, INTENT_CHASE);
    drill_run(&drill, 15);
    IntentKind kind = drill.team.intents[0].kind;
    drill_destroy(&drill);
    return kind;
}

TEST(with_nothing_to_build_it_chases_and_then_holds_or_prowls_by_the_score) {
    assert_int_equal(hunt_until_stop(1), INTENT_STANDOFF);
    assert_int_equal(hunt_until_stop(0), INTENT_PROWL);
    assert_int_equal(hunt_until_stop(-1), INTENT_PROWL);
}

TEST(work_taken_up_at_a_stopped_target_is_declared_a_prowl_until_that_moves) {
    Drill drill;
    Opponents crowd;
    Intents intents;
    drill_init(&drill, "idle", test_settings(1, 2, 30, 1), (Point[]){{5, 5}, {6, 5}});
    opponents_init(&crowd, &drill.team);
    intents_init(&intents, &drill.team);
    const IntentKind decided[] = {INTENT_CHASE, INTENT_PLAY, INTENT_PLAY, INTENT_PLAY, INTENT_PLAY};
    const IntentKind declared[] = {INTENT_CHASE, INTENT_STANDOFF, INTENT_PROWL, INTENT_PLAY,
                                   INTENT_PLAY};
    for (int round = 0; round < COUNT_OF(decided); round++) {
        drill.game.robots[1].x += round == 3;
        opponents_update(&crowd, &drill.team, &drill.game);
        drill.team.intents[0] = (Intent){decided[round], 1};
        intents_carry_on(&intents, &crowd, &drill.team, &drill.game, &"E.NNN"[round]);
        assert_int_equal(drill.team.intents[0].kind, declared[round]);
    }
    drill_destroy(&drill);
}

TEST(with_open_ground_it_builds_rather_than_chase_a_poor_target) {
    Drill drill;
    drill_init(&drill, "mason", test_settings(1, 2, 40, 1), (Point[]){{5, 5}, {30, 30}});
    for (int round = 0; round < 60; round++) {
        drill_step(&drill, round % 8 < 4 ? "E" : "W");
        assert_int_equal(drill.team.intents[0].kind, INTENT_PLAY);
    }
    require(drill.game.scores[0] > 0);
    drill_destroy(&drill);
}

/* Mason takes over late, beside open ground that would otherwise keep it busy. */
TEST(it_cuts_a_large_rectangle_that_it_sees_coming) {
    Drill drill;
    const Point starts[] = {{44, 10}, {44, 11}, {4, 4}, {4, 4}};
    drill_init(&drill, "mason", test_settings(2, 2, 100, 1), starts);
    drill_fill(&drill, (Box){33, 1, 40, 98});
    while (drill.game.round < 40) {
        game_step(&drill.game, drill.game.round < 28 ? "..ES" : "..SE");
    }
    while (drill.game.round < 2 * 28) {
        drill_step(&drill, "SE");
    }
    assert_int_equal(drill.game.scores[1], 0);
    drill_destroy(&drill);
}

TEST(it_gives_way_to_a_robot_that_is_passing) {
    Site site;
    site_init(&site, test_settings(1, 2, 30, 1), (Point[]){{10, 10}, {12, 8}});
    site_step(&site, ".S");
    assert_int_equal(rivals_give_way(&site.rivals, point_at(10, 10), MOVE_EAST), MOVE_STAY);
    assert_int_equal(rivals_give_way(&site.rivals, point_at(10, 10), MOVE_SOUTH), MOVE_SOUTH);
    drill_destroy(&site.drill);
}

static int lead_at_the_end(Settings settings, const char *const *players) {
    Error err;
    TestMatch played;
    test_match_start(&played, settings, players);
    require_ok(referee_finish(&played.referee, &err));
    int lead = team_lead(&played.referee.teams[0], &played.referee.game);
    test_match_destroy(&played);
    return lead;
}

/* A third seat turns the forecast off, which leaves the moon to the guard alone. */
TEST(no_moon_closes) {
    for (int seed = 0; seed < 12; seed++) {
        Settings settings = test_settings(1 + seed % 4, 2 + seed / 4 % 2, 30, seed);
        require(lead_at_the_end(settings, (const char *[]){"mason", "moon", "idle"}) > 0);
    }
}

TEST(alone_it_fills_the_board_under_either_rules) {
    const Shape shapes[] = {{1, 1, 3}, {1, 1, 20}, {7, 1, 20}, {30, 1, 9}};
    for (int i = 0; i < 2 * COUNT_OF(shapes); i++) {
        Shape shape = shapes[i / 2];
        Settings settings = test_settings(shape.robots, 1, shape.size, i);
        settings.rules = i % 2 == 0 ? RULES_2003 : RULES_2002;
        assert_int_equal(lead_at_the_end(settings, (const char *[]){"mason"}),
                         (shape.size - 2) * (shape.size - 2));
    }
}

TEST(it_wins_most_matches_with_few_or_many_robots_and_seats) {
    const char *const players[] = {"mason",     "uber:tie=prowl", "diagonal-chaser",
                                   "localized", "stopper",        "forward-army"};
    const Shape shapes[] = {{2, 2, 50}, {20, 2, 50}, {2, 6, 50}, {20, 6, 50}};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        int wins = 0;
        for (int seed = 0; seed < 7; seed++) {
            Settings settings =
                test_settings(shapes[i].robots, shapes[i].seats, shapes[i].size, seed);
            settings.max_rounds = 300;
            wins += lead_at_the_end(settings, players) > 0;
        }
        assert_in_range(wins, 4, 7);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_robots_share_an_outline_and_close_it_in_a_quarter_of_the_time),
        cmocka_unit_test(a_painted_side_is_not_walked_again),
        cmocka_unit_test(routes_close_their_outline_no_later_than_they_say),
        cmocka_unit_test(its_robots_close_what_none_could_draw_alone),
        cmocka_unit_test(it_draws_smaller_when_an_opponent_could_cut_the_larger),
        cmocka_unit_test(risk_grows_with_nearness_approach_and_time),
        cmocka_unit_test(followed_and_ahead_it_stops_until_the_follower_has_gone),
        cmocka_unit_test(followed_and_level_or_behind_it_keeps_moving_but_gives_nothing_away),
        cmocka_unit_test(it_paces_when_its_follower_begins_to_prowl),
        cmocka_unit_test(with_nothing_to_build_it_chases_and_then_holds_or_prowls_by_the_score),
        cmocka_unit_test(work_taken_up_at_a_stopped_target_is_declared_a_prowl_until_that_moves),
        cmocka_unit_test(with_open_ground_it_builds_rather_than_chase_a_poor_target),
        cmocka_unit_test(it_cuts_a_large_rectangle_that_it_sees_coming),
        cmocka_unit_test(it_gives_way_to_a_robot_that_is_passing),
        cmocka_unit_test(no_moon_closes),
        cmocka_unit_test(alone_it_fills_the_board_under_either_rules),
        cmocka_unit_test(it_wins_most_matches_with_few_or_many_robots_and_seats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
