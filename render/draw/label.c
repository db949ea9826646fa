#include "render/draw/label.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define MINUS_SIGN "\u2212"

Extent label_measure(const Page *page, const char *text, Font font, double wrap_width) {
    return typesetter_set(page->typesetter, text, font, wrap_width);
}

double label_width(const Page *page, const char *text, Font font) {
    return label_measure(page, text, font, NO_WRAP).width;
}

double label_number_width(const Page *page, int64_t number, Font font) {
    char text[NUMBER_TEXT_SIZE];
    label_spell_number(number, text);
    return label_width(page, text, font);
}

double label_line_height(const Page *page, Font font) {
    return typesetter_line_height(page->typesetter, font);
}

void label_spell_number(int64_t number, char text[NUMBER_TEXT_SIZE]) {
    char digits[NUMBER_TEXT_SIZE];
    int count = snprintf(digits, sizeof digits, "%" PRId64, number < 0 ? -number : number);
    char *end = stpcpy(text, number < 0 ? MINUS_SIGN : "");
    for (int i = 0; i < count; i++) {
        if (count > 4 && i > 0 && (count - i) % 3 == 0) {
            *end++ = ',';
        }
        *end++ = digits[i];
    }
    *end = '\0';
}

static void remember(Canvas *canvas, Area area, LabelStyle style) {
    const Typesetter *typesetter = canvas->page->typesetter;
    PaintedLabel label = {strdup(typesetter_text(typesetter)), area,
                          typesetter_font_size(typesetter, style.font), style.is_upright};
    if (!label.text || !ARRAY_PUSH(&canvas->labels, label)) {
        free(label.text);
        canvas->is_out_of_memory = true;
    }
}

void label_paint(Canvas *canvas, const char *text, Spot at, LabelStyle style) {
    const Page *page = canvas->page;
    cairo_t *cr = canvas->cr;
    Extent extent = label_measure(page, text, style.font, style.wrap_width);
    double alignment = style.alignment / 2.0;
    Area area = {at.x - alignment * extent.width, at.y - extent.height / 2, extent.width,
                 extent.height};
    cairo_save(cr);
    if (style.is_upright) {
        area = (Area){at.x - extent.height / 2, at.y - (1 - alignment) * extent.width,
                      extent.height, extent.width};
        cairo_translate(cr, area.x, page_snap(page, area_bottom(area)));
        cairo_transform(cr, &(cairo_matrix_t){.yx = -1, .xy = 1});
    } else {
        cairo_translate(cr, page_snap(page, area.x), area.y);
    }
    if (style.has_halo) {
        typesetter_trace(page->typesetter, cr, alignment);
        canvas_pen(canvas, page->theme->background, 0.24 * page->em, NULL);
        cairo_stroke(cr);
    }
    canvas_color(canvas, style.color);
    typesetter_show(page->typesetter, cr, alignment);
    cairo_restore(cr);
    remember(canvas, area, style);
}

void label_paint_number(Canvas *canvas, int64_t number, Spot at, LabelStyle style) {
    char text[NUMBER_TEXT_SIZE];
    label_spell_number(number, text);
    label_paint(canvas, text, at, style);
}

double label_block_bottom(const Page *page, const char *text, Spot corner, LabelStyle style) {
    return corner.y + label_measure(page, text, style.font, style.wrap_width).height;
}

double label_paint_block(Canvas *canvas, const char *text, Spot corner, LabelStyle style) {
    double bottom = label_block_bottom(canvas->page, text, corner, style);
    label_paint(canvas, text, (Spot){corner.x, (corner.y + bottom) / 2}, style);
    return bottom;
}

LabelStyle label_note_style(const Page *page, double wrap_width) {
    return (LabelStyle){.font = FONT_SMALL, .color = page->theme->muted, .wrap_width = wrap_width};
}

LabelStyle label_axis_style(const Page *page, Alignment alignment) {
    LabelStyle style = label_note_style(page, NO_WRAP);
    style.alignment = alignment;
    return style;
}
