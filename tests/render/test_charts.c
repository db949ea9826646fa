#include <math.h>

#include "render/figures/heatmap.h"
#include "render/figures/scores.h"
#include "render/figures/timeline.h"
#include "studio.h"

static const RoundSpan WHOLE_MATCH = {NO_ROUND, NO_ROUND, NO_ROUND};

/* Seat b leads 40-0 from round 20, and seat a 100-40 from round 60. */
static void play_comeback(Match *match, int rounds) {
    test_match_idle(match, test_settings(2, 2, 20, 0), rounds);
    test_match_score(match, 20, 1, 40);
    test_match_score(match, 60, 0, 100);
}

static Spot label_center(const Picture *picture, const char *text) {
    const PaintedLabel *label = picture_label(picture, text);
    require(label);
    return area_center(label->area);
}

TEST(score_lines_step_where_the_axes_say) {
    Error err;
    TestPage page;
    Match match;
    ScoresLayout layout;
    Picture picture;
    test_page_init(&page, IMAGE_PNG, SCORES_USUAL_WIDTH, OPTIONS("--width=1920"));
    play_comeback(&match, 70);
    require_ok(
        scores_layout_init(&layout, &page.page, &match, &(Episodes){0}, NULL, WHOLE_MATCH, &err));
    picture_init(&picture, &layout.figure);

    Spot rise = scores_layout_spot(&layout, 60, 80);
    assert_true(fabs(rise.y - label_center(&picture, "80").y) < 1);
    assert_true(fabs(scores_layout_spot(&layout, 50, 0).x - label_center(&picture, "50").x) < 1);
    assert_int_equal(picture_at(&picture, rise), layout.styles[0].color);
    assert_int_equal(picture_at(&picture, scores_layout_spot(&layout, 65, 100)), 0x0072b2);
    assert_int_equal(picture_at(&picture, scores_layout_spot(&layout, 55, 70)), COLOR_WHITE);
    assert_true(fabs(label_center(&picture, "player b").y - scores_layout_spot(&layout, 70, 40).y) <
                1);

    Color ink = page.page.theme->ink;
    Area takeover = area_around(scores_layout_spot(&layout, 60, 100), 30, 30);
    Area first_lead = area_around(scores_layout_spot(&layout, 20, 40), 30, 30);
    assert_true(picture_count(&picture, takeover, ink) > 50);
    assert_int_equal(picture_count(&picture, first_lead, ink), 0);
    picture_destroy(&picture);
    scores_layout_destroy(&layout);
    match_destroy(&match);
    test_page_destroy(&page);
}

TEST(a_long_idle_ending_leaves_the_action_most_of_the_axis) {
    Error err;
    TestPage page;
    Match match;
    ScoresLayout layout;
    test_page_init(&page, IMAGE_PNG, SCORES_USUAL_WIDTH, OPTIONS(NULL));
    play_comeback(&match, 100000);
    test_match_score(&match, 90000, 1, 41);
    require_ok(
        scores_layout_init(&layout, &page.page, &match, &(Episodes){0}, NULL, WHOLE_MATCH, &err));
    assert_true(scores_layout_spot(&layout, 60, 0).x > layout.plot.x + 0.8 * layout.plot.width);
    assert_true(scores_layout_spot(&layout, 100000, 0).x == area_right(layout.plot));
    scores_layout_destroy(&layout);
    match_destroy(&match);
    test_page_destroy(&page);
}

TEST(six_lines_at_8_cm_are_lettered_plain_and_given_most_of_the_width) {
    Error err;
    TestPage page;
    Match match;
    ScoresLayout layout;
    Picture picture;
    test_page_init(&page, IMAGE_PNG, SCORES_USUAL_WIDTH, OPTIONS("--width=8cm"));
    test_match_idle(&match, test_settings(1, 6, 50, 0), 70);
    for (int seat = 0; seat < 6; seat++) {
        test_match_score(&match, 1, seat, 100 * (seat + 1));
    }
    test_match_score(&match, 70, 5, 601);
    require_ok(match_set_fault(&match, 2, 35, "it exited", &err));
    require_ok(
        scores_layout_init(&layout, &page.page, &match, &(Episodes){0}, NULL, WHOLE_MATCH, &err));
    picture_init(&picture, &layout.figure);
    double em = page.page.em;
    assert_true(page.page.width - area_right(layout.plot) < 0.2 * page.page.width);
    for (int seat = 0; seat < 6; seat++) {
        Spot from = scores_layout_spot(&layout, 5, 100 * (seat + 1));
        Spot to = scores_layout_spot(&layout, 69, 100 * (seat + 1));
        assert_true(fabs(label_center(&picture, (char[]){seat_letter(seat), '\0'}).y - to.y) < 2);
        Area above = {from.x, from.y - em / 2, to.x - from.x, 0.35 * em};
        assert_int_equal(picture_count(&picture, above, layout.styles[seat].color), 0);
        assert_int_equal(picture_at(&picture, scores_layout_spot(&layout, 35, 100 * (seat + 1))) ==
                             page.page.theme->ink,
                         seat == 2);
    }
    assert_non_null(picture_label(&picture, "seat c faulted in round 35"));
    picture_destroy(&picture);
    scores_layout_destroy(&layout);
    match_destroy(&match);
    test_page_destroy(&page);
}

