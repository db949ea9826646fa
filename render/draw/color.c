#include "render/draw/color.h"

#include <math.h>
#include <pango/pango.h>

enum { NEAR_DISTANCE = 64, CONTRAST_STEPS = 20 };

static Color color_of(int red, int green, int blue) {
    return (Color)(red << 16 | green << 8 | blue);
}

bool color_parse(const char *text, Color *color) {
    PangoColor parsed;
    if (!pango_color_parse(&parsed, text)) {
        return false;
    }
    *color = color_of(parsed.red >> 8, parsed.green >> 8, parsed.blue >> 8);
    return true;
}

static int mix_channel(int from, int to, double share) {
    return (int)lround(from + (to - from) * share);
}

Color color_mix(Color from, Color to, double share) {
    return color_of(mix_channel(color_red(from), color_red(to), share),
                    mix_channel(color_green(from), color_green(to), share),
                    mix_channel(color_blue(from), color_blue(to), share));
}

/* The constants here and in luminance are sRGB's. */
static double linear_light(int channel) {
    double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(Color color) {
    return 0.2126 * linear_light(color_red(color)) + 0.7152 * linear_light(color_green(color)) +
           0.0722 * linear_light(color_blue(color));
}

double color_contrast(Color a, Color b) {
    const double flare = 0.05;
    double ratio = (luminance(a) + flare) / (luminance(b) + flare);
    return fmax(ratio, 1 / ratio);
}

Color color_on(Color background) {
    bool is_light =
        color_contrast(background, COLOR_BLACK) > color_contrast(background, COLOR_WHITE);
    return is_light ? COLOR_BLACK : COLOR_WHITE;
}

Color color_against(Color color, Color background, double contrast) {
    Color extreme = color_on(background);
    for (int step = 0; step < CONTRAST_STEPS; step++) {
        Color candidate = color_mix(color, extreme, (double)step / CONTRAST_STEPS);
        if (color_contrast(candidate, background) >= contrast) {
            return candidate;
        }
    }
    return extreme;
}

bool color_is_near(Color a, Color b) {
    return color_squared_distance(a, b) < NEAR_DISTANCE * NEAR_DISTANCE;
}
