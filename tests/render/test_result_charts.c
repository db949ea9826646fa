/* The figures over many matches: where they put their numbers, and that their text fits. */
#include <stdio.h>

#include "render/figures/head_to_head.h"
#include "render/figures/mean_scores.h"
#include "render/figures/placings.h"
#include "render/figures/roles.h"
#include "render/figures/standings.h"
#include "render/figures/trend.h"
#include "studio.h"
#include "tests/support/scratch.h"

static const PlayerFilter EVERYONE = {.most = MAX_CHART_LINES};

/* A database, and every result over it. */
typedef struct {
    Scratch scratch;
    Selection selection;
    Standings standings;
    Placings placings;
    ScoreCurves curves;
    Trend trend;
    RoleTally roles;
} League;

/* The winner draws one small square in eight rounds, and the loser stands still. */
static void add_duels(League *league, const char *winner, const char *loser, int size, int count) {
    static const char *const lap[] = {"E.", "E.", "S.", "S.", "W.", "W.", "N.", "N.", NULL};
    Error err;
    for (int i = 0; i < count; i++) {
        Match match;
        Settings settings = test_settings(1, 2, size, (int64_t)league->selection.ids.count);
        test_match_play(&match, settings, (Point[]){point_at(0, 0), point_at(4, 4)}, lap);
        match.ending = ENDING_STOPPED;
        require_ok(match_set_player(&match, 0, winner, NULL, &err));
        require_ok(match_set_player(&match, 1, loser, NULL, &err));
        require_ok(store_save(league->scratch.store, &match, &err));
        require(ARRAY_PUSH(&league->selection.ids, match.id));
        Analysis analysis = {0};
        analysis.roles[0].chase_share = 0.75;
        analysis.roles[0].reaction_rounds = analysis.roles[1].reaction_rounds = NAN;
        require_ok(role_tally_add(&league->roles, &match, &analysis, &err));
        match_destroy(&match);
    }
}

static void league_begin(League *league) {
    Error err;
    *league = (League){0};
    scratch_open(&league->scratch);
    league->selection.store = league->scratch.store;
    require_ok(store_begin_write(league->scratch.store, &err));
}

static void league_compute(League *league, Measure measure) {
    Error err;
    int64_t bad = 0;
    require_ok(store_end(league->scratch.store, true, &err));
    require_ok(standings_compute(&league->standings, &league->selection, &bad, &err));
    require_ok(placings_compute(&league->placings, &league->selection, &bad, &err));
    require_ok(score_curves_compute(&league->curves, &league->selection, &bad, &err));
    require_ok(trend_compute(&league->trend, &league->selection, "size", measure, &bad, &err));
    assert_int_equal(bad, 0);
}

static void league_destroy(League *league) {
    standings_destroy(&league->standings);
    placings_destroy(&league->placings);
    score_curves_destroy(&league->curves);
    trend_destroy(&league->trend);
    role_tally_destroy(&league->roles);
    ARRAY_DESTROY(&league->selection.ids);
    scratch_close(&league->scratch);
}

/* "lucky" has the best mean rank, but only from beating "weak", and so not the best rating. */
static void league_of_three(League *league, Measure measure) {
    league_begin(league);
    add_duels(league, "strong", "lucky", 10, 3);
    add_duels(league, "lucky", "strong", 10, 1);
    add_duels(league, "lucky", "weak", 20, 19);
    add_duels(league, "weak", "lucky", 20, 1);
    league_compute(league, measure);
}

static void require_label_in(const Picture *picture, const char *text, Area area) {
    const PaintedLabel *label = picture_label(picture, text);
    require(label && area_encloses(area, label->area));
}

