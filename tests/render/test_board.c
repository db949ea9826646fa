#include <math.h>

#include "common/number.h"
#include "render/figures/board.h"
#include "render/figures/strip.h"
#include "studio.h"

/* Seat a walks round 2,2, which it fills in round 7. Seat b walks east along row 6, and stops. */
static const Point ring_starts[] = {{1, 1}, {1, 6}};
static const char *const ring_rounds[] = {"EE", "EE", "SE", "SE", "W.", "W.", "N.", NULL};

typedef struct {
    TestPage page;
    Match match;
    Scene scene;
    BoardLayout layout;
    Picture picture;
} Board;

/* The match is already in the board. */
static void board_draw(Board *board, const char *const *page_options_given, BoardOptions options,
                       const Episodes *episodes, int round) {
    Error err;
    test_page_init(&board->page, IMAGE_PNG, BOARD_USUAL_WIDTH, page_options_given);
    require_ok(
        scene_init(&board->scene, &board->page.page, &board->match, &options, episodes, &err));
    scene_seek(&board->scene, round);
    Figure figure = board_figure(&board->layout, &board->scene, round, round);
    picture_init(&board->picture, &figure);
}

static void ring_draw(Board *board, const char *theme, BoardOptions options,
                      const Episodes *episodes, int round) {
    test_match_play(&board->match, test_settings(1, 2, 9, 0), ring_starts, ring_rounds);
    board_draw(board, OPTIONS("--width=400", "--theme", theme), options, episodes, round);
}

static void board_destroy(Board *board) {
    picture_destroy(&board->picture);
    scene_destroy(&board->scene);
    match_destroy(&board->match);
    test_page_destroy(&board->page);
}

static Area cell_area(const Board *board, int x, int y) {
    return board_grid_area(&board->layout.grid, (Box){x, y, x, y});
}

static Color cell_color(const Board *board, int x, int y) {
    return picture_at(&board->picture, area_center(cell_area(board, x, y)));
}

TEST(cells_show_paint_fill_and_owner) {
    Board board;
    ring_draw(&board, "light", (BoardOptions){0}, NULL, 7);
    assert_int_equal(cell_color(&board, 2, 2), 0x0072b2);
    assert_int_equal(cell_color(&board, 3, 1), board.scene.styles[0].paint);
    assert_int_equal(cell_color(&board, 2, 6), board.scene.styles[1].paint);
    assert_int_equal(cell_color(&board, 7, 1), board.page.page.theme->blank);
    assert_int_equal(cell_color(&board, 5, 6), 0xe69f00);
    assert_true(color_contrast(cell_color(&board, 2, 2), cell_color(&board, 3, 1)) > 2);
    assert_non_null(picture_label(&board.picture, "Round 7"));
    assert_non_null(picture_label(&board.picture, "player b"));
    board_destroy(&board);
}

TEST(classic_fills_are_black) {
    Board board;
    ring_draw(&board, "classic", (BoardOptions){0}, NULL, 7);
    assert_int_equal(cell_color(&board, 2, 2), COLOR_BLACK);
    board_destroy(&board);
}

TEST(a_crop_fills_the_frame_with_its_own_cells) {
    Board board;
    ring_draw(&board, "light", (BoardOptions){.is_cropped = true, .crop = {2, 2, 3, 3}}, NULL, 7);
    Area frame = board.layout.grid.area;
    assert_true(frame.width > 340);
    assert_int_equal(picture_at(&board.picture, (Spot){frame.x, frame.y}), 0x0072b2);
    assert_int_equal(picture_at(&board.picture, (Spot){area_right(frame) - 1, frame.y}),
                     board.scene.styles[0].paint);
    board_destroy(&board);
}

TEST(trails_and_routes_cover_their_rounds_alone) {
    const BoardOptions choices[] = {{.trail_rounds = 2},
                                    {.routes = {{1, 0, 2, 4, false}}, .route_count = 1}};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        Board board;
        ring_draw(&board, "light", choices[i], NULL, 4);
        assert_int_equal(cell_color(&board, 2, 6), board.scene.styles[1].paint);
        assert_true(color_contrast(cell_color(&board, 4, 6), board.scene.styles[1].paint) > 2);
        board_destroy(&board);
    }
}

