/* Every figure, for awkward matches on awkward pages: no text overlaps other text or leaves the
 * page, and every name is there in full. */
#include <stdio.h>

#include "common/number.h"
#include "render/figures/board.h"
#include "render/figures/heatmap.h"
#include "render/figures/scores.h"
#include "render/figures/strip.h"
#include "render/figures/timeline.h"
#include "studio.h"

#define FORTY_WS "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"

static const char *const awkward_names[] = {
    "Zo\u00eb \u00c5ngstr\u00f6m",
    FORTY_WS FORTY_WS FORTY_WS FORTY_WS FORTY_WS,
    "\u05e9\u05dc\u05d5\u05dd \u05e2\u05d5\u05dc\u05dd",
    "<b>bold</b> & co",
    "localized:riskiness=0.5,relocate=1,anti-chase=1",
    "i",
};

static const struct {
    int robots, seats, size, rounds;
    int top_score;
    bool has_awkward_names;
} cases[] = {
    {1, 1, 3, 0, 0, false},      {1, 2, 3, 1, 0, false},     {1, 2, 1024, 100000, 1000000, true},
    {20, 6, 50, 900, 500, true}, {3, 16, 30, 200, 0, false}, {2, 16, 130, 12000, 700, true},
};

static const char *const pages[][4] = {
    {"--title=A title that is long enough to need more than one line on the narrower pages"},
    {"--width=8cm", "--font-size=9", "--theme=print"},
    {"--width=200"},
    {"--width=25cm", "--height=16cm", "--font-size=8"},
    {"--width=260", "--font-size=12"},
};

typedef struct {
    Match match;
    Episodes episodes;
    char place[128];
} Sample;

static int fault_count;

static void sample_init(Sample *sample, int index) {
    Error err;
    int seats = cases[index].seats;
    int rounds = cases[index].rounds;
    *sample = (Sample){0};
    test_match_idle(&sample->match, test_settings(cases[index].robots, seats, cases[index].size, 0),
                    rounds);
    for (int seat = 0; seat < seats; seat++) {
        if (cases[index].has_awkward_names) {
            const char *name = awkward_names[seat % COUNT_OF(awkward_names)];
            require_ok(match_set_player(&sample->match, seat, name, NULL, &err));
        }
        if (cases[index].top_score > 0) {
            test_match_score(&sample->match, 10 + seat, seat,
                             cases[index].top_score - seats + seat);
            Episode episode = {seat % EPISODE_KIND_COUNT,
                               seat,
                               0,
                               1,
                               rounds,
                               (seat + 1) % seats,
                               0,
                               .confidence = 1};
            require(ARRAY_PUSH(&sample->episodes, episode));
        }
    }
}

static void check(const Sample *sample, const char *name, const Figure *figure) {
    if (!figure_fits(figure)) {
        /* It is refused, which only the longest of names can justify. */
        assert_int_equal(strlen(sample->match.seats[1].player), MAX_NAME_BYTES);
        return;
    }
    char what[2 * sizeof sample->place];
    snprintf(what, sizeof what, "%s, %s", name, sample->place);
    Picture picture;
    picture_init_labels(&picture, figure);
    fault_count += picture_count_text_faults(&picture, figure, what);
    for (int seat = 0; seat < sample->match.settings.seats; seat++) {
        if (!picture_label(&picture, sample->match.seats[seat].player)) {
            fprintf(stderr, "%s: '%.20s' is missing\n", what, sample->match.seats[seat].player);
            fault_count++;
        }
    }
    picture_destroy(&picture);
}

static void check_boards(const Sample *sample, const Page *page) {
    Error err;
    Scene scene;
    int last = sample->match.rounds;
    BoardOptions options = {.has_labels = true, .has_episodes = true, .route_count = 1};
    options.routes[0] = (Route){0, 0, 0, last, false};
    options.marks[options.mark_count++] = (BoardMark){{1, 1, 2, 2}, "here"};
    options.marks[options.mark_count++] = (BoardMark){{0, 0, 0, 0}, awkward_names[1]};
    require_ok(scene_init(&scene, page, &sample->match, &options, &sample->episodes, &err));
    StripLayout strip;
    StripBoard boards[] = {{&scene, 0}, {&scene, last / 2}, {&scene, last}};
    require_ok(strip_layout_init(&strip, boards, COUNT_OF(boards), ANY_COLUMNS, &err));
    check(sample, "strip", &strip.figure);
    BoardLayout board;
    Figure figure = board_figure(&board, &scene, last, last);
    check(sample, "board", &figure);
    scene_destroy(&scene);
}

static void check_charts(const Sample *sample, const Page *page) {
    Error err;
    int last = sample->match.rounds;
    const RoundSpan spans[] = {{NO_ROUND, NO_ROUND, NO_ROUND}, {last / 2, last, NO_ROUND}};
    for (int i = 0; i < COUNT_OF(spans); i++) {
        ScoresLayout scores;
        require_ok(scores_layout_init(&scores, page, &sample->match, &sample->episodes, NULL,
                                      spans[i], &err));
        check(sample, "scores", &scores.figure);
        scores_layout_destroy(&scores);
        TimelineLayout timeline;
        timeline_layout_init(&timeline, page, &sample->match, &sample->episodes, spans[i]);
        check(sample, "timeline", &timeline.figure);
    }
}

static void check_heatmap(const Sample *sample, const Page *page) {
    enum { LARGEST = 130 };
    static uint64_t visits[LARGEST * LARGEST] = {123456};
    static uint32_t fills[LARGEST * LARGEST] = {1000};
    int seats = sample->match.settings.seats;
    Heat heat = {.size = min_int(sample->match.settings.size, LARGEST),
                 .smallest_size = MIN_SIZE,
                 .player_count = seats};
    for (int seat = 0; seat < seats; seat++) {
        char *name = sample->match.seats[seat].player;
        heat.players[seat] = (PlayerHeat){name, 1000 + seat % 2, visits, fills};
    }
    HeatmapLayout maps;
    heatmap_layout_init(&maps, page, &heat);
    check(sample, "heatmap", &maps.figure);
}

TEST(text_fits_in_every_figure) {
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Sample sample;
        sample_init(&sample, index);
        for (int i = 0; i < 2 * COUNT_OF(pages); i++) {
            TestPage page;
            test_page_init(&page, i % 2 ? IMAGE_PDF : IMAGE_PNG, BOARD_USUAL_WIDTH, pages[i / 2]);
            snprintf(sample.place, sizeof sample.place, "case %d, page %d as %s", index, i / 2,
                     i % 2 ? "PDF" : "PNG");
            check_boards(&sample, &page.page);
            check_charts(&sample, &page.page);
            check_heatmap(&sample, &page.page);
            test_page_destroy(&page);
        }
        ARRAY_DESTROY(&sample.episodes);
        match_destroy(&sample.match);
    }
    assert_int_equal(fault_count, 0);
}

TEST(what_cannot_be_shown_is_replaced) {
    TestPage page;
    test_page_init(&page, IMAGE_PDF, BOARD_USUAL_WIDTH, OPTIONS(NULL));
    typesetter_set(page.page.typesetter, "a\xff\xef\xbf\xbf\xef\xb7\x90\x1b\nz", FONT_BODY,
                   NO_WRAP);
    assert_string_equal(typesetter_text(page.page.typesetter), "a\ufffd\ufffd\ufffd\ufffd\ufffdz");
    test_page_destroy(&page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_fits_in_every_figure),
        cmocka_unit_test(what_cannot_be_shown_is_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
