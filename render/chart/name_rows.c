#include "render/chart/name_rows.h"

#include <math.h>

static const double MAX_NAME_SHARE = 0.34; /* of the page's width */

/* In ems. */
static const double NAME_GAP = 0.6;
static const double MIN_PADDING = 0.1;

void name_rows_measure(NameRows *rows, const Page *page, double row_height) {
    rows->name_width = 0;
    for (int row = 0; row < rows->count; row++) {
        /* A little slack, so that rounding never wraps what was seen to fit. */
        double width = label_width(page, rows->names[row], FONT_BODY) + 1;
        rows->name_width = fmax(rows->name_width, fmin(width, MAX_NAME_SHARE * page->width));
    }
    for (int row = 0; row < rows->count; row++) {
        double height = label_measure(page, rows->names[row], FONT_BODY, rows->name_width).height;
        rows->offsets[row + 1] =
            rows->offsets[row] + page_snap(page, fmax(row_height, height + MIN_PADDING * page->em));
    }
}

double name_rows_right(const NameRows *rows, const Page *page) {
    return page_snap(page, page_margin(page) + rows->name_width + NAME_GAP * page->em);
}

Area name_rows_slice(const NameRows *rows, Area area, int row) {
    return (Area){area.x, area.y + rows->offsets[row], area.width,
                  rows->offsets[row + 1] - rows->offsets[row]};
}

void name_rows_paint(const NameRows *rows, Canvas *canvas, double top, double stripe_right) {
    const Page *page = canvas->page;
    double left = page_margin(page) / 2;
    for (int row = 0; row < rows->count; row++) {
        Area stripe = name_rows_slice(rows, (Area){left, top, stripe_right - left, 0}, row);
        if (row % 2 == 0 && stripe_right > 0) {
            canvas_fill(canvas, stripe, page->theme->blank);
        }
        label_paint(canvas, rows->names[row], (Spot){page_margin(page), area_center(stripe).y},
                    (LabelStyle){.color = page->theme->ink, .wrap_width = rows->name_width});
    }
}