TEST(chances_lie_under_the_score_at_their_rounds) {
    Error err;
    TestPage page;
    Match match;
    ScoresLayout layout;
    Picture picture;
    Chance rows[] = {{10, STAND_IN_MASON, 8, 8, 0, 0},
                     {30, STAND_IN_MASON, 8, 6, 0, 0},
                     {50, STAND_IN_MASON, 8, 0, 0, 0},
                     {10, STAND_IN_CHASE, 8, 1, 0, 0}};
    Playout playouts[8] = {{0}};
    Experiments experiments = {EXPERIMENTS_DONE,
                               .seat = 1,
                               .rival = 0,
                               .playouts = {playouts, COUNT_OF(playouts), 0},
                               .chances = {rows, COUNT_OF(rows), 0},
                               .last_chance = 30};
    test_page_init(&page, IMAGE_PNG, SCORES_USUAL_WIDTH, OPTIONS("--width=8cm"));
    play_comeback(&match, 70);
    require_ok(scores_layout_init(&layout, &page.page, &match, &(Episodes){0}, &experiments,
                                  WHOLE_MATCH, &err));
    picture_init(&picture, &layout.figure);
    double half = label_center(&picture, "50%").y;
    double whole = label_center(&picture, "100%").y;
    assert_true(whole > area_bottom(layout.plot));
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Spot at = {scores_layout_spot(&layout, rows[i].round, 0).x,
                   half + (rows[i].wins / 4.0 - 1) * (whole - half)};
        assert_int_equal(picture_at(&picture, at) == layout.styles[1].color,
                         rows[i].stand_in == STAND_IN_MASON);
    }
    assert_non_null(picture_label(&picture, "last chance: round 30"));
    assert_int_equal(picture_count_text_faults(&picture, &layout.figure, "chances"), 0);
    picture_destroy(&picture);
    scores_layout_destroy(&layout);
    match_destroy(&match);
    test_page_destroy(&page);
}

static Episode sample_episodes[] = {
    {EPISODE_CHASE, 0, 0, 11, 50, 1, 1, .confidence = 1},
    {EPISODE_CHASE, 0, 1, 31, 50, 1, 0, .confidence = 1},
    {EPISODE_STOP, 1, 1, 41, 70, NO_TARGET, NO_TARGET, .confidence = 1},
    {EPISODE_COUNTER_STOP, 1, 1, 41, 60, 0, 0, .confidence = 1},
};
static const Episodes episodes = {sample_episodes, COUNT_OF(sample_episodes), 0};

TEST(a_lane_is_as_tall_as_the_share_of_robots) {
    Error err;
    TestPage page;
    Match match;
    ScoresLayout layout;
    Picture picture;
    test_page_init(&page, IMAGE_PNG, SCORES_USUAL_WIDTH, OPTIONS(NULL));
    play_comeback(&match, 70);
    require_ok(scores_layout_init(&layout, &page.page, &match, &episodes, NULL, WHOLE_MATCH, &err));
    picture_init(&picture, &layout.figure);
    assert_int_equal(layout.lanes.count, 2);
    const Lane *chasing = &layout.lanes.items[0];
    const int robots_by_round[][2] = {{5, 0}, {20, 1}, {40, 2}, {55, 0}};
    for (int i = 0; i < COUNT_OF(robots_by_round); i++) {
        double x = floor(round_axis_x(&layout.axis, robots_by_round[i][0]));
        Area column = {x, chasing->y, 1, chasing->height};
        assert_int_equal(picture_count(&picture, column, layout.styles[0].color),
                         robots_by_round[i][1] * (int)chasing->height / 2);
    }
    picture_destroy(&picture);
    scores_layout_destroy(&layout);
    match_destroy(&match);
    test_page_destroy(&page);
}

TEST(timeline_bars_lie_in_their_robots_rows) {
    TestPage page;
    Match match;
    TimelineLayout layout;
    Picture picture;
    test_page_init(&page, IMAGE_PNG, TIMELINE_USUAL_WIDTH, OPTIONS(NULL));
    play_comeback(&match, 70);
    timeline_layout_init(&layout, &page.page, &match, &episodes, WHOLE_MATCH);
    picture_init(&picture, &layout.figure);
    const Theme *theme = page.page.theme;
    double round_width = (label_center(&picture, "20").x - label_center(&picture, "10").x) / 10;
    const struct {
        const char *robot;
        double round;
        Color color;
    } probes[] = {{"a0", 9.5, theme->blank},
                  {"a0", 14.5, theme->episodes[EPISODE_CHASE]},
                  {"a1", 14.5, theme->blank},
                  {"a1", 49.5, theme->episodes[EPISODE_CHASE]},
                  {"a1", 50.5, theme->blank},
                  {"b1", 55, theme->episodes[EPISODE_COUNTER_STOP]},
                  {"b1", 65, theme->episodes[EPISODE_STOP]}};
    for (int i = 0; i < COUNT_OF(probes); i++) {
        Spot at = {label_center(&picture, "0").x + probes[i].round * round_width,
                   label_center(&picture, probes[i].robot).y};
        assert_int_equal(picture_at(&picture, at), probes[i].color);
    }
    assert_int_equal(layout.row_counts[1], 1);
    picture_destroy(&picture);
    match_destroy(&match);
    test_page_destroy(&page);
}

