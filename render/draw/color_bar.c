#include "render/draw/color_bar.h"

#include <math.h>

/* In ems. */
static const double THICKNESS = 0.55;
static const double GAP = 0.2;

void color_bar_blend(ColorBar *bar, Color low, Color middle, Color high) {
    for (int step = 0; step < COLOR_BAR_STEPS; step++) {
        double halves = 2.0 * step / (COLOR_BAR_STEPS - 1);
        bar->colors[step] =
            halves < 1 ? color_mix(low, middle, halves) : color_mix(middle, high, halves - 1);
    }
}

int color_bar_step(double share) {
    return (int)lround(fmax(0, fmin(share, 1)) * (COLOR_BAR_STEPS - 1));
}

/* The caption goes between the two labels if it fits there. */
static bool is_caption_inline(const ColorBar *bar, const Page *page) {
    double end =
        fmax(label_width(page, bar->low, FONT_SMALL), label_width(page, bar->high, FONT_SMALL));
    return label_width(page, bar->caption, FONT_SMALL) + 2 * end + page->em <= bar->width;
}

static double labels_top(const ColorBar *bar, const Page *page) {
    return bar->corner.y + (THICKNESS + GAP) * page->em;
}

static Spot caption_top(const ColorBar *bar, const Page *page) {
    double drop = is_caption_inline(bar, page) ? 0 : label_line_height(page, FONT_SMALL);
    return (Spot){bar->corner.x + bar->width / 2, labels_top(bar, page) + drop};
}

double color_bar_bottom(const ColorBar *bar, const Page *page) {
    return label_block_bottom(page, bar->caption, caption_top(bar, page),
                              label_note_style(page, bar->width));
}

void color_bar_paint(const ColorBar *bar, Canvas *canvas) {
    const Page *page = canvas->page;
    double right = bar->corner.x + bar->width;
    /* Each step is painted to the far end and covered by the next, which leaves no seams. */
    for (int step = 0; step < COLOR_BAR_STEPS; step++) {
        double left = bar->corner.x + bar->width * step / COLOR_BAR_STEPS;
        canvas_fill(canvas, (Area){left, bar->corner.y, right - left, THICKNESS * page->em},
                    bar->colors[step]);
    }
    LabelStyle style = label_note_style(page, bar->width);
    label_paint_block(canvas, bar->low, (Spot){bar->corner.x, labels_top(bar, page)}, style);
    style.alignment = ALIGN_RIGHT;
    label_paint_block(canvas, bar->high, (Spot){right, labels_top(bar, page)}, style);
    style.alignment = ALIGN_CENTER;
    label_paint_block(canvas, bar->caption, caption_top(bar, page), style);
}