TEST(episodes_are_marked_only_while_they_last) {
    Episode stop = {EPISODE_STOP, 1, 0, 5, 7, NO_TARGET, NO_TARGET, .confidence = 1};
    Episode chase = {EPISODE_CHASE, 0, 0, 1, 3, 1, 0, .confidence = 1};
    Episodes episodes = {(Episode[]){chase, stop}, 2, 2};
    for (int round = 3; round <= 5; round++) {
        Board board;
        ring_draw(&board, "light", (BoardOptions){.has_episodes = true}, &episodes, round);
        Area between = board_grid_area(&board.layout.grid, (Box){0, 4, 8, 4});
        int arrow = picture_count(&board.picture, between, board.page.page.theme->ink);
        assert_int_equal(arrow > 0, round == 3);
        assert_int_equal(picture_label(&board.picture, "chase") != NULL, round == 3);
        assert_int_equal(picture_label(&board.picture, "stop") != NULL, round == 5);
        board_destroy(&board);
    }
}

static double mean_lightness(const Picture *picture, Area area) {
    double sum = 0;
    int count = 0;
    for (int y = (int)area.y; y < area_bottom(area); y++) {
        for (int x = (int)area.x; x < area_right(area); x++, count++) {
            sum += color_lightness(picture_at(picture, (Spot){x, y}));
        }
    }
    return sum / count;
}

TEST(every_kind_has_a_mark_of_its_own_and_is_in_the_key) {
    double greys[EPISODE_KIND_COUNT];
    for (EpisodeKind kind = 0; kind < EPISODE_KIND_COUNT; kind++) {
        int target = episode_kind_is_exact(kind) ? NO_TARGET : 0;
        Episode episode = {kind, 1, 0, 1, 7, target, target, .confidence = 1};
        Board board;
        ring_draw(&board, "light", (BoardOptions){.has_episodes = true},
                  &(Episodes){&episode, 1, 1}, 4);
        assert_non_null(picture_label(&board.picture, episode_kind_name(kind)));
        greys[kind] = mean_lightness(&board.picture, board.layout.grid.area);
        for (EpisodeKind other = 0; other < kind; other++) {
            assert_true(greys[kind] != greys[other]);
        }
        board_destroy(&board);
    }
}

/* The longest unbroken run of a colour along a row of the area. */
static int longest_run(const Picture *picture, Area area, Color color) {
    int longest = 0;
    for (int y = (int)area.y; y < area_bottom(area); y++) {
        for (int x = (int)area.x, run = 0; x < area_right(area); x++) {
            run = picture_at(picture, (Spot){x, y}) == color ? run + 1 : 0;
            longest = max_int(longest, run);
        }
    }
    return longest;
}

TEST(neighbours_get_a_straight_arrow_that_can_be_seen) {
    for (int gap = 0; gap <= 1; gap++) {
        Board board;
        Episode chase = {EPISODE_CHASE, 0, 0, 1, 1, 1, 0, .confidence = 1};
        test_match_play(&board.match, test_settings(1, 2, 50, 0),
                        (Point[]){{20, 20}, {20 + gap, 20}}, OPTIONS(".."));
        board_draw(&board, OPTIONS("--width=8cm"), (BoardOptions){.has_episodes = true},
                   &(Episodes){&chase, 1, 1}, 1);
        const Page *page = &board.page.page;
        assert_true(longest_run(&board.picture, board.layout.grid.area, page->theme->ink) >
                    page->em);
        board_destroy(&board);
    }
}

TEST(a_ring_stands_clear_of_its_robot_on_any_ground) {
    Board board;
    Episode stop = {EPISODE_COUNTER_STOP, 0, 0, 4, 4, 1, 0, .confidence = 1};
    test_match_play(&board.match, test_settings(1, 2, 50, 0), (Point[]){{20, 20}, {2, 2}},
                    OPTIONS("E.", "E.", "E.", ".."));
    board_draw(&board, OPTIONS("--width=4cm", "--theme=classic"),
               (BoardOptions){.has_episodes = true}, &(Episodes){&stop, 1, 1}, 4);
    /* Going back along its trail: the robot, its edge, a pale gap, and the ring. */
    Spot at = area_center(cell_area(&board, 23, 20));
    int gap = 0;
    for (at.x -= robot_radius(&board.layout.grid) * 1.4;
         color_lightness(picture_at(&board.picture, at)) > 85; at.x--) {
        gap++;
    }
    assert_in_range(gap, 3, 8);
    board_destroy(&board);
}

