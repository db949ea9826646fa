/* The boxes that --mark puts around cells. */
#include <math.h>

#include "render/board/layers.h"

/* In ems. */
static const double THICKNESS = 0.14;
static const double MIN_SIDE = 1.1;

static const double MAX_TEXT_WIDTH = 0.6;   /* of the board's */
static const double MAX_TEXT_HEIGHT = 0.25; /* likewise */

Area mark_area(const BoardMark *mark, const BoardGrid *grid) {
    double em = grid->page->em;
    Area cells = area_grown(board_grid_area(grid, mark->cells), THICKNESS * em / 2);
    return area_around(area_center(cells), fmax(cells.width, MIN_SIDE * em),
                       fmax(cells.height, MIN_SIDE * em));
}

LabelStyle mark_text_style(const BoardGrid *grid) {
    return (LabelStyle){.font = FONT_STRONG,
                        .color = grid->page->theme->ink,
                        .alignment = ALIGN_CENTER,
                        .wrap_width = MAX_TEXT_WIDTH * grid->area.width,
                        .has_halo = true};
}

static bool is_text_too_long(const BoardMark *mark, const BoardGrid *grid) {
    LabelStyle style = mark_text_style(grid);
    return mark->text &&
           label_measure(grid->page, mark->text, style.font, style.wrap_width).height >
               MAX_TEXT_HEIGHT * grid->area.height;
}

int mark_number(const BoardOptions *options, int index, const BoardGrid *grid) {
    if (!is_text_too_long(&options->marks[index], grid)) {
        return 0;
    }
    int number = 1;
    for (int i = 0; i < index; i++) {
        number += is_text_too_long(&options->marks[i], grid);
    }
    return number;
}

void marks_paint(const SceneView *view, Canvas *canvas) {
    const Page *page = canvas->page;
    for (int i = 0; i < view->scene->options.mark_count; i++) {
        Area area = mark_area(&view->scene->options.marks[i], view->grid);
        cairo_rectangle(canvas->cr, area.x, area.y, area.width, area.height);
        canvas_stroke_edged(canvas, page->theme->ink, THICKNESS * page->em, NULL);
    }
}

void mark_paint_symbol(Canvas *canvas, Area area, const void *data, int variant) {
    (void)data;
    label_paint_number(canvas, variant, area_center(area),
                       (LabelStyle){.font = FONT_SMALL,
                                    .color = canvas->page->theme->ink,
                                    .alignment = ALIGN_CENTER});
}
