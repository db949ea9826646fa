/* What every figure is drawn on: the options that all render commands share, resolved.
 *
 * All lengths in render/ are pixels at the page's dpi, in vector formats too. A figure takes the
 * page's width. Its layout decides the height, unless the page has one; see page_fit_height. */
#pragma once

#include "common/array.h"
#include "common/name_index.h"
#include "render/draw/typesetter.h"
#include "render/theme.h"
#include "schema/match/match.h"

enum { POINTS_AN_INCH = 72, MAX_FIGURE_PLAYERS = 100 };

/* In the order of the --format choices. */
typedef enum { IMAGE_PNG, IMAGE_SVG, IMAGE_PDF } ImageFormat;

/* From --color. The name is not NUL-terminated. */
typedef struct {
    const char *name;
    size_t name_length;
    Color color;
} ColorChoice;

/* Borrows the title and the names in `colors`. Zeroed, it may be destroyed. For one thread at a
 * time. */
typedef struct {
    ImageFormat format;
    const Theme *theme;
    const char *title; /* or NULL */
    ARRAY(ColorChoice) colors;
    NameIndex players; /* of the database, whose order gives each its colour */
    bool is_legend_hidden;
    double dpi;
    double width;  /* a whole number in a PNG */
    double height; /* likewise; 0 to suit the figure */
    double em;     /* the size of body text, and the unit of spacing */
    Typesetter *typesetter;
} Page;

void page_destroy(Page *page);

/* --width and --font-size as a web page takes them, in pixels at 96 dpi; 0 if not given. */
typedef struct {
    double width, em;
} ScreenSize;

/* One colour for each name; a name may stand twice. A player has the colour that --color or its
 * place in the database gives it, unless that clashes with an earlier player's here. The same
 * players get the same colours in whatever order they come. */
void page_player_colors(const Page *page, const char *const *names, int count, Color *colors);
/* For at most MAX_SEATS names: those colours, with shapes and dashes that follow the database's
 * order too, so that charts of the same players agree in greyscale. */
void page_line_styles(const Page *page, const char *const *names, int count, SeatStyle *styles);
/* Likewise, but shapes, dashes and hatches follow the order of the names. */
void page_player_styles(const Page *page, const char *const *names, int count, SeatStyle *styles);
/* The same for a match's seats. */
void page_seat_styles(const Page *page, const Match *match, SeatStyle styles[MAX_SEATS]);
/* False, leaving *color alone, if --color does not name the player. */
bool page_chosen_color(const Page *page, const char *player, Color *color);

/* Of the part of a figure that can stretch, such as its plot or a row. */
typedef struct {
    double least, usual, most;
} SizeRange;

/* Lays a figure out with that part at this size, and returns the y beneath the figure. */
typedef double Arranger(void *layout, double size);

/* Arranges the layout at the usual size or, if the page has a height, at the largest that fits, and
 * failing that the least. Returns the y beneath the figure. */
double page_fit_height(const Page *page, Arranger *arrange, void *layout, SizeRange sizes);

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
