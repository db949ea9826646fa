#include "render/page.h"

#include <assert.h>
#include <math.h>
#include <string.h>

void page_destroy(Page *page) {
    typesetter_close(page->typesetter);
    ARRAY_DESTROY(&page->colors);
    name_index_destroy(&page->players);
    *page = (Page){0};
}

bool page_chosen_color(const Page *page, const char *player, Color *color) {
    for (size_t i = page->colors.count; i-- > 0;) {
        const ColorChoice *choice = &page->colors.items[i];
        if (strlen(player) == choice->name_length &&
            memcmp(player, choice->name, choice->name_length) == 0) {
            *color = choice->color;
            return true;
        }
    }
    return false;
}

/* A name that the database lacks comes after all that it has. */
static size_t player_order(const Page *page, const char *const *names, int index) {
    int number = name_index_find(&page->players, names[index]);
    return number == NAME_NOT_FOUND ? page->players.names.count + (size_t)index : (size_t)number;
}

/* Where this name stands if the names are put in the database's order. */
static int player_place(const Page *page, const char *const *names, int count, int index) {
    size_t own = player_order(page, names, index);
    int place = 0;
    for (int i = 0; i < count; i++) {
        size_t other = player_order(page, names, i);
        place += other < own || (other == own && i < index);
    }
    return place;
}

/* The colours of a figure, as they are handed out. */
typedef struct {
    Color *colors;
    int count;
} Coloring;

static const Color NO_COLOR = 0xffffffff;

static bool is_unlike_all(Coloring coloring, Color color, bool may_be_near) {
    for (int i = 0; i < coloring.count; i++) {
        Color taken = coloring.colors[i];
        if (taken != NO_COLOR && (may_be_near ? taken == color : color_is_near(taken, color))) {
            return false;
        }
    }
    return true;
}

/* For a player whose own colour clashes. With many players no colour is unlike all the others, and
 * then one that is merely unused must do. */
static Color spare_color(const Theme *theme, Coloring coloring, Color own) {
    for (int may_be_near = 0; may_be_near <= 1; may_be_near++) {
        for (int i = -1; i < MAX_SEATS; i++) {
            Color color = i < 0 ? own : theme_palette(theme, i);
            if (is_unlike_all(coloring, color, may_be_near)) {
                return color;
            }
        }
    }
    return own;
}

static Color own_color(const Page *page, const char *const *names, int index) {
    return theme_palette(page->theme, (int)(player_order(page, names, index) % MAX_SEATS));
}

void page_player_colors(const Page *page, const char *const *names, int count, Color *colors) {
    assert(count <= MAX_FIGURE_PLAYERS);
    Coloring coloring = {colors, count};
    int by_place[MAX_FIGURE_PLAYERS] = {0};
    for (int i = 0; i < count; i++) {
        by_place[player_place(page, names, count, i)] = i;
        colors[i] = NO_COLOR;
        page_chosen_color(page, names[i], &colors[i]);
    }
    for (const int *i = by_place; i < by_place + count; i++) {
        if (colors[*i] == NO_COLOR && is_unlike_all(coloring, own_color(page, names, *i), false)) {
            colors[*i] = own_color(page, names, *i);
        }
    }
    for (const int *i = by_place; i < by_place + count; i++) {
        if (colors[*i] == NO_COLOR) {
            colors[*i] = spare_color(page->theme, coloring, own_color(page, names, *i));
        }
    }
}

void page_player_styles(const Page *page, const char *const *names, int count, SeatStyle *styles) {
    Color colors[MAX_SEATS];
    page_player_colors(page, names, count, colors);
    for (int i = 0; i < count; i++) {
        styles[i] = theme_seat_style(page->theme, i, colors[i]);
    }
}

void page_line_styles(const Page *page, const char *const *names, int count, SeatStyle *styles) {
    Color colors[MAX_SEATS];
    page_player_colors(page, names, count, colors);
    for (int i = 0; i < count; i++) {
        styles[i] = theme_seat_style(page->theme, player_place(page, names, count, i), colors[i]);
    }
}

void page_seat_styles(const Page *page, const Match *match, SeatStyle styles[MAX_SEATS]) {
    const char *names[MAX_SEATS] = {0};
    for (int seat = 0; seat < match->settings.seats; seat++) {
        names[seat] = match->seats[seat].player;
    }
    page_player_styles(page, names, match->settings.seats, styles);
}

double page_fit_height(const Page *page, Arranger *arrange, void *layout, SizeRange sizes) {
    const double precision = 0.002; /* of the size */
    if (page->height == 0) {
        return arrange(layout, sizes.usual);
    }
    double limit = page->height - page_margin(page);
    double low = sizes.least;
    double high = fmax(low, fmin(sizes.most, page->height));
    if (arrange(layout, high) <= limit) {
        low = high;
    }
    while (high - low > precision * high + precision) {
        double middle = (low + high) / 2;
        if (arrange(layout, middle) <= limit) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return arrange(layout, low);
}

double page_snap(const Page *page, double position) {
    return page->format == IMAGE_PNG ? round(position) : position;
}

Area page_snap_area(const Page *page, Area area) {
    double x = page_snap(page, area.x);
    double y = page_snap(page, area.y);
    return (Area){x, y, page_snap(page, area_right(area)) - x,
                  page_snap(page, area_bottom(area)) - y};
}

double page_margin(const Page *page) {
    return page_snap(page, 0.6 * page->em);
}

double page_inner_width(const Page *page) {
    return page->width - 2 * page_margin(page);
}

double page_top(const Page *page) {
    if (!page->title) {
        return page_margin(page);
    }
    Extent title =
        typesetter_set(page->typesetter, page->title, FONT_TITLE, page_inner_width(page));
    return page_snap(page, page_margin(page) + title.height + 0.5 * page->em);
}

double page_hairline(const Page *page) {
    double thickness = page->em / 16;
    return page->format == IMAGE_PNG ? fmax(1, round(thickness)) : thickness;
}