TEST(a_label_keeps_off_its_trail) {
    static const char *const walks[] = {"N", "E", "S", "W"};
    for (int i = 0; i < COUNT_OF(walks); i++) {
        Board board;
        const char *move = walks[i];
        test_match_play(&board.match, test_settings(1, 1, 30, 0), (Point[]){{15, 15}},
                        OPTIONS(move, move, move, move, move));
        board_draw(&board, OPTIONS("--width=8cm"),
                   (BoardOptions){.trail_rounds = 5, .has_labels = true}, NULL, 5);
        Area label = picture_label(&board.picture, "a0")->area;
        for (Point at = {15, 15}; !point_equal(at, board.scene.game.robots[0]);
             at = point_move(at, *move, 30)) {
            assert_false(
                area_overlaps(label, area_around(board_grid_center(&board.layout.grid, at), 4, 4)));
        }
        board_destroy(&board);
    }
}

TEST(a_route_has_an_arrowhead_that_its_robot_does_not_hide) {
    Board board;
    ring_draw(&board, "light", (BoardOptions){.routes = {{1, 0, 0, 4, false}}, .route_count = 1},
              NULL, 4);
    Color line = picture_at(&board.picture, area_center(cell_area(&board, 2, 6)));
    Area row = board_grid_area(&board.layout.grid, (Box){2, 6, 5, 6});
    int thickness =
        picture_count(&board.picture,
                      (Area){area_center(cell_area(&board, 2, 6)).x, row.y, 0.1, row.height}, line);
    int widest = 0;
    for (int x = (int)row.x; x < area_right(row); x++) {
        widest =
            max_int(widest, picture_count(&board.picture, (Area){x, row.y, 1, row.height}, line));
    }
    assert_true(thickness > 0 && widest >= 3 * thickness);
    board_destroy(&board);
}

TEST(a_mark_boxes_its_cells_and_says_its_text_beside_them) {
    Board board;
    BoardOptions options = {.marks = {{{5, 2, 7, 3}, "left open"}}, .mark_count = 1};
    ring_draw(&board, "light", options, NULL, 0);
    Area cells = board_grid_area(&board.layout.grid, options.marks[0].cells);
    const Page *page = &board.page.page;
    assert_in_range(longest_run(&board.picture, area_grown(cells, 3), page->theme->ink),
                    cells.width - 1, cells.width + 6);
    assert_int_equal(picture_count(&board.picture, cells, page->theme->ink), 0);
    Area text = picture_label(&board.picture, "left open")->area;
    assert_false(area_overlaps(text, cells));
    assert_true(area_overlaps(text, area_grown(cells, page->em)));
    board_destroy(&board);
}

TEST(in_print_six_paints_differ_in_grey_from_each_other_and_from_fills) {
    enum { SEATS = 6 };
    Board board;
    const Point starts[SEATS] = {{1, 1}, {1, 5}, {1, 9}, {1, 13}, {1, 17}, {1, 21}};
    test_match_play(&board.match, test_settings(1, SEATS, 30, 0), starts,
                    OPTIONS("EEEEEE", "EEEEEE", "EEEEEE"));
    board_draw(&board, OPTIONS("--width=8cm", "--theme=print"), (BoardOptions){0}, NULL, 3);
    double greys[SEATS];
    for (int seat = 0; seat < SEATS; seat++) {
        const SeatStyle *style = &board.scene.styles[seat];
        Area cell = cell_area(&board, 2, starts[seat].y);
        greys[seat] = mean_lightness(&board.picture, cell);
        bool is_plain =
            picture_count(&board.picture, cell, style->paint) == cell.width * cell.height;
        assert_int_equal(is_plain, style->hatch == HATCH_NONE);
        for (int other = 0; other < SEATS; other++) {
            const SeatStyle *others = &board.scene.styles[other];
            assert_true(greys[seat] - color_lightness(others->fill) > 5);
            assert_true(other >= seat ||
                        (fabs(greys[seat] - greys[other]) > 4 && style->hatch != others->hatch));
        }
    }
    board_destroy(&board);
}

TEST(the_first_eight_colours_do_not_clash_as_two_blues_do) {
    const Theme *theme = theme_get(THEME_LIGHT);
    assert_true(color_is_near(0x0072b2, 0x56b4e9));
    for (int i = 0; i < 8; i++) {
        for (int j = 0; j < i; j++) {
            assert_false(color_is_near(theme_palette(theme, i), theme_palette(theme, j)));
        }
    }
}

