/* Small scripted matches, one for each kind of episode and each look-alike. */
#include <math.h>

#include "analyze/detect/analysis.h"
#include "analyze/detect/guesses.h"
#include "schema/match/seat_order.h"
#include "tests/support/testing.h"

/* Moves are letters, each with an optional count: "E5S.3" is five east, one south, three stays.
 * A robot whose script has run out stays. */
typedef struct {
    Point start;
    const char *moves;
} Script;

enum { SIZE = 40, ROUND_LIMIT = 400, MAX_SCRIPTS = 8 };

static int expand(const char *moves, char *letters) {
    int length = 0;
    memset(letters, MOVE_STAY, ROUND_LIMIT);
    while (*moves) {
        char *end = NULL;
        long count = strtol(moves + 1, &end, 10);
        count = end == moves + 1 ? 1 : count;
        require(length + count <= ROUND_LIMIT);
        memset(letters + length, *moves, (size_t)count);
        length += (int)count;
        moves = end;
    }
    return length;
}

/* Two seats, the first half of the scripts being seat a's. */
static void script_match(Match *match, const Script *scripts, int count) {
    Error err;
    Settings settings = test_settings(count / 2, 2, SIZE, 1);
    require_ok(match_init(match, &settings, &err));
    char letters[MAX_SCRIPTS][ROUND_LIMIT];
    int rounds = 0;
    for (int robot = 0; robot < count; robot++) {
        int length = expand(scripts[robot].moves, letters[robot]);
        rounds = length > rounds ? length : rounds;
        match->starts[robot] = scripts[robot].start;
    }
    for (int round = 0; round < rounds; round++) {
        char moves[MAX_SCRIPTS];
        for (int robot = 0; robot < count; robot++) {
            moves[robot] = letters[robot][round];
        }
        require_ok(match_add_round(match, moves, &err));
    }
}

static Analysis analyze_and_destroy(Match *match) {
    Error err;
    Analysis analysis;
    require_ok(analysis_run(match, &analysis, &err));
    match_destroy(match);
    return analysis;
}

static Analysis analyze_scripts(const Script *scripts, int count) {
    Match match;
    script_match(&match, scripts, count);
    return analyze_and_destroy(&match);
}

#define ANALYZE(...)                                                                               \
    analyze_scripts((const Script[]){__VA_ARGS__}, COUNT_OF(((const Script[]){__VA_ARGS__})))

/* The episodes as "b0 chase a0 1-20, a0 stop 21-30". */
static void assert_episodes(const Analysis *analysis, const char *expected) {
    Buffer text = {0};
    for (size_t i = 0; i < analysis->episodes.count; i++) {
        const Episode *episode = &analysis->episodes.items[i];
        buffer_printf(&text, "%s%c%d %s", i ? ", " : "", seat_letter(episode->seat), episode->robot,
                      episode_kind_name(episode->kind));
        if (episode->target_seat != NO_TARGET) {
            buffer_printf(&text, " %c%d", seat_letter(episode->target_seat), episode->target_robot);
        }
        buffer_printf(&text, " %d-%d", episode->first_round, episode->last_round);
    }
    assert_string_equal(buffer_text(&text), expected);
    buffer_destroy(&text);
}

static void assert_only(Analysis analysis, const char *expected) {
    assert_episodes(&analysis, expected);
    analysis_destroy(&analysis);
}

static void assert_verdicts(const SeatRoles *roles, Verdict chaser, Verdict stops, Verdict prowls) {
    assert_int_equal(roles->verdicts[ROLE_CHASER], chaser);
    assert_int_equal(roles->verdicts[ROLE_COUNTER_CHASER], stops);
    assert_int_equal(roles->verdicts[ROLE_COUNTER_COUNTER_CHASER], prowls);
}

/* 36 rounds from 10,10 to 21,21, and a chaser that comes from 4,10 by way of its trail. */
#define ROUTE "W2S6E7N3E3S8W2E5"
#define PURSUIT "E4S6E7N3E3S8W2E3"

TEST(a_chase_runs_from_the_approach_and_the_robot_in_front_is_not_chasing) {
    Analysis analysis = ANALYZE({{10, 10}, ROUTE}, {{4, 10}, PURSUIT});
    assert_episodes(&analysis, "b0 chase a0 1-36");
    assert_true(analysis.episodes.items[0].confidence >= 0.99);
    assert_verdicts(&analysis.roles[0], VERDICT_NO, VERDICT_NO, VERDICT_UNTESTED);
    assert_verdicts(&analysis.roles[1], VERDICT_YES, VERDICT_UNTESTED, VERDICT_UNTESTED);
    assert_int_equal(analysis.roles[1].chase_began, 1);
    assert_true(analysis.roles[1].chase_share == 1);
    assert_int_equal(analysis.roles[0].chases_suffered, 1);
    assert_true(isnan(analysis.roles[0].reaction_rounds));
    analysis_destroy(&analysis);
}

