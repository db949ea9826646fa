/* Symbols and what they stand for: in one row if they fit, else in columns. */
#pragma once

#include "render/draw/label.h"
#include "render/limits.h"

/* Paints a symbol within the area. `data` and `variant` are the entry's. */
typedef void SymbolPainter(Canvas *canvas, Area area, const void *data, int variant);

typedef struct {
    SymbolPainter *paint_symbol;
    const void *data;
    int variant;
    char letter; /* a seat's, shown before the text; or 0 */
    char text[MAX_NAME_BYTES + 1];
    Area area; /* from legend_arrange */
} LegendEntry;

enum { MAX_LEGEND_ENTRIES = MAX_SEATS + MAX_ROUTES + MAX_MARKS };

/* Owns no memory. Set the first three fields, add entries, and then arrange it. */
typedef struct {
    Font font;
    double symbol_ems;  /* the width of a symbol */
    double value_width; /* room for a number after each text, or 0 */
    LegendEntry entries[MAX_LEGEND_ENTRIES];
    int count;
    bool is_one_row;
} Legend;

LegendEntry *legend_add(Legend *legend, const char *text, SymbolPainter *paint_symbol,
                        const void *data, int variant);
/* An entry for each seat, whose `data` is its style. The styles must outlive the legend. */
void legend_add_seats(Legend *legend, const Match *match, const SeatStyle *styles,
                      SymbolPainter *paint_symbol);

/* Places the entries from this corner, within the width. Returns the y beneath them.
 * On a page that hides legends, this removes them. */
double legend_arrange(Legend *legend, const Page *page, Spot corner, double width);
/* The same, a little beneath the corner and as far as the right margin. An empty one takes no room.
 */
double legend_arrange_beneath(Legend *legend, const Page *page, Spot corner);
/* The second goes at the right end of the first's row if both fit there, and else beneath it. */
double legend_arrange_pair(Legend *first, Legend *second, const Page *page, Spot corner,
                           double width);
/* `values` has a number for each entry, or is NULL. */
void legend_paint(const Legend *legend, Canvas *canvas, const int *values);
