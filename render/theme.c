#include "render/theme.h"

static const double LINE_CONTRAST = 2.0;
static const double DARK_LINE_CONTRAST = 4.2;
static const double TEXT_CONTRAST = 4.0;

/* The first four are from Okabe and Ito's palette and Paul Tol's "muted" one, both made for
 * colour-blind readers. The first eight differ in hue, so that their pale paints differ too. */
static const Color palette[MAX_SEATS] = {
    0x0072b2, 0xe69f00, 0x009e73, 0x882255, 0x8a4fe0, 0x5c5c00, 0xe8401c, 0xee66cc,
    0x33bbee, 0x332288, 0x88bb11, 0x555555, 0xff8899, 0x004d40, 0x9999cc, 0xa9743a,
};

/* For greyscale, by seat: evenly spaced, and ordered so that the first few are far apart. The
 * darker paints have the denser hatches, so that they still differ from too far to see those. */
static const double paint_lightness[HATCH_COUNT] = {70, 92, 56, 85, 63, 77};
static const double fill_lightness[HATCH_COUNT] = {27, 42, 12, 37, 17, 22};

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

static const Color episodes_on_light[EPISODE_KIND_COUNT] = {
    [EPISODE_CHASE] = 0xcc3311,    [EPISODE_STOP] = 0xaeb3ba,  [EPISODE_COUNTER_STOP] = 0x2b2a66,
    [EPISODE_STANDOFF] = 0xf3b18f, [EPISODE_PROWL] = 0x2fa89a, [EPISODE_EVADE] = 0xf2d434,
    [EPISODE_LOOP] = 0x3a3d42,
};

static const Color episodes_on_dark[EPISODE_KIND_COUNT] = {
    [EPISODE_CHASE] = 0xee5533,    [EPISODE_STOP] = 0x5a606a,  [EPISODE_COUNTER_STOP] = 0xd3d2ff,
    [EPISODE_STANDOFF] = 0xf3b18f, [EPISODE_PROWL] = 0x1f8c80, [EPISODE_EVADE] = 0xf2d434,
    [EPISODE_LOOP] = 0xeceef0,
};

static const Theme themes[] = {
    [THEME_LIGHT] = {.background = COLOR_WHITE,
                     .ink = 0x1c1e21,
                     .muted = 0x62676e,
                     .rule = 0xe3e5e8,
                     .blank = 0xf3f4f5,
                     .paint_share = 0.34,
                     .episodes = episodes_on_light},
    [THEME_DARK] = {.background = 0x15171a,
                    .ink = 0xeceef0,
                    .muted = 0xa3a9b1,
                    .rule = 0x30343a,
                    .blank = 0x22252a,
                    .paint_share = 0.46,
                    .episodes = episodes_on_dark},
    [THEME_CLASSIC] = {.background = COLOR_WHITE,
                       .ink = 0x1c1e21,
                       .muted = 0x62676e,
                       .rule = 0xe3e5e8,
                       .blank = 0xf3f4f5,
                       .paint_share = 0.75,
                       .has_black_fills = true,
                       .episodes = episodes_on_light},
    [THEME_PRINT] = {.background = COLOR_WHITE,
                     .ink = COLOR_BLACK,
                     .muted = 0x404040,
                     .rule = 0xdcdcdc,
                     .blank = 0xf9f9f9,
                     .is_for_greyscale = true,
                     .episodes = episodes_on_light},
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
    SeatStyle style = {
        .color = color,
        .paint = color_mix(theme->background, color, theme->paint_share),
        .fill = theme->has_black_fills ? COLOR_BLACK : color,
        .text = color_against(color, theme->background, TEXT_CONTRAST),
        .marker = seat,
        .dash = dashes[seat],
    };
    if (theme->is_for_greyscale) {
        style.paint = color_with_lightness(color, paint_lightness[seat % HATCH_COUNT]);
        style.fill = color_with_lightness(color, fill_lightness[seat % HATCH_COUNT]);
        /* Seats that must share a lightness get different hatches. */
        style.hatch = (Hatch)((seat + seat / HATCH_COUNT) % HATCH_COUNT);
    }
    return style;
}
