#include "render/figures/strip.h"

#include <math.h>
#include <stdio.h>

#include "common/number.h"
#include "render/draw/marker.h"

/* In ems. */
static const double PANEL_GAP = 1.1;
static const double ROW_GAP = 0.9;
static const double HEADING_GAP = 0.45;
static const double ROOMY_PANEL = 7.5;
static const double MARKER_WIDTH = 1.05;
static const double SCORE_GAP = 0.8;

enum { MAX_USUAL_COLUMNS = 5, HEADING_SIZE = 2 * NUMBER_TEXT_SIZE };

BoardGrid strip_layout_grid(const StripLayout *layout, int panel) {
    int row = panel / layout->columns;
    int column = panel % layout->columns;
    BoardGrid grid = layout->first_grid;
    board_grid_move(&grid, (Spot){grid.area.x + column * layout->pitch.width,
                                  grid.area.y + row * layout->pitch.height});
    return grid;
}

static void spell_heading(int round, char text[HEADING_SIZE]) {
    char number[NUMBER_TEXT_SIZE];
    label_spell_number(round, number);
    snprintf(text, HEADING_SIZE, "Round %s", number);
}

static void paint_scores(const StripLayout *layout, const BoardGrid *grid, Canvas *canvas) {
    const Page *page = canvas->page;
    const Scene *scene = layout->scene;
    double line = label_line_height(page, FONT_BODY);
    for (int seat = 0; seat < scene->match->settings.seats; seat++) {
        int row = seat / layout->score_columns;
        int column = seat % layout->score_columns;
        Spot at = {grid->area.x + column * (layout->score_width + SCORE_GAP * page->em),
                   area_bottom(grid->area) + layout->scores_drop + (row + 0.5) * line};
        marker_paint_robot(canvas, &scene->styles[seat], (Spot){at.x + 0.4 * page->em, at.y},
                           0.34 * page->em);
        label_paint_number(canvas, scene->game.scores[seat],
                           (Spot){at.x + MARKER_WIDTH * page->em, at.y},
                           (LabelStyle){.color = page->theme->ink});
    }
}

static void paint(const void *data, Canvas *canvas) {
    const StripLayout *layout = data;
    const Page *page = canvas->page;
    double heading_rise = HEADING_GAP * page->em + label_line_height(page, FONT_STRONG) / 2;
    for (int panel = 0; panel < layout->count; panel++) {
        BoardGrid grid = strip_layout_grid(layout, panel);
        char heading[HEADING_SIZE];
        spell_heading(layout->rounds[panel], heading);
        label_paint(canvas, heading, (Spot){grid.area.x, grid.area.y - heading_rise},
                    (LabelStyle){.font = FONT_STRONG, .color = page->theme->ink});
        board_grid_paint_x_axis(&grid, canvas);
        if (panel % layout->columns == 0) {
            board_grid_paint_y_axis(&grid, canvas);
        }
        scene_seek(layout->scene, layout->rounds[panel]);
        scene_paint(layout->scene, &grid, canvas);
        paint_scores(layout, &grid, canvas);
    }
    legend_paint(&layout->seats, canvas, NULL);
    legend_paint(&layout->key, canvas, NULL);
}

/* Sets score_width, and returns the least width of a panel that holds its text. */
static double measure_text(StripLayout *layout, const Page *page) {
    const Match *match = layout->scene->match;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        double digits = label_number_width(page, match->seats[seat].score, FONT_BODY);
        layout->score_width = fmax(layout->score_width, MARKER_WIDTH * page->em + digits);
    }
    double least = layout->score_width;
    for (int panel = 0; panel < layout->count; panel++) {
        char heading[HEADING_SIZE];
        spell_heading(layout->rounds[panel], heading);
        least = fmax(least, label_width(page, heading, FONT_STRONG));
    }
    return least;
}

/* As few rows as hold `count` things at `most` a row, filled evenly. */
static int even_columns(int count, int most) {
    int rows = (count + most - 1) / most;
    return (count + rows - 1) / rows;
}

static int columns_that_fit(double width, double column_width, double gap) {
    return max_int(1, (int)((width + gap) / (column_width + gap)));
}

static bool choose_columns(StripLayout *layout, const Page *page, double width, int wanted,
                           Error *err) {
    double gap = PANEL_GAP * page->em;
    double least = measure_text(layout, page);
    int roomy = columns_that_fit(width, fmax(least, ROOMY_PANEL * page->em), gap);
    layout->columns = wanted == ANY_COLUMNS
                          ? even_columns(layout->count, min_int(roomy, MAX_USUAL_COLUMNS))
                          : min_int(wanted, layout->count);
    int most = columns_that_fit(width, least, gap);
    if (layout->columns > most) {
        return FAIL_USAGE(err, "--columns: only %d fit%s; raise --width or lower --font-size", most,
                          most == 1 ? "s" : "");
    }
    layout->panel_width = (width + gap) / layout->columns - gap;
    return true;
}

static double arrange_legends(StripLayout *layout, const Page *page, double y) {
    const Scene *scene = layout->scene;
    double left = layout->first_grid.area.x;
    double width = page->width - page_margin(page) - left;
    scene_seat_legend(scene, &layout->seats);
    scene_key(scene, &layout->key);
    for (int panel = 0; panel < layout->count; panel++) {
        scene_key_add_episodes(scene, &layout->key, layout->rounds[panel], layout->rounds[panel]);
    }
    return legend_arrange_pair(&layout->seats, &layout->key, page, (Spot){left, y}, width);
}

bool strip_layout_init(StripLayout *layout, Scene *scene, const int *rounds, int count, int columns,
                       Error *err) {
    const Page *page = scene->page;
    double em = page->em;
    *layout = (StripLayout){.scene = scene, .rounds = rounds, .count = count};
    Extent axes = board_grid_axes_room(page, scene->options.crop);
    double width = page_inner_width(page) - axes.width;
    if (!choose_columns(layout, page, width, columns, err)) {
        return false;
    }
    /* A lone board would otherwise be as tall as a strip is wide. */
    double side = fmin(layout->panel_width, 40 * em);
    layout->first_grid = board_grid_fit(page, scene->options.crop, side);
    double heading = label_line_height(page, FONT_STRONG) + HEADING_GAP * em;
    board_grid_move(&layout->first_grid,
                    (Spot){page_margin(page) + axes.width, page_top(page) + heading});

    int seats = scene->match->settings.seats;
    layout->score_columns = even_columns(
        seats, columns_that_fit(layout->panel_width, layout->score_width, SCORE_GAP * em));
    int score_rows = (seats + layout->score_columns - 1) / layout->score_columns;
    layout->scores_drop = axes.height + 0.15 * em;
    layout->pitch = (Extent){layout->panel_width + PANEL_GAP * em,
                             heading + layout->first_grid.area.height + layout->scores_drop +
                                 score_rows * label_line_height(page, FONT_BODY) + ROW_GAP * em};
    int rows = (count + layout->columns - 1) / layout->columns;
    double bottom = arrange_legends(layout, page, page_top(page) + rows * layout->pitch.height);
    layout->figure = (Figure){page, bottom, paint, layout};
    return true;
}
