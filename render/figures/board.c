#include "render/figures/board.h"

#include <math.h>
#include <stdio.h>

#include "common/number.h"

static const double MIN_BOARD_SIDE = 6; /* in ems */

static void paint_heading(const BoardLayout *layout, Canvas *canvas) {
    const Page *page = canvas->page;
    char number[NUMBER_TEXT_SIZE];
    char text[2 * NUMBER_TEXT_SIZE];
    label_spell_number(layout->scene->game.round, number);
    snprintf(text, sizeof text, "Round %s", number);
    label_paint(canvas, text, layout->heading,
                (LabelStyle){.font = FONT_STRONG, .color = page->theme->ink});

    Spot after = layout->heading;
    after.x += label_width(page, text, FONT_STRONG) + 0.3 * page->em;
    label_spell_number(layout->scene->match->rounds, number);
    snprintf(text, sizeof text, "of %s", number);
    label_paint(canvas, text, after, (LabelStyle){.font = FONT_BODY, .color = page->theme->muted});
}

static void paint(const void *data, Canvas *canvas) {
    const BoardLayout *layout = data;
    paint_heading(layout, canvas);
    board_grid_paint_x_axis(&layout->grid, canvas);
    board_grid_paint_y_axis(&layout->grid, canvas);
    scene_paint(layout->scene, &layout->grid, canvas);
    legend_paint(&layout->seats, canvas, layout->scene->game.scores);
    legend_paint(&layout->key, canvas, NULL);
}

static int highest_score(const Match *match) {
    int highest = 0;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        highest = max_int(highest, match->seats[seat].score);
    }
    return highest;
}

void board_widen_page(Page *page, const Scene *scene) {
    Box shown = scene->options.crop;
    double needed = max_int(box_columns(shown), box_rows(shown)) + 2 * page_margin(page) +
                    board_grid_axes_room(page, shown).width + scene_overhang(scene);
    if (page->format == IMAGE_PNG) {
        page->width = fmax(page->width, ceil(needed));
    }
}

static double arrange(void *data, double side) {
    BoardLayout *layout = data;
    const Scene *scene = layout->scene;
    const Page *page = scene->page;
    double line = label_line_height(page, FONT_STRONG);
    Extent axes = board_grid_axes_room(page, scene->options.crop);
    layout->grid = board_grid_fit(page, scene->options.crop, side);

    /* A tall crop leaves much room beside it, and stays at the left with its heading. */
    double slack = page_inner_width(page) - axes.width - scene_overhang(scene) -
                   fmax(layout->grid.area.width, layout->grid.area.height);
    double left = page_margin(page) + axes.width + slack / 2;
    layout->heading = (Spot){left, page_top(page) + line / 2};
    board_grid_move(&layout->grid, (Spot){left, page_top(page) + line + 0.55 * page->em});
    double bottom = area_bottom(layout->grid.area) + axes.height;
    if (page->is_legend_hidden) {
        return bottom;
    }

    scene_seat_legend(scene, &layout->seats);
    layout->seats.value_width = label_number_width(page, highest_score(scene->match), FONT_STRONG);
    scene_key(scene, &layout->grid, true, &layout->key);
    scene_key_add_episodes(scene, &layout->key, layout->first_round, layout->last_round);
    Spot corner = {fmin(left, page_margin(page) + axes.width + page->em), bottom + 0.5 * page->em};
    return legend_arrange_pair(&layout->seats, &layout->key, page, corner,
                               page->width - page_margin(page) - corner.x);
}

Figure board_figure(BoardLayout *layout, const Scene *scene, int first_round, int last_round) {
    const Page *page = scene->page;
    *layout = (BoardLayout){.scene = scene, .first_round = first_round, .last_round = last_round};
    double widest = page_inner_width(page) - board_grid_axes_room(page, scene->options.crop).width -
                    scene_overhang(scene);
    SizeRange sides = {fmin(widest, MIN_BOARD_SIDE * page->em), widest, widest};
    return (Figure){page, page_fit_height(page, arrange, layout, sides), paint, layout};
}