TEST(a_pause_of_two_rounds_belongs_to_the_chase) {
    assert_only(ANALYZE({{11, 10}, "E4S5E6N4E5S7"}, {{10, 10}, "E5S5E2.2E4N4E5S4"}),
                "b0 chase a0 1-31");
}

TEST(a_follower_takes_the_points_of_the_outline_that_its_target_drew) {
    Analysis analysis = ANALYZE({{11, 10}, "E4S4W5N5"}, {{10, 10}, "E5S4W5N4"});
    assert_episodes(&analysis, "b0 chase a0 1-18");
    const Episode *chase = &analysis.episodes.items[0];
    assert_true(chase->distance == 1);
    assert_int_equal(chase->painted_over, 18);
    assert_int_equal(chase->points_taken, 4 * 3);
    assert_int_equal(analysis.roles[1].points_taken, 12);
    assert_int_equal(analysis.roles[0].points_lost, 12);
    analysis_destroy(&analysis);
}

TEST(a_victim_that_stops_counter_stops_and_a_chaser_that_holds_stands_off) {
    Analysis analysis = ANALYZE({{11, 10}, "E4S5E3N2E2.20S6"}, {{10, 10}, "E5S5E3N2E.21ES4"});
    assert_episodes(&analysis, "b0 chase a0 1-16, a0 stop 17-36, a0 counter-stop b0 17-36, "
                               "b0 stop 17-37, b0 standoff a0 17-37, b0 chase a0 38-42");
    assert_verdicts(&analysis.roles[0], VERDICT_NO, VERDICT_YES, VERDICT_UNTESTED);
    assert_verdicts(&analysis.roles[1], VERDICT_YES, VERDICT_UNTESTED, VERDICT_NO);
    assert_int_equal(analysis.roles[0].chases_answered, 1);
    assert_int_equal(analysis.roles[0].resumed, 1);
    assert_true(analysis.roles[0].reaction_rounds == 16);
    assert_int_equal(analysis.roles[0].example_rounds[ROLE_COUNTER_CHASER], 17);
    assert_int_equal(analysis.roles[1].halts_faced, 1);
    analysis_destroy(&analysis);
}

TEST(a_chaser_that_roams_round_its_stopped_target_prowls) {
    Analysis analysis =
        ANALYZE({{11, 10}, "E4S5E3N2E2"}, {{10, 10}, "E5S5E3N2ENWSNNESWWNSENWWSNEWSS"});
    assert_episodes(&analysis, "b0 chase a0 1-16, a0 stop 17-37, a0 counter-stop b0 17-37, "
                               "b0 prowl a0 17-37");
    assert_verdicts(&analysis.roles[1], VERDICT_YES, VERDICT_UNTESTED, VERDICT_YES);
    assert_int_equal(analysis.roles[0].resumed, 0);
    analysis_destroy(&analysis);
}

TEST(a_walk_from_one_stopped_target_to_the_next_is_a_chase) {
    Analysis analysis = ANALYZE({{11, 10}, "E4S5E3N2E2.70"}, {{28, 13}, "."},
                                {{10, 10}, "E5S5E3N2E2.10E8.10W8.10E8.10W8.10"}, {{2, 38}, "."});
    int walks = 0;
    for (size_t i = 0; i < analysis.episodes.count; i++) {
        const Episode *episode = &analysis.episodes.items[i];
        assert_int_not_equal(episode->kind, EPISODE_PROWL);
        walks += episode->kind == EPISODE_CHASE && episode->first_round > 1;
    }
    assert_int_equal(walks, 4);
    assert_int_equal(analysis.roles[1].verdicts[ROLE_COUNTER_COUNTER_CHASER], VERDICT_NO);
    analysis_destroy(&analysis);
}

TEST(pacing_between_two_cells_is_no_prowl) {
    Analysis analysis =
        ANALYZE({{11, 10}, "E4S5E3N2E2"}, {{10, 10},
                                           "E5S5E3N2E"
                                           "NSNSNSNSNSNSNSNSNSNSNSNSNSNSNSNSNSNSNSNSNSNSNSNSNS"});
    assert_int_equal(analysis.roles[1].verdicts[ROLE_CHASER], VERDICT_YES);
    for (size_t i = 0; i < analysis.episodes.count; i++) {
        const Episode *episode = &analysis.episodes.items[i];
        assert_int_not_equal(episode->kind, EPISODE_PROWL);
    }
    analysis_destroy(&analysis);
}