TEST(standings_go_by_rating_and_name_their_columns) {
    League league;
    league_of_three(&league, MEASURE_WIN);
    assert_string_equal(league.standings.rows[0].player, "lucky");
    TestPage page;
    test_page_init(&page, IMAGE_PNG, ROW_CHART_USUAL_WIDTH,
                   OPTIONS("--width=8cm", "--color=weak=#cc0000"));
    RowChart chart = {0};
    Error err;
    require_ok(standings_chart(&chart, &page.page, &league.standings, &EVERYONE, &err));
    Picture picture;
    picture_init(&picture, &chart.figure);

    assert_string_equal(chart.rows.names[0], "strong");
    assert_string_equal(chart.grid.headings[0], "strong");
    require(chart.grid.has_headings);
    const IntervalPanel *panel = &chart.panels[0];
    require(panel->axis.ticks[0].value < 0);
    Spot weak = {axis_position(&panel->axis, league.standings.rows[2].rating.elo),
                 area_center(name_rows_slice(&chart.rows, panel->area, 2)).y};
    assert_int_equal(picture_at(&picture, weak), 0xcc0000);

    static const struct {
        const char *text;
        int row, column;
    } rising[] = {{"5", 2, 1}, {"25", 1, 0}, {"75", 0, 1}, {"95", 1, 2}};
    double darkness = 0;
    for (int i = 0; i < COUNT_OF(rising); i++) {
        Area cell = cell_grid_cell(&chart.grid, &chart.rows, rising[i].row, rising[i].column);
        require_label_in(&picture, rising[i].text, cell);
        Color shade = picture_at(&picture, (Spot){cell.x + 3, cell.y + 3});
        require(color_contrast(shade, COLOR_WHITE) > 1.2 * darkness);
        darkness = color_contrast(shade, COLOR_WHITE);
        assert_int_equal(picture_count(&picture, cell, COLOR_BLACK) > 0, i < 2);
    }
    picture_destroy(&picture);
    row_chart_destroy(&chart);
    test_page_destroy(&page);
    league_destroy(&league);
}

TEST(a_trend_marks_each_mean_with_the_best_rank_on_top) {
    League league;
    league_of_three(&league, MEASURE_RANK);
    TestPage page;
    test_page_init(&page, IMAGE_PNG, ROW_CHART_USUAL_WIDTH,
                   OPTIONS("--width=8cm", "--color=lucky=#cc0000"));
    TrendChart trend = {0};
    Error err;
    require_ok(trend_chart(&trend, &page.page, &league.trend, &EVERYONE, &err));
    Picture picture;
    picture_init(&picture, &trend.chart.figure);
    assert_string_equal(trend.chart.lines[1].name, "lucky");
    Spot small = line_chart_spot(&trend.chart, 1, 10, 1.75);
    Spot large = line_chart_spot(&trend.chart, 1, 20, 1.05);
    require(small.x < large.x && large.y < small.y);
    assert_int_equal(picture_at(&picture, small), 0xcc0000);
    assert_int_equal(picture_at(&picture, large), 0xcc0000);
    require(fabs(area_center(picture_label(&picture, "20")->area).x - large.x) < 1.5);
    picture_destroy(&picture);
    line_chart_destroy(&trend.chart);
    test_page_destroy(&page);
    league_destroy(&league);
}

TEST(a_band_spans_the_interval_of_the_mean_score) {
    League league;
    league_of_three(&league, MEASURE_WIN);
    TestPage page;
    test_page_init(&page, IMAGE_PNG, ROW_CHART_USUAL_WIDTH,
                   OPTIONS("--width=8cm", "--height=7cm", "--no-legend", "--color=lucky=blue"));
    LineChart chart = {0};
    Error err;
    require_ok(mean_scores_chart(&chart, &page.page, &league.curves, (RoundSpan){6, 7, 7},
                                 &(PlayerFilter){.most = 1}, &err));
    require(figure_fits(&chart.figure));
    require(chart.figure.bottom > page.page.height - 2 * page_margin(&page.page));
    Picture picture;
    picture_init(&picture, &chart.figure);
    require(!picture_label(&picture, "lucky"));
    Estimate score = score_curve_at(&league.curves.curves.items[0], 7);
    const double along = 0.9; /* from round 6, where all is 0 */
    for (int side = -1; side <= 1; side += 2) {
        Spot edge =
            line_chart_spot(&chart, 0, 6 + along, along * (side > 0 ? score.low : score.high));
        Color outside = picture_at(&picture, (Spot){edge.x, edge.y + 4 * side});
        Color inside = picture_at(&picture, (Spot){edge.x, edge.y - 4 * side});
        require(color_blue(outside) - color_red(outside) < 10);
        require(color_blue(inside) - color_red(inside) > 30);
    }
    picture_destroy(&picture);
    line_chart_destroy(&chart);
    test_page_destroy(&page);
    league_destroy(&league);
}

