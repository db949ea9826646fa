#include "render/draw/legend.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>

/* In ems. */
static const double SYMBOL_GAP = 0.4;
static const double SYMBOL_HEIGHT = 0.85;
static const double LETTER_WIDTH = 1.15;
static const double VALUE_GAP = 0.5;
static const double COLUMN_GAP = 1.4;
static const double ROW_GAP = 0.25;
static const double MIN_WRAPPED_TEXT = 5;
static const double PAIR_GAP = 0.45;

/* A longer legend is set in the small font. */
enum { MAX_LARGE_ENTRIES = 8 };

LegendEntry *legend_add(Legend *legend, const char *text, SymbolPainter *paint_symbol,
                        const void *data, int variant) {
    assert(legend->count < MAX_LEGEND_ENTRIES);
    LegendEntry *entry = &legend->entries[legend->count++];
    *entry = (LegendEntry){.paint_symbol = paint_symbol, .data = data, .variant = variant};
    snprintf(entry->text, sizeof entry->text, "%s", text);
    return entry;
}

void legend_add_seats(Legend *legend, const Match *match, const SeatStyle *styles,
                      SymbolPainter *paint_symbol) {
    for (int seat = 0; seat < match->settings.seats; seat++) {
        legend_add(legend, match->seats[seat].player, paint_symbol, &styles[seat], seat)->letter =
            seat_letter(seat);
    }
}

static double room_before_text(const Legend *legend, const LegendEntry *entry, const Page *page) {
    return (legend->symbol_ems + SYMBOL_GAP + (entry->letter ? LETTER_WIDTH : 0)) * page->em;
}

static double room_after_text(const Legend *legend, const Page *page) {
    return legend->value_width > 0 ? VALUE_GAP * page->em + legend->value_width : 0;
}

static double room_beside_text(const Legend *legend, const LegendEntry *entry, const Page *page) {
    return room_before_text(legend, entry, page) + room_after_text(legend, page);
}

/* The text's room is given a little slack, so that rounding never wraps what was seen to fit. */
static double wrap_width(const Legend *legend, const LegendEntry *entry, const Page *page) {
    return entry->area.width - room_beside_text(legend, entry, page) + 0.01;
}

/* Each column is as wide as its widest entry. Returns the width of them all. */
static double size_columns(const Legend *legend, const Page *page, int columns, double *widths) {
    double total = (columns - 1) * COLUMN_GAP * page->em;
    for (int column = 0; column < columns; column++) {
        widths[column] = 0;
        for (int i = column; i < legend->count; i += columns) {
            widths[column] = fmax(widths[column], legend->entries[i].area.width);
        }
        total += widths[column];
    }
    return total;
}

/* The fewest rows that fit, filled evenly. */
static int choose_columns(const Legend *legend, const Page *page, double width, double *widths) {
    for (int rows = 1; rows < legend->count; rows++) {
        int columns = (legend->count + rows - 1) / rows;
        if (size_columns(legend, page, columns, widths) <= width) {
            return columns;
        }
    }
    size_columns(legend, page, 1, widths);
    return 1;
}

/* In a long legend a long name wraps, rather than forcing all the others into one column. */
static double max_entry_width(const Legend *legend, const Page *page, double width) {
    const int long_legend = 5;
    double half = floor((width - COLUMN_GAP * page->em) / 2);
    bool can_halve =
        legend->count >= long_legend &&
        half - room_beside_text(legend, &legend->entries[0], page) >= MIN_WRAPPED_TEXT * page->em;
    return can_halve ? half : width;
}