#define TO_AND_FRO "WEWEWEWEWEWEWEWEWEWEWEWEWEWEWEWEWEWEWEWE"

/* Mason answers a chaser only while it leads, first by stopping and then by pacing. */
TEST(a_victim_that_stops_only_while_ahead_is_a_counter_chaser) {
    int led = 0;
    for (int seed = 0; seed < 10; seed++) {
        Error err;
        TestMatch played;
        Analysis analysis;
        test_match_start(&played, test_settings(4, 2, 30, seed),
                         (const char *[]){"mason", "chaser"});
        require_ok(referee_finish(&played.referee, &err));
        require_ok(analysis_run(&played.match, &analysis, &err));
        if (match_outcome(&played.match, 0) == OUTCOME_WIN) {
            assert_int_equal(analysis.roles[0].verdicts[ROLE_COUNTER_CHASER], VERDICT_YES);
            led++;
        }
        analysis_destroy(&analysis);
        test_match_destroy(&played);
    }
    assert_true(led >= 5);
}

TEST(a_robot_that_paces_with_its_follower_is_not_chasing_it) {
    assert_only(
        ANALYZE({{11, 10}, "E4S5E3N2E5" TO_AND_FRO "W"}, {{10, 10}, "E5S5E3N2E5" TO_AND_FRO}),
        "b0 chase a0 1-60, a0 evade b0 19-60, a0 loop 19-60, b0 loop 20-60");
}

TEST(a_robot_that_keeps_pacing_with_its_follower_evades) {
#define LONG_PACING TO_AND_FRO TO_AND_FRO
    Analysis analysis =
        ANALYZE({{11, 10}, "E4S5E3N2E5" LONG_PACING "W"}, {{10, 10}, "E5S5E3N2E5" LONG_PACING});
    assert_int_equal(analysis.roles[0].verdicts[ROLE_EVADER], VERDICT_YES);
    assert_verdicts(&analysis.roles[0], VERDICT_NO, VERDICT_NO, VERDICT_UNTESTED);
    assert_true(analysis.roles[1].chase_share == 1);
    assert_int_equal(analysis.roles[0].chases_evaded, 1);
    assert_true(analysis.roles[0].evade_share > 0.6);
    analysis_destroy(&analysis);
}

TEST(a_long_standstill_keeps_its_length) {
    assert_only(ANALYZE({{11, 10}, "E4S5E3N2E2.300S6"}, {{10, 10}, "E5S5E3N2E.301ES4"}),
                "b0 chase a0 1-16, a0 stop 17-316, a0 counter-stop b0 17-316, "
                "b0 stop 17-317, b0 standoff a0 17-317, b0 chase a0 318-322");
}

TEST(an_unchased_robot_that_stops_with_its_team_only_stops) {
    assert_only(ANALYZE({{11, 10}, "E4S5E3N2E2.9"}, {{5, 30}, "E8S8"}, {{10, 10}, "E5S5E3N2E"},
                        {{35, 30}, "E3N22"}),
                "b0 chase a0 1-16, a0 stop 17-25, a0 counter-stop b0 17-25, a1 stop 17-25, "
                "b0 stop 17-25, b0 standoff a0 17-25");
}

TEST(a_target_that_never_moved_has_not_answered_its_chaser) {
    Analysis analysis = ANALYZE({{20, 20}, ".60"}, {{5, 9}, "E15S11"});
    assert_episodes(&analysis,
                    "a0 stop 1-60, b0 chase a0 1-26, b0 stop 27-60, b0 standoff a0 27-60");
    assert_int_equal(analysis.roles[0].verdicts[ROLE_COUNTER_CHASER], VERDICT_NO);
    analysis_destroy(&analysis);
}

TEST(a_robot_stuck_at_a_wall_only_stops) {
    assert_only(ANALYZE({{30, 10}, "E4S5E3N2E12"}, {{29, 10}, "E5S5E3N2E"}),
                "b0 chase a0 1-16, a0 stop 17-26, b0 stop 17-26, b0 standoff a0 17-26");
}

TEST(a_bot_that_has_faulted_only_stops) {
    Error err;
    Match match;
    script_match(&match, (const Script[]){{{11, 10}, "E4S5E3N2E2.9"}, {{10, 10}, "E5S5E3N2E"}}, 2);
    require_ok(match_set_fault(&match, 0, 17, "exited", &err));
    assert_only(analyze_and_destroy(&match),
                "b0 chase a0 1-16, a0 stop 17-25, b0 stop 17-25, b0 standoff a0 17-25");
}

