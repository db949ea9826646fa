#include "render/draw/color.h"

#include <math.h>
#include <pango/pango.h>

enum { CONTRAST_STEPS = 20, BISECTIONS = 10 };

/* Blue and sky blue are nearer than this; blue and green are not. */
static const double NEAR_DIFFERENCE = 0.125;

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

double color_lightness(Color color) {
    double light = luminance(color);
    return light > 0.008856 ? 116 * cbrt(light) - 16 : 903.3 * light;
}

Color color_with_lightness(Color color, double lightness) {
    bool is_too_dark = color_lightness(color) < lightness;
    Color dark = is_too_dark ? color : COLOR_BLACK;
    Color light = is_too_dark ? COLOR_WHITE : color;
    double share = 0.5;
    for (int i = 0; i < BISECTIONS; i++) {
        double step = ldexp(0.25, -i);
        share += color_lightness(color_mix(dark, light, share)) < lightness ? step : -step;
    }
    return color_mix(dark, light, share);
}

/* Ottosson's Oklab, a space in which equal distances look about equal. */
typedef struct {
    double lightness, a, b;
} Oklab;

static Oklab to_oklab(Color color) {
    double red = linear_light(color_red(color));
    double green = linear_light(color_green(color));
    double blue = linear_light(color_blue(color));
    double l = cbrt(0.41222 * red + 0.53633 * green + 0.05145 * blue);
    double m = cbrt(0.21190 * red + 0.68070 * green + 0.10740 * blue);
    double s = cbrt(0.08830 * red + 0.28172 * green + 0.62998 * blue);
    return (Oklab){0.21045 * l + 0.79362 * m - 0.00407 * s, 1.97800 * l - 2.42859 * m + 0.45059 * s,
                   0.02590 * l + 0.78277 * m - 0.80867 * s};
}

/* Lightness counts half, since on a board it already tells paint from fill. */
bool color_is_near(Color a, Color b) {
    Oklab one = to_oklab(a);
    Oklab other = to_oklab(b);
    return hypot((one.lightness - other.lightness) / 2, hypot(one.a - other.a, one.b - other.b)) <
           NEAR_DIFFERENCE;
}