double legend_arrange(Legend *legend, const Page *page, Spot corner, double width) {
    if (page->is_legend_hidden) {
        legend->count = 0;
    }
    if (legend->count == 0) {
        return corner.y;
    }
    if (legend->count > MAX_LARGE_ENTRIES) {
        legend->font = FONT_SMALL;
    }
    double widest = max_entry_width(legend, page, width);
    for (int i = 0; i < legend->count; i++) {
        LegendEntry *entry = &legend->entries[i];
        entry->area.width = fmin(widest, room_beside_text(legend, entry, page) +
                                             label_width(page, entry->text, legend->font));
    }
    double widths[MAX_LEGEND_ENTRIES];
    int columns = choose_columns(legend, page, width, widths);
    legend->is_one_row = columns == legend->count;
    Spot next = corner;
    double bottom = corner.y;
    for (int i = 0; i < legend->count; i++) {
        LegendEntry *entry = &legend->entries[i];
        if (i > 0 && i % columns == 0) {
            next = (Spot){corner.x, bottom + ROW_GAP * page->em};
        }
        entry->area = (Area){next.x, next.y, widths[i % columns], 0};
        entry->area.height =
            label_measure(page, entry->text, legend->font, wrap_width(legend, entry, page)).height;
        next.x += entry->area.width + COLUMN_GAP * page->em;
        bottom = fmax(bottom, area_bottom(entry->area));
    }
    return bottom;
}

double legend_arrange_beneath(Legend *legend, const Page *page, Spot corner) {
    double bottom = legend_arrange(legend, page, (Spot){corner.x, corner.y + PAIR_GAP * page->em},
                                   page->width - page_margin(page) - corner.x);
    return legend->count > 0 ? bottom : corner.y;
}

static double row_end(const Legend *legend) {
    return area_right(legend->entries[legend->count - 1].area);
}

double legend_arrange_pair(Legend *first, Legend *second, const Page *page, Spot corner,
                           double width) {
    double bottom = legend_arrange(first, page, corner, width);
    if (first->count == 0 || second->count == 0) {
        return legend_arrange(second, page, (Spot){corner.x, bottom}, width);
    }
    double beneath =
        legend_arrange(second, page, (Spot){corner.x, bottom + PAIR_GAP * page->em}, width);
    double shift = corner.x + width - row_end(second);
    if (!first->is_one_row || !second->is_one_row ||
        corner.x + shift < row_end(first) + COLUMN_GAP * page->em) {
        return beneath;
    }
    for (int i = 0; i < second->count; i++) {
        Area *area = &second->entries[i].area;
        area->x += shift;
        area->y = (corner.y + bottom - area->height) / 2;
    }
    return bottom;
}

static void paint_entry(const Legend *legend, const LegendEntry *entry, Canvas *canvas) {
    const Page *page = canvas->page;
    double first_line = entry->area.y + label_line_height(page, legend->font) / 2;
    double symbol_height = page_snap(page, SYMBOL_HEIGHT * page->em);
    Area symbol = {page_snap(page, entry->area.x), page_snap(page, first_line - symbol_height / 2),
                   page_snap(page, legend->symbol_ems * page->em), symbol_height};
    entry->paint_symbol(canvas, symbol, entry->data, entry->variant);

    double x = entry->area.x + room_before_text(legend, entry, page);
    LabelStyle style = {.font = legend->font, .color = page->theme->muted};
    if (entry->letter) {
        label_paint(canvas, (char[]){entry->letter, '\0'},
                    (Spot){x - LETTER_WIDTH * page->em, first_line}, style);
        style.color = page->theme->ink;
    }
    style.wrap_width = wrap_width(legend, entry, page);
    label_paint(canvas, entry->text, (Spot){x, area_center(entry->area).y}, style);
}

/* In a row a number keeps close to its name; in columns the digits line up. */
static void paint_value(const Legend *legend, const LegendEntry *entry, Canvas *canvas, int value) {
    const Page *page = canvas->page;
    Spot at = {area_right(entry->area) - (legend->is_one_row ? legend->value_width : 0),
               entry->area.y + label_line_height(page, legend->font) / 2};
    label_paint_number(canvas, value, at,
                       (LabelStyle){.font = FONT_STRONG,
                                    .color = page->theme->ink,
                                    .alignment = legend->is_one_row ? ALIGN_LEFT : ALIGN_RIGHT});
}

void legend_paint(const Legend *legend, Canvas *canvas, const int *values) {
    for (int i = 0; i < legend->count; i++) {
        paint_entry(legend, &legend->entries[i], canvas);
        if (values) {
            paint_value(legend, &legend->entries[i], canvas, values[i]);
        }
    }
}
