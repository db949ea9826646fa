#include "render/commands/page_arguments.h"

#include <math.h>
#include <string.h>

#include "common/number.h"
#include "render/limits.h"
#include "replay/commands/match_arguments.h"
#include "schema/store/store_players.h"

enum { SCREEN_DPI = 96, PRINT_DPI = 300, MIN_DPI = 10, MAX_DPI = 2400 };

/* Narrower than this many ems, axes and legends leave no room for the picture. */
enum { MIN_WIDTH_IN_EMS = 16 };

enum { MIN_FONT_POINTS = 2, MAX_FONT_POINTS = 500 };

static const double USUAL_FONT_POINTS = 12;
/* Keeps the smallest labels at 6 points. */
static const double MIN_USUAL_FONT_POINTS = 7;
/* For one column of a paper, which is from 7 to 9 cm wide. */
static const double COLUMN_FONT_POINTS = 8;
static const double NARROW_COLUMN_POINTS = 200;
static const double WIDE_COLUMN_POINTS = 255;

const Option page_options[] = {
    {"width", "WIDTH", "in pixels, or with a unit: 8cm, 85mm, 3.5in, 240pt", 0},
    {"height", "HEIGHT", "in the same way (default: to suit the figure)", 0},
    {"dpi", "N", "pixels an inch (default: 300 if the width has a unit, else 96)", 0},
    {"font-size", "POINTS", "the size of text (default: to suit the width)", 0},
    {"font", "FAMILY", "an installed typeface (default: Liberation Sans)", 0},
    {"title", "TEXT", "a heading above the figure", 0},
    {"no-legend", NULL, "leave out the legend and any colour bar", 0},
    {"theme", THEME_CHOICES, "classic fills in black; print suits greyscale (default: light)", 0},
    {"color", "NAME=COLOR", "a player's colour, as #rrggbb or a CSS name; may be repeated", 0},
    {0},
};

typedef struct {
    double amount;
    double per_inch; /* how many of its unit make an inch, or 0 for pixels */
} Length;

static bool parse_length(const char *text, Length *length) {
    static const struct {
        const char *name;
        double per_inch;
    } units[] = {{"", 0}, {"px", 0}, {"in", 1}, {"cm", 2.54}, {"mm", 25.4}, {"pt", POINTS_AN_INCH}};
    char *unit = NULL;
    length->amount = strtod(text, &unit);
    if (unit == text || unit != text + strspn(text, "0123456789.")) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (strcmp(unit, units[i].name) == 0) {
            length->per_inch = units[i].per_inch;
            return true;
        }
    }
    return false;
}

/* Leaves the length alone if the option is absent. */
static bool read_length(const Args *args, const char *name, Length *length, Error *err) {
    const char *text = args_text(args, name);
    return !text || parse_length(text, length) ||
           FAIL_USAGE(err, "--%s takes pixels, or a length such as 8cm or 3.5in, not '%s'", name,
                      text);
}

static bool to_pixels(const Page *page, const char *name, Length length, double *pixels,
                      Error *err) {
    *pixels =
        page_snap(page, length.amount * (length.per_inch > 0 ? page->dpi / length.per_inch : 1));
    return (*pixels >= MIN_IMAGE_PIXELS && *pixels <= MAX_IMAGE_PIXELS) ||
           FAIL_USAGE(err, "the %s must come to %d to %d pixels, not %.0f", name, MIN_IMAGE_PIXELS,
                      MAX_IMAGE_PIXELS, *pixels);
}

static bool read_width(Page *page, const Args *args, int usual_width, Error *err) {
    Length width = {usual_width, SCREEN_DPI};
    if (!read_length(args, "width", &width, err)) {
        return false;
    }
    page->dpi = args_has(args, "width") && width.per_inch > 0 ? PRINT_DPI : SCREEN_DPI;
    return args_real(args, "dpi", MIN_DPI, MAX_DPI, &page->dpi, err) &&
           to_pixels(page, "width", width, &page->width, err);
}

static bool read_height(Page *page, const Args *args, Error *err) {
    Length height = {0};
    return !args_has(args, "height") || (read_length(args, "height", &height, err) &&
                                         to_pixels(page, "height", height, &page->height, err));
}

/* Text keeps its proportion in a figure enlarged, but shrinks less than one reduced. */
static double default_font_points(double width, double usual_width) {
    if (width >= usual_width) {
        return USUAL_FONT_POINTS * width / usual_width;
    }
    if (width <= WIDE_COLUMN_POINTS) {
        double points = COLUMN_FONT_POINTS * fmin(1, width / NARROW_COLUMN_POINTS);
        return fmax(points, fmin(MIN_USUAL_FONT_POINTS, floor(width) / (MIN_WIDTH_IN_EMS + 1)));
    }
    double share = (width - WIDE_COLUMN_POINTS) / (usual_width - WIDE_COLUMN_POINTS);
    double points = COLUMN_FONT_POINTS + share * (USUAL_FONT_POINTS - COLUMN_FONT_POINTS);
    return round(2 * points) / 2;
}