TEST(a_player_keeps_its_colour_unless_it_clashes_with_an_earlier_one) {
    TestPage page;
    test_page_init(&page, IMAGE_PNG, BOARD_USUAL_WIDTH, OPTIONS(NULL));
    for (int i = 0; i <= MAX_SEATS; i++) {
        Error err;
        require_ok(
            name_index_add(&page.page.players, (char[]){(char)('A' + i), '\0'}, &(int){0}, &err));
    }
    /* Q is the seventeenth, and so has A's colour. */
    const char *const names[] = {"Q", "C", "A", "C", "B"};
    const int own[] = {-1, 2, 0, -1, 1};
    SeatStyle styles[COUNT_OF(names)];
    page_player_styles(&page.page, names, COUNT_OF(names), styles);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(own[i] < 0 || styles[i].color == theme_palette(page.page.theme, own[i]));
        for (int j = 0; j < i; j++) {
            assert_false(color_is_near(styles[i].color, styles[j].color));
        }
    }
    page_player_styles(&page.page, names, 2, styles);
    assert_int_equal(styles[0].color, theme_palette(page.page.theme, 0));
    test_page_destroy(&page);
}

TEST(the_same_players_look_the_same_in_any_order) {
    TestPage page;
    test_page_init(&page, IMAGE_PNG, BOARD_USUAL_WIDTH, OPTIONS(NULL));
    for (int i = 0; i < MAX_SEATS + 2; i++) {
        Error err;
        require_ok(
            name_index_add(&page.page.players, (char[]){(char)('A' + i), '\0'}, &(int){0}, &err));
    }
    /* Q and R clash with A and B, and so both need another colour. */
    enum { COUNT = 4 };
    SeatStyle forwards[COUNT];
    SeatStyle backwards[COUNT];
    page_line_styles(&page.page, (const char *[]){"A", "B", "Q", "R"}, COUNT, forwards);
    page_line_styles(&page.page, (const char *[]){"R", "Q", "B", "A"}, COUNT, backwards);
    for (int i = 0; i < COUNT; i++) {
        assert_int_equal(forwards[i].color, backwards[COUNT - 1 - i].color);
        assert_int_equal(forwards[i].marker, backwards[COUNT - 1 - i].marker);
    }
    test_page_destroy(&page);
}

TEST(every_seat_on_a_shared_cell_shows) {
    Board board;
    const Point starts[] = {{1, 1}, {1, 1}, {1, 1}, {1, 1}};
    test_match_play(&board.match, test_settings(1, 4, 3, 0), starts, OPTIONS(NULL));
    board_draw(&board, OPTIONS("--width=400"), (BoardOptions){.has_labels = true}, NULL, 0);
    for (int seat = 0; seat < 4; seat++) {
        Color color = board.scene.styles[seat].color;
        assert_true(picture_count(&board.picture, cell_area(&board, 1, 1), color) > 50);
    }
    assert_non_null(picture_label(&board.picture, "a0 b0 +2"));
    board_destroy(&board);
}

TEST(an_army_on_a_large_board_keeps_its_colour) {
    enum { ARMY = 40 };
    Board board;
    Point starts[ARMY];
    for (int robot = 0; robot < ARMY; robot++) {
        starts[robot] = point_at(100, 100 + robot);
    }
    test_match_play(&board.match, test_settings(ARMY, 1, 700, 0), starts, OPTIONS(NULL));
    board_draw(&board, OPTIONS(NULL), (BoardOptions){0}, NULL, 0);
    for (int robot = 0; robot < ARMY; robot++) {
        assert_int_equal(cell_color(&board, 100, 100 + robot), board.scene.styles[0].color);
    }
    board_destroy(&board);
}

/* Seat a walks along the north edge, so the pixels of row 0 must be paint and then blank. */
TEST(cell_edges_are_sharp_at_any_size) {
    const int sizes[] = {200, 333, 700, 1024};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const char *rounds[61] = {NULL};
        for (int round = 0; round < 60; round++) {
            rounds[round] = round < 30 ? "E" : "S";
        }
        Board board;
        test_match_play(&board.match, test_settings(1, 1, sizes[i], 0), (Point[]){{0, 0}}, rounds);
        board_draw(&board, OPTIONS("--width=1200"), (BoardOptions){0}, NULL, 60);
        Area row = board_grid_area(&board.layout.grid, (Box){0, 0, 30, 0});

        Color paint = board.scene.styles[0].paint;
        /* Half as much again as a pale cell, whose contrast with the blank is 1.5. */
        assert_true(sizes[i] < 333 || color_contrast(paint, board.scene.page->theme->blank) > 2.25);
        assert_true(row.height >= 1);
        assert_int_equal(picture_at(&board.picture, (Spot){area_right(row) - 1, row.y}), paint);
        assert_int_equal(picture_at(&board.picture, (Spot){area_right(row), row.y}),
                         board.page.page.theme->blank);
        board_destroy(&board);
    }
}