/* No text overlaps other text or leaves the page, and every name is there in full. */
static int count_faults(const Figure *figure, const League *league, const char *what) {
    Picture picture;
    picture_init_labels(&picture, figure);
    int faults = picture_count_text_faults(&picture, figure, what);
    for (int row = 0; row < league->standings.count; row++) {
        faults += !picture_label(&picture, league->standings.rows[row].player);
    }
    picture_destroy(&picture);
    return faults;
}

static int count_row_chart_faults(const League *league, const Page *page) {
    static const char *const names[] = {"standings", "matrix", "record", "roles"};
    RowChart *charts = calloc(COUNT_OF(names), sizeof *charts);
    require(charts);
    Error err;
    require_ok(standings_chart(&charts[0], page, &league->standings, &EVERYONE, &err));
    head_to_head_chart(&charts[1], page, &league->standings, &EVERYONE);
    require_ok(head_to_head_record_chart(&charts[2], page, &league->standings, 0, &EVERYONE, &err));
    require_ok(roles_chart(&charts[3], page, &league->roles, 1, &EVERYONE, &err));
    PlacingsChart placings = {0};
    require_ok(placings_chart(&placings, page, &league->placings, &EVERYONE, &err));
    int faults = count_faults(&placings.chart.figure, league, "placings");
    row_chart_destroy(&placings.chart);
    for (int i = 0; i < COUNT_OF(names); i++) {
        faults += count_faults(&charts[i].figure, league, names[i]);
        row_chart_destroy(&charts[i]);
    }
    free(charts);
    return faults;
}

static int count_line_chart_faults(const League *league, const Page *page) {
    Error err;
    TrendChart trend = {0};
    LineChart scores = {0};
    require_ok(trend_chart(&trend, page, &league->trend, &EVERYONE, &err));
    require_ok(mean_scores_chart(&scores, page, &league->curves, (RoundSpan){.first = NO_ROUND},
                                 &EVERYONE, &err));
    int faults = count_faults(&trend.chart.figure, league, "trend") +
                 count_faults(&scores.figure, league, "scores");
    line_chart_destroy(&trend.chart);
    line_chart_destroy(&scores);
    return faults;
}

TEST(text_fits_for_awkward_players_on_awkward_pages) {
    static const char *const awkward[] = {
        "Zo\u00eb \u00c5ngstr\u00f6m", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
        "<b>bold</b> & co", "localized:riskiness=0.5,relocate=1,anti-chase=1"};
    static const char *const pages[][4] = {
        {"--title=A title"},
        {"--width=8cm", "--font-size=9", "--theme=print"},
        {"--width=260", "--font-size=12"},
    };
    static const int sizes[] = {8, 9, 100, 1000};
    int faults = 0;
    for (int players = 2; players <= MAX_CHART_LINES; players += 7) {
        League league;
        league_begin(&league);
        for (int i = 1; i < players; i++) {
            char name[32];
            snprintf(name, sizeof name, "Group %d", i);
            const char *loser = i <= COUNT_OF(awkward) && players == 9 ? awkward[i - 1] : name;
            add_duels(&league, "first", loser, sizes[i % COUNT_OF(sizes)], 1 + i % 3);
        }
        league_compute(&league, players == 2 ? MEASURE_WIN : MEASURE_MARGIN);
        for (int i = 0; i < COUNT_OF(pages); i++) {
            TestPage page;
            test_page_init(&page, IMAGE_PNG, ROW_CHART_USUAL_WIDTH, pages[i]);
            faults += count_row_chart_faults(&league, &page.page) +
                      count_line_chart_faults(&league, &page.page);
            test_page_destroy(&page);
        }
        league_destroy(&league);
    }
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standings_go_by_rating_and_name_their_columns),
        cmocka_unit_test(a_trend_marks_each_mean_with_the_best_rank_on_top),
        cmocka_unit_test(a_band_spans_the_interval_of_the_mean_score),
        cmocka_unit_test(text_fits_for_awkward_players_on_awkward_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