TEST(stops_are_exact_and_a_rest_with_no_chaser_about_is_no_more) {
    assert_only(ANALYZE({{5, 5}, "E4.2S4.3W4.7N4"}, {{30, 30}, ".3E5S5W5N5E5"}),
                "b0 stop 1-3, a0 stop 11-13, a0 stop 18-24");
}

TEST(armies_side_by_side_are_not_chasing) {
    const char *sweep = "E39S4W39S4E39S4W39";
    assert_only(ANALYZE({{0, 3}, sweep}, {{0, 4}, sweep}, {{0, 5}, sweep}, {{0, 6}, sweep}), "");
}

TEST(an_army_that_treads_in_anothers_steps_is_chasing) {
    assert_only(ANALYZE({{1, 3}, "E30"}, {{1, 4}, "E30"}, {{0, 3}, "E30"}, {{0, 4}, "E30"}),
                "b0 chase a0 1-30, b1 chase a1 1-30");
}

TEST(teammates_in_file_are_not_chasing) {
    assert_only(ANALYZE({{10, 10}, ROUTE}, {{4, 10}, PURSUIT}, {{30, 1}, "S36"}, {{35, 1}, "S36"}),
                "");
}

TEST(paths_that_cross_are_no_chase) {
    assert_only(ANALYZE({{5, 20}, "E30S5W10"}, {{20, 5}, "S30W8N7"}), "");
}

TEST(a_builder_heading_for_ground_with_a_robot_in_it_is_not_chasing) {
    assert_only(ANALYZE({{22, 21}, ".60"}, {{5, 6}, "E15S12E6S6W6N6W9"}), "a0 stop 1-60");
}

TEST(the_smallest_matches_have_untested_seats_and_no_episodes) {
    for (int rounds = 0; rounds < 3; rounds++) {
        const char *moves = &".."[2 - rounds];
        Analysis analysis = ANALYZE({{0, 0}, moves}, {{0, 0}, moves});
        assert_episodes(&analysis, "");
        assert_verdicts(&analysis.roles[1], VERDICT_NO, VERDICT_UNTESTED, VERDICT_UNTESTED);
        analysis_destroy(&analysis);
    }
}

/* Every episode is long enough and within the match, and agrees with the roles. Inferred ones never
 * overlap. */
static void assert_well_formed(const Match *match, const Analysis *analysis) {
    int busy_until[MAX_SEATS][MAX_ROBOTS] = {{0}};
    for (size_t i = 0; i < analysis->episodes.count; i++) {
        const Episode *episode = &analysis->episodes.items[i];
        assert_in_range(episode->first_round, 1, match->rounds);
        assert_in_range(episode->last_round, episode->first_round + 2, match->rounds);
        assert_true(episode->confidence >= 0 && episode->confidence <= 1);
        if (!episode_kind_is_exact(episode->kind)) {
            assert_int_not_equal(episode->target_seat, episode->seat);
            const Verdict *verdicts = analysis->roles[episode->seat].verdicts;
            assert_true(verdicts[kind_role(episode->kind)] == VERDICT_YES);
            assert_true(verdicts[ROLE_CHASER] == VERDICT_YES ||
                        !episode_kind_is_pursuit(episode->kind));
            assert_true(episode->first_round > busy_until[episode->seat][episode->robot]);
            busy_until[episode->seat][episode->robot] = episode->last_round;
        }
    }
    for (int seat = 0; seat < match->settings.seats; seat++) {
        const SeatRoles *roles = &analysis->roles[seat];
        assert_in_range(roles->chases_answered, roles->resumed, roles->chases_suffered);
        assert_in_range(roles->halts_prowled, 0, roles->halts_faced);
        assert_in_range(roles->points_taken, 0, match->seats[seat].score);
    }
}

static Point find_position(const Match *match, int seat, int robot, int round) {
    int index = seat * match->settings.robots + robot;
    Point at = match->starts[index];
    for (int played = 1; played <= round; played++) {
        at = point_move(at, match_moves(match, played)[index], match->settings.size);
    }
    return at;
}

static void assert_standoffs_have_a_stopped_target(const Match *match, const Analysis *analysis) {
    for (size_t i = 0; i < analysis->episodes.count; i++) {
        const Episode *held = &analysis->episodes.items[i];
        if (held->kind == EPISODE_STANDOFF) {
            int seat = held->target_seat;
            assert_true(
                point_equal(find_position(match, seat, held->target_robot, held->first_round - 1),
                            find_position(match, seat, held->target_robot, held->last_round - 1)));
        }
    }
}

