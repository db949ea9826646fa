#include "render/theme.h"

static const double LINE_CONTRAST = 2.0;
static const double DARK_LINE_CONTRAST = 4.2;
static const double TEXT_CONTRAST = 4.0;

/* From Okabe and Ito's palette and Paul Tol's "muted" one, both made for colour-blind readers.
 * The order keeps the first few apart in lightness too. */
static const Color palette[MAX_SEATS] = {
    0x0072b2, 0xe69f00, 0x009e73, 0x882255, 0x56b4e9, 0xd55e00, 0x332288, 0xcc79a7,
    0x999933, 0x555555, 0x44aa99, 0xaa4499, 0x117733, 0xddcc77, 0x7a4a12, 0x9999bb,
};

static const Dash dashes[MAX_SEATS] = {
    {0, {0}},
    {2, {4, 1.3}},
    {2, {1.2, 1}},
    {4, {5, 1.2, 1.2, 1.2}},
    {2, {8, 1.6}},
    {2, {2.4, 1.6}},
    {6, {5, 1.1, 1.1, 1.1, 1.1, 1.1}},
    {4, {8, 1.3, 3, 1.3}},
    {2, {1.2, 2.2}},
    {2, {13, 1.6}},
    {4, {1.2, 1, 1.2, 3}},
    {4, {11, 1.3, 1.2, 1.3}},
    {2, {4, 3}},
    {6, {4, 1.1, 4, 1.1, 1.1, 1.1}},
    {4, {2.6, 1, 2.6, 3}},
    {6, {10, 1.1, 1.1, 1.1, 1.1, 1.1}},
};

static const Theme themes[] = {
    [THEME_LIGHT] =
        {
            .background = COLOR_WHITE,
            .ink = 0x1c1e21,
            .muted = 0x62676e,
            .rule = 0xe3e5e8,
            .blank = 0xf3f4f5,
            .paint_share = 0.34,
            .episodes = {[EPISODE_CHASE] = 0xcc3311,
                         [EPISODE_STOP] = 0xaeb3ba,
                         [EPISODE_COUNTER_STOP] = 0x2b2a66,
                         [EPISODE_STANDOFF] = 0xf3b18f,
                         [EPISODE_PROWL] = 0x2fa89a},
        },
    [THEME_DARK] =
        {
            .background = 0x15171a,
            .ink = 0xeceef0,
            .muted = 0xa3a9b1,
            .rule = 0x30343a,
            .blank = 0x22252a,
            .paint_share = 0.46,
            .episodes = {[EPISODE_CHASE] = 0xee5533,
                         [EPISODE_STOP] = 0x5a606a,
                         [EPISODE_COUNTER_STOP] = 0xd3d2ff,
                         [EPISODE_STANDOFF] = 0xf3b18f,
                         [EPISODE_PROWL] = 0x1f8c80},
        },
    [THEME_CLASSIC] =
        {
            .background = COLOR_WHITE,
            .ink = 0x1c1e21,
            .muted = 0x62676e,
            .rule = 0xe3e5e8,
            .blank = 0xf3f4f5,
            .paint_share = 0.75,
            .has_black_fills = true,
            .episodes = {[EPISODE_CHASE] = 0xcc3311,
                         [EPISODE_STOP] = 0xaeb3ba,
                         [EPISODE_COUNTER_STOP] = 0x2b2a66,
                         [EPISODE_STANDOFF] = 0xf3b18f,
                         [EPISODE_PROWL] = 0x2fa89a},
        },
};

const Theme *theme_get(ThemeName name) {
    return &themes[name];
}

Color theme_palette(const Theme *theme, int index) {
    bool is_dark = color_on(theme->background) == COLOR_WHITE;
    return color_against(palette[index], theme->background,
                         is_dark ? DARK_LINE_CONTRAST : LINE_CONTRAST);
}

SeatStyle theme_seat_style(const Theme *theme, int seat, Color color) {
    return (SeatStyle){
        .color = color,
        .paint = color_mix(theme->background, color, theme->paint_share),
        .fill = theme->has_black_fills ? COLOR_BLACK : color,
        .text = color_against(color, theme->background, TEXT_CONTRAST),
        .marker = seat,
        .dash = dashes[seat],
    };
}
