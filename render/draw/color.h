/* Opaque sRGB colours. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* 0xRRGGBB */
typedef uint32_t Color;

enum { COLOR_BLACK = 0x000000, COLOR_WHITE = 0xffffff };

static inline int color_red(Color color) {
    return (int)(color >> 16) & 0xff;
}

static inline int color_green(Color color) {
    return (int)(color >> 8) & 0xff;
}

static inline int color_blue(Color color) {
    return (int)color & 0xff;
}

static inline int color_squared_distance(Color a, Color b) {
    int red = color_red(a) - color_red(b);
    int green = color_green(a) - color_green(b);
    int blue = color_blue(a) - color_blue(b);
    return red * red + green * green + blue * blue;
}

/* "#rgb", "#rrggbb" or a CSS colour name. */
bool color_parse(const char *text, Color *color);
/* `from` when the share is 0, and `to` when it is 1. */
Color color_mix(Color from, Color to, double share);
/* WCAG's contrast ratio, from 1 for equal lightness to 21 for black on white. */
double color_contrast(Color a, Color b);
/* The colour, darkened or lightened just enough to reach this contrast with the background. */
Color color_against(Color color, Color background, double contrast);
/* Black or white, whichever reads better on the background. */
Color color_on(Color background);
/* How light it is in greyscale: CIE's L*, from 0 for black to 100 for white. */
double color_lightness(Color color);
/* The colour, mixed with white or black until it has this lightness. */
Color color_with_lightness(Color color, double lightness);
/* True if a reader would take one for the other. */
bool color_is_near(Color a, Color b);