static void assert_same_with_seats_reversed(const Match *match, const Analysis *analysis) {
    int last = match->settings.seats - 1;
    int order[MAX_SEATS];
    for (int seat = 0; seat <= last; seat++) {
        order[seat] = last - seat;
    }
    Error err;
    Match reversed;
    require_ok(seat_order_copy(match, order, &reversed, &err));
    Analysis other = analyze_and_destroy(&reversed);
    assert_int_equal(other.episodes.count, analysis->episodes.count);
    for (size_t i = 0; i < analysis->episodes.count; i++) {
        const Episode *a = &analysis->episodes.items[i];
        int twins = 0;
        for (size_t j = 0; j < other.episodes.count; j++) {
            const Episode *b = &other.episodes.items[j];
            twins += a->kind == b->kind && a->seat == last - b->seat && a->robot == b->robot &&
                     a->first_round == b->first_round && a->last_round == b->last_round &&
                     a->confidence == b->confidence && a->target_robot == b->target_robot &&
                     (a->target_seat == NO_TARGET || a->target_seat == last - b->target_seat);
        }
        assert_int_equal(twins, 1);
    }
    for (int seat = 0; seat <= last; seat++) {
        const SeatRoles *twin = &other.roles[last - seat];
        assert_memory_equal(analysis->roles[seat].verdicts, twin->verdicts, sizeof twin->verdicts);
        assert_int_equal(analysis->roles[seat].chases_answered, twin->chases_answered);
    }
    analysis_destroy(&other);
}

TEST(episodes_are_well_formed_in_any_setting) {
    static const char *const players[] = {"uber",   "stopper",     "chaser",
                                          "random", "grid-chaser", "stopper:scope=team",
                                          "uber",   "idle",        "chaser"};
    Random random = {1};
    for (int seed = 0; seed < 120; seed++) {
        int robots = 1 + random_below(&random, 8);
        int seats = 1 + random_below(&random, 4);
        Settings settings =
            test_settings(robots, seats, MIN_SIZE + random_below(&random, 25), seed);
        settings.max_rounds = 1 + random_below(&random, 200);
        Error err;
        TestMatch played;
        Analysis analysis;
        test_match_start(&played, settings, players + random_below(&random, COUNT_OF(players) - 3));
        require_ok(referee_finish(&played.referee, &err));
        require_ok(analysis_run(&played.match, &analysis, &err));
        assert_well_formed(&played.match, &analysis);
        assert_standoffs_have_a_stopped_target(&played.match, &analysis);
        assert_same_with_seats_reversed(&played.match, &analysis);
        analysis_destroy(&analysis);
        test_match_destroy(&played);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chase_runs_from_the_approach_and_the_robot_in_front_is_not_chasing),
        cmocka_unit_test(a_pause_of_two_rounds_belongs_to_the_chase),
        cmocka_unit_test(a_follower_takes_the_points_of_the_outline_that_its_target_drew),
        cmocka_unit_test(a_victim_that_stops_counter_stops_and_a_chaser_that_holds_stands_off),
        cmocka_unit_test(a_chaser_that_roams_round_its_stopped_target_prowls),
        cmocka_unit_test(a_walk_from_one_stopped_target_to_the_next_is_a_chase),
        cmocka_unit_test(pacing_between_two_cells_is_no_prowl),
        cmocka_unit_test(a_robot_that_paces_with_its_follower_is_not_chasing_it),
        cmocka_unit_test(a_robot_that_keeps_pacing_with_its_follower_evades),
        cmocka_unit_test(a_victim_that_stops_only_while_ahead_is_a_counter_chaser),
        cmocka_unit_test(a_long_standstill_keeps_its_length),
        cmocka_unit_test(an_unchased_robot_that_stops_with_its_team_only_stops),
        cmocka_unit_test(a_target_that_never_moved_has_not_answered_its_chaser),
        cmocka_unit_test(a_robot_stuck_at_a_wall_only_stops),
        cmocka_unit_test(a_bot_that_has_faulted_only_stops),
        cmocka_unit_test(stops_are_exact_and_a_rest_with_no_chaser_about_is_no_more),
        cmocka_unit_test(armies_side_by_side_are_not_chasing),
        cmocka_unit_test(an_army_that_treads_in_anothers_steps_is_chasing),
        cmocka_unit_test(teammates_in_file_are_not_chasing),
        cmocka_unit_test(paths_that_cross_are_no_chase),
        cmocka_unit_test(a_builder_heading_for_ground_with_a_robot_in_it_is_not_chasing),
        cmocka_unit_test(the_smallest_matches_have_untested_seats_and_no_episodes),
        cmocka_unit_test(episodes_are_well_formed_in_any_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
