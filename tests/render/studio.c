#include "studio.h"

#include <stdio.h>

#include "replay/engine/match_writer.h"

enum { MAX_WORDS = 16 };

void test_page_init(TestPage *page, ImageFormat format, int usual_width,
                    const char *const *options) {
    static const Option *const tables[] = {page_options, NULL};
    char *argv[MAX_WORDS] = {(char *)"test"};
    int argc = 1;
    for (; options[argc - 1]; argc++) {
        argv[argc] = (char *)options[argc - 1];
    }
    Error err;
    require_ok(args_parse(&page->args, tables, argc, argv, &err));
    require_ok(page_from_args(&page->page, &page->args, format, usual_width, &err));
}

void test_page_destroy(TestPage *page) {
    page_destroy(&page->page);
    args_destroy(&page->args);
}

void picture_init(Picture *picture, const Figure *figure) {
    Error err;
    picture->image = figure_create_image(figure, &err);
    require_ok(picture->image);
    canvas_init(&picture->canvas, figure->page, picture->image);
    figure_paint(figure, &picture->canvas);
    require_ok(canvas_check(&picture->canvas, &err));
    cairo_surface_flush(picture->image);
}

void picture_destroy(Picture *picture) {
    canvas_destroy(&picture->canvas);
    cairo_surface_destroy(picture->image);
}

Color picture_at(const Picture *picture, Spot spot) {
    require(spot.x >= 0 && spot.x < cairo_image_surface_get_width(picture->image));
    require(spot.y >= 0 && spot.y < cairo_image_surface_get_height(picture->image));
    const unsigned char *row = cairo_image_surface_get_data(picture->image) +
                               (size_t)spot.y * cairo_image_surface_get_stride(picture->image);
    return ((const Color *)row)[(int)spot.x] & COLOR_WHITE;
}

int picture_count(const Picture *picture, Area area, Color color) {
    int count = 0;
    for (int y = (int)area.y; y < area_bottom(area); y++) {
        for (int x = (int)area.x; x < area_right(area); x++) {
            count += picture_at(picture, (Spot){x, y}) == color;
        }
    }
    return count;
}

const PaintedLabel *picture_label(const Picture *picture, const char *text) {
    for (size_t i = 0; i < picture->canvas.labels.count; i++) {
        if (strcmp(picture->canvas.labels.items[i].text, text) == 0) {
            return &picture->canvas.labels.items[i];
        }
    }
    return NULL;
}

void picture_init_labels(Picture *picture, const Figure *figure) {
    Error err;
    picture->image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    canvas_init(&picture->canvas, figure->page, picture->image);
    figure_paint(figure, &picture->canvas);
    require_ok(canvas_check(&picture->canvas, &err));
}

int picture_count_text_faults(const Picture *picture, const Figure *figure, const char *what) {
    const double slack = 0.02; /* boxes may touch, give or take rounding */
    const PaintedLabel *labels = picture->canvas.labels.items;
    Area whole = {0, 0, figure->page->width, figure_height(figure)};
    int count = 0;
    for (size_t i = 0; i < picture->canvas.labels.count; i++) {
        Area area = area_grown(labels[i].area, -slack);
        if (!area_encloses(whole, area)) {
            fprintf(stderr, "%s: '%.20s' leaves the page\n", what, labels[i].text);
            count++;
        }
        for (size_t j = 0; j < i; j++) {
            if (labels[i].text[0] && area_overlaps(area, labels[j].area)) {
                fprintf(stderr, "%s: '%.20s' overlaps '%.20s'\n", what, labels[i].text,
                        labels[j].text);
                count++;
            }
        }
    }
    return count;
}

int figure_count_text_faults(const Figure *figure, const char *what) {
    Picture picture;
    picture_init_labels(&picture, figure);
    int count = picture_count_text_faults(&picture, figure, what);
    picture_destroy(&picture);
    return count;
}

static void begin_match(Match *match, Settings settings) {
    Error err;
    settings.stall = settings.max_rounds = NO_LIMIT;
    require_ok(match_init(match, &settings, &err));
    for (int seat = 0; seat < settings.seats; seat++) {
        char name[] = "player ?";
        *strchr(name, '?') = seat_letter(seat);
        require_ok(match_set_player(match, seat, name, NULL, &err));
    }
}

void test_match_play(Match *match, Settings settings, const Point *starts,
                     const char *const *rounds) {
    Error err;
    Game game;
    begin_match(match, settings);
    memcpy(match->starts, starts, (size_t)settings_all_robots(&settings) * sizeof *starts);
    require_ok(game_init(&game, &match->settings, &err) && match_writer_place(match, &game, &err));
    for (; *rounds; rounds++) {
        require_ok(match_writer_play(match, &game, *rounds, &err));
    }
    game_destroy(&game);
}

void test_match_idle(Match *match, Settings settings, int rounds) {
    Error err;
    char stays[MAX_SEATS * MAX_ROBOTS];
    memset(stays, MOVE_STAY, sizeof stays);
    begin_match(match, settings);
    for (int i = 0; i < settings_all_robots(&settings); i++) {
        match->starts[i] = point_at(i * 7 % settings.size, i * i % settings.size);
    }
    for (int round = 0; round < rounds; round++) {
        require_ok(match_add_round(match, stays, &err));
    }
}

void test_match_score(Match *match, int round, int seat, int score) {
    require(ARRAY_PUSH(&match->score_changes, (ScoreChange){round, seat, score}));
    match->seats[seat].score = score;
}