static bool read_font_size(Page *page, const Args *args, int usual_width, Error *err) {
    double pixels_a_point = page->dpi / POINTS_AN_INCH;
    double points = default_font_points(page->width / pixels_a_point,
                                        (double)usual_width * POINTS_AN_INCH / SCREEN_DPI);
    if (!args_real(args, "font-size", MIN_FONT_POINTS, MAX_FONT_POINTS, &points, err)) {
        return false;
    }
    page->em = points * pixels_a_point;
    if (page->width < MIN_WIDTH_IN_EMS * page->em) {
        return FAIL_USAGE(err,
                          "%g-point text needs a width of %.0f pixels at %g dpi; "
                          "raise --width or lower --font-size",
                          points, ceil(MIN_WIDTH_IN_EMS * page->em), page->dpi);
    }
    return true;
}

/* A name may hold '=' itself, as in localized:riskiness=0.5. */
static bool read_color(Page *page, const char *text, Error *err) {
    const char *equals = strrchr(text, '=');
    if (!equals || equals == text) {
        return FAIL_USAGE(err, "--color takes NAME=COLOR, as in uber=#d55e00, not '%s'", text);
    }
    ColorChoice choice = {.name = text, .name_length = (size_t)(equals - text)};
    if (!color_parse(equals + 1, &choice.color)) {
        return FAIL_USAGE(err, "--color: '%s' is not a colour; give #rrggbb or a name such as teal",
                          equals + 1);
    }
    return ARRAY_PUSH(&page->colors, choice) || FAIL_MEMORY(err);
}

static bool read_look(Page *page, const Args *args, Error *err) {
    const char *title = args_text(args, "title");
    *page = (Page){.title = title && title[0] ? title : NULL};
    if (title && strlen(title) > MAX_TITLE_BYTES) {
        return FAIL_USAGE(err, "--title is over the limit of %d bytes", MAX_TITLE_BYTES);
    }
    int theme = THEME_LIGHT;
    bool ok = args_choice(args, "theme", &theme, err);
    page->theme = theme_get((ThemeName)theme);
    for (int i = 0; ok && args_nth(args, "color", i); i++) {
        ok = read_color(page, args_nth(args, "color", i), err);
    }
    return ok;
}

bool page_load_players(Page *page, const Args *args, Error *err) {
    Store *store = database_open(args, STORE_READ, err);
    bool ok = store && store_list_players(store, &page->players, err);
    store_close(store);
    return ok;
}

bool page_colors_from_args(Page *page, const Args *args, Error *err) {
    return read_look(page, args, err) && page_load_players(page, args, err);
}

bool page_from_args(Page *page, const Args *args, ImageFormat format, int usual_width, Error *err) {
    if (!read_look(page, args, err)) {
        return false;
    }
    page->format = format;
    page->is_legend_hidden = args_has(args, "no-legend");
    if (!read_width(page, args, usual_width, err) || !read_height(page, args, err) ||
        !read_font_size(page, args, usual_width, err)) {
        return false;
    }
    page->typesetter = typesetter_open(args_text(args, "font"), page->em, format == IMAGE_PNG, err);
    return page->typesetter != NULL;
}

bool screen_size_from_args(const Args *args, ScreenSize *size, Error *err) {
    const int any_width = 800;
    Page page = {.format = IMAGE_SVG};
    double points = 0;
    if (!read_width(&page, args, any_width, err) ||
        !args_real(args, "font-size", MIN_FONT_POINTS, MAX_FONT_POINTS, &points, err)) {
        return false;
    }
    *size = (ScreenSize){.width = args_text(args, "width") ? page.width * SCREEN_DPI / page.dpi : 0,
                         .em = points * SCREEN_DPI / POINTS_AN_INCH};
    return true;
}

const Option figure_options[] = {
    {"output", "FILE", "the .png, .svg or .pdf file to write; - is standard output", 'o'},
    {"format", "png|svg|pdf", "the format, if the file's name does not give it", 0},
    {0},
};

static bool read_format(const Args *args, const char *path, int *format, Error *err) {
    static const char *const extensions[] = {
        [IMAGE_PNG] = "png", [IMAGE_SVG] = "svg", [IMAGE_PDF] = "pdf"};
    if (args_has(args, "format")) {
        return args_choice(args, "format", format, err);
    }
    for (*format = 0; *format < COUNT_OF(extensions); ++*format) {
        if (output_has_extension(path, extensions[*format])) {
            return true;
        }
    }
    return FAIL_USAGE(err,
                      "cannot tell the format of '%s'; end it in .png, .svg or .pdf, or give "
                      "--format",
                      path);
}

bool figure_page_from_args(Page *page, const Args *args, int usual_width, Error *err) {
    *page = (Page){0};
    const char *path = NULL;
    int format = IMAGE_PNG;
    return output_path_from_args(args, &path, err) && read_format(args, path, &format, err) &&
           page_from_args(page, args, (ImageFormat)format, usual_width, err) &&
           page_load_players(page, args, err);
}