TEST(every_kind_has_a_bar_and_an_entry_in_the_timeline) {
    for (EpisodeKind kind = 0; kind < EPISODE_KIND_COUNT; kind++) {
        TestPage page;
        Match match;
        TimelineLayout layout;
        Picture picture;
        Episode episode = {kind, 0, 1, 11, 50, NO_TARGET, NO_TARGET, .confidence = 1};
        Episodes one = {&episode, 1, 1};
        test_page_init(&page, IMAGE_PNG, TIMELINE_USUAL_WIDTH, OPTIONS("--width=8cm"));
        play_comeback(&match, 70);
        timeline_layout_init(&layout, &page.page, &match, &one, WHOLE_MATCH);
        picture_init(&picture, &layout.figure);
        Area bar = timeline_layout_bar(&layout, &episode);
        Color color = page.page.theme->episodes[kind];
        assert_int_not_equal(color, COLOR_BLACK);
        assert_true(picture_count(&picture, bar, color) > bar.width * bar.height / 2);
        assert_non_null(picture_label(&picture, episode_kind_name(kind)));
        assert_non_null(picture_label(&picture, "no episodes"));
        picture_destroy(&picture);
        match_destroy(&match);
        test_page_destroy(&page);
    }
}

TEST(a_loop_stands_clear_of_the_bar_that_it_underlines) {
    TestPage page;
    Match match;
    TimelineLayout layout;
    Picture picture;
    Episode both[] = {{EPISODE_CHASE, 0, 1, 11, 50, NO_TARGET, NO_TARGET, .confidence = 1},
                      {EPISODE_LOOP, 0, 1, 21, 50, NO_TARGET, NO_TARGET, .confidence = 1}};
    Episodes two = {both, COUNT_OF(both), COUNT_OF(both)};
    test_page_init(&page, IMAGE_PNG, TIMELINE_USUAL_WIDTH, OPTIONS("--width=8cm"));
    play_comeback(&match, 70);
    timeline_layout_init(&layout, &page.page, &match, &two, WHOLE_MATCH);
    picture_init(&picture, &layout.figure);
    Area loop = timeline_layout_bar(&layout, &both[1]);
    assert_int_equal(picture_at(&picture, (Spot){area_center(loop).x, loop.y - 1}),
                     page.page.theme->blank);
    picture_destroy(&picture);
    match_destroy(&match);
    test_page_destroy(&page);
}

TEST(a_heatmap_shades_each_cell_by_its_value) {
    uint64_t visits[9] = {[1] = 8, [5] = 4};
    uint32_t fills[9] = {[4] = 2};
    Heat heat = {.size = 3, .smallest_size = 3, .match_count = 4, .player_count = 1};
    heat.players[0] = (PlayerHeat){(char *)"mine", 4, visits, fills};
    TestPage page;
    HeatmapLayout layout;
    Picture picture;
    test_page_init(&page, IMAGE_PNG, HEATMAP_USUAL_WIDTH, OPTIONS(NULL));
    heatmap_layout_init(&layout, &page.page, &heat);
    picture_init(&picture, &layout.figure);
    assert_non_null(picture_label(&picture, "2+"));
    assert_non_null(picture_label(&picture, "50%"));
    const struct {
        HeatMeasure measure;
        Point cell;
        double share;
    } probes[] = {{HEAT_VISITS, {1, 0}, 1},
                  {HEAT_VISITS, {2, 1}, 0.5},
                  {HEAT_VISITS, {0, 1}, 0},
                  {HEAT_FILLS, {1, 1}, 1},
                  {HEAT_FILLS, {1, 0}, 0}};
    for (int i = 0; i < COUNT_OF(probes); i++) {
        const BoardGrid *grid = &layout.pairs[0].grids[probes[i].measure];
        assert_int_equal(
            picture_at(&picture, board_grid_center(grid, probes[i].cell)),
            layout.scales[probes[i].measure].bar.colors[color_bar_step(probes[i].share)]);
    }
    picture_destroy(&picture);
    test_page_destroy(&page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(score_lines_step_where_the_axes_say),
        cmocka_unit_test(a_long_idle_ending_leaves_the_action_most_of_the_axis),
        cmocka_unit_test(six_lines_at_8_cm_are_lettered_plain_and_given_most_of_the_width),
        cmocka_unit_test(chances_lie_under_the_score_at_their_rounds),
        cmocka_unit_test(a_lane_is_as_tall_as_the_share_of_robots),
        cmocka_unit_test(timeline_bars_lie_in_their_robots_rows),
        cmocka_unit_test(every_kind_has_a_bar_and_an_entry_in_the_timeline),
        cmocka_unit_test(a_loop_stands_clear_of_the_bar_that_it_underlines),
        cmocka_unit_test(a_heatmap_shades_each_cell_by_its_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
