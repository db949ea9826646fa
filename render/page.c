#include "render/page.h"

#include <math.h>
#include <string.h>

void page_destroy(Page *page) {
    typesetter_close(page->typesetter);
    ARRAY_DESTROY(&page->colors);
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

static bool is_near_any(Color color, const Color *others, int count) {
    for (int i = 0; i < count; i++) {
        if (color_is_near(color, others[i])) {
            return true;
        }
    }
    return false;
}

void page_seat_styles(const Page *page, const Match *match, SeatStyle styles[MAX_SEATS]) {
    int seats = match->settings.seats;
    Color chosen[MAX_SEATS] = {0};
    int chosen_count = 0;
    for (int seat = 0; seat < seats; seat++) {
        chosen_count += page_chosen_color(page, match->seats[seat].player, &chosen[chosen_count]);
    }
    int spare = seats;
    for (int seat = 0; seat < seats; seat++) {
        Color color = theme_palette(page->theme, seat);
        if (!page_chosen_color(page, match->seats[seat].player, &color)) {
            while (is_near_any(color, chosen, chosen_count) && spare < MAX_SEATS) {
                color = theme_palette(page->theme, spare++);
            }
        }
        styles[seat] = theme_seat_style(page->theme, seat, color);
    }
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
