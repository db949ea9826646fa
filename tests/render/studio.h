/* What the tests of figures share: pages, matches, and a look at what was painted. */
#pragma once

#include "render/commands/page_arguments.h"
#include "render/output/encode.h"
#include "tests/support/testing.h"

typedef struct {
    Args args;
    Page page;
} TestPage;

/* The options end with NULL. */
void test_page_init(TestPage *page, ImageFormat format, int usual_width,
                    const char *const *options);
void test_page_destroy(TestPage *page);
#define OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A figure painted into pixels. */
typedef struct {
    cairo_surface_t *image;
    Canvas canvas;
} Picture;

void picture_init(Picture *picture, const Figure *figure);
/* Quicker: keeps the labels, and no pixels. */
void picture_init_labels(Picture *picture, const Figure *figure);
void picture_destroy(Picture *picture);
Color picture_at(const Picture *picture, Spot spot);
int picture_count(const Picture *picture, Area area, Color color);
/* The first label with this text, or NULL. */
const PaintedLabel *picture_label(const Picture *picture, const char *text);

/* Counts, and describes on standard error, the labels that overlap another or leave the page. */
int picture_count_text_faults(const Picture *picture, const Figure *figure, const char *what);
int figure_count_text_faults(const Figure *figure, const char *what);

/* A match from starts and moves: a string a round, with a letter a robot. Ends with NULL. */
void test_match_play(Match *match, Settings settings, const Point *starts,
                     const char *const *rounds);
/* A match in which nobody moves, for tests that write its scores themselves. */
void test_match_idle(Match *match, Settings settings, int rounds);
void test_match_score(Match *match, int round, int seat, int score);
