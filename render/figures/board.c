#include "render/figures/board.h"

#include <math.h>
#include <stdio.h>

#include "common/number.h"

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
                    board_grid_axes_room(page, shown).width;
    if (page->format == IMAGE_PNG) {
        page->width = fmax(page->width, ceil(needed));
    }
}

Figure board_figure(BoardLayout *layout, const Scene *scene, int first_round, int last_round) {
    const Page *page = scene->page;
    double em = page->em;
    double line = label_line_height(page, FONT_STRONG);
    Extent axes = board_grid_axes_room(page, scene->options.crop);
    double side = page_inner_width(page) - axes.width;
    layout->scene = scene;
    layout->grid = board_grid_fit(page, scene->options.crop, side);

    /* Whole cells leave a few pixels over, and a tall crop many: centre on the first alone. */
    double slack = side - fmax(layout->grid.area.width, layout->grid.area.height);
    double left = page_margin(page) + axes.width + slack / 2;
    layout->heading = (Spot){left, page_top(page) + line / 2};
    board_grid_move(&layout->grid, (Spot){left, page_top(page) + line + 0.55 * em});

    double width = page->width - page_margin(page) - left;
    double y = area_bottom(layout->grid.area) + axes.height + 0.5 * em;
    scene_seat_legend(scene, &layout->seats);
    layout->seats.value_width = label_number_width(page, highest_score(scene->match), FONT_STRONG);
    scene_key(scene, &layout->key);
    scene_key_add_episodes(scene, &layout->key, first_round, last_round);
    y = legend_arrange_pair(&layout->seats, &layout->key, page, (Spot){left, y}, width);
    return (Figure){page, y, paint, layout};
}
