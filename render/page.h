/* What every figure is drawn on: the options that all render commands share, resolved.
 *
 * All lengths in render/ are pixels at the page's dpi, in vector formats too. A figure takes the
 * page's width, and its layout decides the height. */
#pragma once

#include "common/array.h"
#include "render/draw/typesetter.h"
#include "render/theme.h"
#include "schema/match/match.h"

/* In the order of the --format choices. */
typedef enum { IMAGE_PNG, IMAGE_SVG, IMAGE_PDF } ImageFormat;

/* From --color. The name is not NUL-terminated. */
typedef struct {
    const char *name;
    size_t name_length;
    Color color;
} ColorChoice;

/* Borrows its strings. Zeroed, it may be destroyed. For one thread at a time. */
typedef struct {
    ImageFormat format;
    const Theme *theme;
    const char *title; /* or NULL */
    ARRAY(ColorChoice) colors;
    double dpi;
    double width; /* a whole number in a PNG */
    double em;    /* the size of body text, and the unit of spacing */
    Typesetter *typesetter;
} Page;

void page_destroy(Page *page);

/* --width and --font-size as a web page takes them, in pixels at 96 dpi; 0 if not given. */
typedef struct {
    double width, em;
} ScreenSize;

/* One style for each of the match's seats. A seat keeps its own colour of the palette, unless
 * --color names its player or gives that colour to another. */
void page_seat_styles(const Page *page, const Match *match, SeatStyle styles[MAX_SEATS]);
/* False, leaving *color alone, if --color does not name the player. */
bool page_chosen_color(const Page *page, const char *player, Color *color);

/* The blank border on every side. */
double page_margin(const Page *page);
/* The width between the margins. */
double page_inner_width(const Page *page);
/* Where a figure starts, under the margin and the title. */
double page_top(const Page *page);
/* The thickness of axes and grid lines: whole pixels in a PNG. */
double page_hairline(const Page *page);
/* The nearest pixel edge in a PNG; unchanged in a vector format. */
double page_snap(const Page *page, double position);
Area page_snap_area(const Page *page, Area area);