TEST(a_strip_shows_each_round_in_its_own_panel) {
    Board board;
    Error err;
    ring_draw(&board, "light", (BoardOptions){0}, NULL, 0);
    StripLayout strip;
    StripBoard boards[] = {{&board.scene, 7}, {&board.scene, 2}};
    require_ok(strip_layout_init(&strip, boards, 2, ANY_COLUMNS, &err));
    Picture picture;
    picture_init(&picture, &strip.figure);
    BoardGrid late = strip_layout_grid(&strip, 0);
    BoardGrid early = strip_layout_grid(&strip, 1);
    assert_true(late.area.y == early.area.y && area_right(late.area) < early.area.x);
    assert_int_equal(picture_at(&picture, board_grid_center(&late, point_at(2, 2))), 0x0072b2);
    assert_int_equal(picture_at(&picture, board_grid_center(&early, point_at(2, 2))),
                     board.page.page.theme->blank);
    assert_true(picture_label(&picture, "Round 2")->area.x == early.area.x);
    picture_destroy(&picture);
    board_destroy(&board);
}

TEST(a_chosen_colour_is_kept_and_no_other_seat_looks_like_it) {
    TestPage page;
    Match match;
    SeatStyle styles[MAX_SEATS];
    test_page_init(&page, IMAGE_PNG, BOARD_USUAL_WIDTH, OPTIONS("--color", "player c=#0070b0"));
    test_match_idle(&match, test_settings(1, 3, 9, 0), 0);
    page_seat_styles(&page.page, &match, styles);
    assert_int_equal(styles[2].color, 0x0070b0);
    assert_int_equal(styles[1].color, 0xe69f00);
    assert_false(color_is_near(styles[0].color, styles[2].color));
    assert_false(color_is_near(styles[0].color, styles[1].color));
    match_destroy(&match);
    test_page_destroy(&page);
}

TEST(no_two_seats_share_a_colour_marker_or_dash) {
    const Theme *theme = theme_get(THEME_LIGHT);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        SeatStyle a = theme_seat_style(theme, seat, theme_palette(theme, seat));
        for (int other = 0; other < seat; other++) {
            SeatStyle b = theme_seat_style(theme, other, theme_palette(theme, other));
            double dash_difference = 0;
            for (int step = 0; step < MAX_DASH_STEPS; step++) {
                dash_difference += fabs(a.dash.steps[step] - b.dash.steps[step]);
            }
            assert_true(a.color != b.color && a.marker != b.marker && dash_difference > 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_show_paint_fill_and_owner),
        cmocka_unit_test(classic_fills_are_black),
        cmocka_unit_test(a_crop_fills_the_frame_with_its_own_cells),
        cmocka_unit_test(trails_and_routes_cover_their_rounds_alone),
        cmocka_unit_test(episodes_are_marked_only_while_they_last),
        cmocka_unit_test(every_kind_has_a_mark_of_its_own_and_is_in_the_key),
        cmocka_unit_test(neighbours_get_a_straight_arrow_that_can_be_seen),
        cmocka_unit_test(a_ring_stands_clear_of_its_robot_on_any_ground),
        cmocka_unit_test(a_label_keeps_off_its_trail),
        cmocka_unit_test(a_route_has_an_arrowhead_that_its_robot_does_not_hide),
        cmocka_unit_test(a_mark_boxes_its_cells_and_says_its_text_beside_them),
        cmocka_unit_test(in_print_six_paints_differ_in_grey_from_each_other_and_from_fills),
        cmocka_unit_test(the_first_eight_colours_do_not_clash_as_two_blues_do),
        cmocka_unit_test(a_player_keeps_its_colour_unless_it_clashes_with_an_earlier_one),
        cmocka_unit_test(the_same_players_look_the_same_in_any_order),
        cmocka_unit_test(every_seat_on_a_shared_cell_shows),
        cmocka_unit_test(an_army_on_a_large_board_keeps_its_colour),
        cmocka_unit_test(cell_edges_are_sharp_at_any_size),
        cmocka_unit_test(a_strip_shows_each_round_in_its_own_panel),
        cmocka_unit_test(a_chosen_colour_is_kept_and_no_other_seat_looks_like_it),
        cmocka_unit_test(no_two_seats_share_a_colour_marker_or_dash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
