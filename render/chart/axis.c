#include "render/chart/axis.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/array.h"

/* In ems. */
static const double TICK_LENGTH = 0.3;
static const double LABEL_GAP = 0.15;
static const double LABEL_SPACING = 0.6;  /* the least between neighbours */
static const double ROUND_TICK_GAP = 2.2; /* the least from one round tick to the next */
static const double TITLE_GAP = 0.25;

static const double OWN_TICK_PADDING = 0.06; /* of the range, at each end */
static const double ROUNDING = 1e-9;

enum { MAX_ROUND_STEPS = 8 };

ChartAxis axis_make(const char *title) {
    return (ChartAxis){.title = title, .least = INFINITY, .most = -INFINITY, .baseline = NAN};
}

void axis_include(ChartAxis *axis, double value) {
    axis->least = fmin(axis->least, value);
    axis->most = fmax(axis->most, value);
}

void axis_add_tick(ChartAxis *axis, double value, const char *name) {
    axis_include(axis, value);
    axis->has_own_ticks = true;
    AxisTick *end = axis->ticks + axis->tick_count;
    AxisTick *place = axis->ticks;
    while (place < end && place->value < value) {
        place++;
    }
    if (axis->tick_count < MAX_AXIS_TICKS && (place == end || place->value > value)) {
        memmove(place + 1, place, (size_t)(end - place) * sizeof *place);
        *place = (AxisTick){value, name};
        axis->tick_count++;
    }
}

void axis_choose_scale(ChartAxis *axis) {
    double closest = INFINITY;
    double closest_by_ratio = INFINITY;
    for (int i = 1; axis->least > 0 && i < axis->tick_count; i++) {
        double below = axis->ticks[i - 1].value;
        double above = axis->ticks[i].value;
        closest = fmin(closest, (above - below) / (axis->most - axis->least));
        closest_by_ratio =
            fmin(closest_by_ratio, log(above / below) / log(axis->most / axis->least));
    }
    axis->is_logarithmic = closest_by_ratio > 2 * closest;
}

static double scaled(const ChartAxis *axis, double value) {
    return axis->is_logarithmic ? log(value) : value;
}

double axis_position(const ChartAxis *axis, double value) {
    double low = scaled(axis, axis->low);
    double share = (scaled(axis, value) - low) / (scaled(axis, axis->high) - low);
    return axis->start + share * (axis->end - axis->start);
}

static const char *tick_text(const ChartAxis *axis, int index, char text[NUMBER_TEXT_SIZE]) {
    AxisTick tick = axis->ticks[index];
    double unit = axis->is_percent ? 100 : 1;
    const char *sign = tick.value < 0 ? "\u2212" : "";
    if (axis->has_own_ticks || tick.value == 0) {
        snprintf(text, NUMBER_TEXT_SIZE, "%s%.10g", sign, fabs(tick.value));
    } else {
        int decimals = (int)fmax(0, -floor(log10(axis->step * unit) + ROUNDING));
        snprintf(text, NUMBER_TEXT_SIZE, "%s%.*f%s", sign, decimals, fabs(tick.value) * unit,
                 axis->is_percent ? "%" : "");
    }
    return tick.name ? tick.name : text;
}

/* Names share the axis equally, and wrap. Numbers never do. */
static LabelStyle tick_style(const ChartAxis *axis, const Page *page, Alignment alignment) {
    LabelStyle style = label_axis_style(page, alignment);
    if (axis->tick_count > 0 && axis->ticks[0].name) {
        double share = fabs(axis->end - axis->start) / axis->tick_count;
        style.wrap_width = fmax(2 * page->em, share - LABEL_SPACING * page->em);
    }
    return style;
}

static Extent largest_label(const ChartAxis *axis, const Page *page) {
    LabelStyle style = tick_style(axis, page, ALIGN_LEFT);
    Extent largest = {0};
    for (int i = 0; i < axis->tick_count; i++) {
        char text[NUMBER_TEXT_SIZE];
        Extent extent = label_measure(page, tick_text(axis, i, text), style.font, style.wrap_width);
        largest = (Extent){fmax(largest.width, extent.width), fmax(largest.height, extent.height)};
    }
    return largest;
}

static void span_own_ticks(ChartAxis *axis) {
    double low = scaled(axis, axis->least);
    double high = scaled(axis, axis->most);
    double padding = axis->ticks[0].name || high == low ? 0.5 : OWN_TICK_PADDING * (high - low);
    axis->low = axis->is_logarithmic ? exp(low - padding) : low - padding;
    axis->high = axis->is_logarithmic ? exp(high + padding) : high + padding;
}

/* False if the step is too small to use. */
static bool set_round_ticks(ChartAxis *axis, double least, double most, double step) {
    bool is_cut = axis->ends_with_values;
    double first = is_cut ? ceil(least / step - ROUNDING) : floor(least / step + ROUNDING);
    double last = is_cut ? floor(most / step + ROUNDING) : ceil(most / step - ROUNDING);
    if (last - first > MAX_ROUND_STEPS || step < axis->min_step * (1 - ROUNDING)) {
        return false;
    }
    axis->step = step;
    axis->tick_count = (int)fmax(1, last - first + 1);
    for (int i = 0; i < axis->tick_count; i++) {
        axis->ticks[i] = (AxisTick){last < first ? least : (first + i) * step, NULL};
    }
    axis->low = is_cut ? least : first * step;
    axis->high = is_cut ? most : last * step;
    return true;
}

/* The finest of the steps 1, 2, 5, 10 and so on that leaves the labels room. */
static void choose_round_ticks(ChartAxis *axis, const Page *page, double length, bool is_level) {
    static const double leads[] = {1, 2, 5};
    double least = axis->least <= axis->most ? axis->least : 0;
    double most = axis->most > least + ROUNDING ? axis->most : least + 1;
    for (int power = (int)floor(log10(most - least)) - 1;; power++) {
        for (int i = 0; i < COUNT_OF(leads); i++) {
            double step = leads[i] * pow(10, power);
            if (!set_round_ticks(axis, least, most, step)) {
                continue;
            }
            double label = is_level ? largest_label(axis, page).width : 0;
            double gap = fmax(ROUND_TICK_GAP * page->em, label + LABEL_SPACING * page->em);
            bool is_coarsest =
                least < 0 && most > 0 ? step >= fmax(-least, most) : step >= most - least;
            if (is_coarsest || gap * (axis->high - axis->low) / step <= length - label / 2) {
                return;
            }
        }
    }
}

static double overhang(const ChartAxis *axis, const Page *page, int index) {
    char text[NUMBER_TEXT_SIZE];
    return label_width(page, tick_text(axis, index, text), FONT_SMALL) / 2;
}

void axis_lay_level(ChartAxis *axis, const Page *page, double left, double right, double slack) {
    if (axis->has_own_ticks) {
        span_own_ticks(axis);
    } else {
        choose_round_ticks(axis, page, right - left, true);
    }
    bool has_names = axis->ticks[0].name != NULL;
    axis->start = left + (has_names ? 0 : fmax(0, overhang(axis, page, 0) - slack));
    axis->end =
        right - (has_names ? 0 : fmax(0, overhang(axis, page, axis->tick_count - 1) - slack));
}

void axis_lay_upright(ChartAxis *axis, const Page *page, double top, double bottom) {
    choose_round_ticks(axis, page, bottom - top, false);
    axis->start = axis->is_reversed ? top : bottom;
    axis->end = axis->is_reversed ? bottom : top;
}

static LabelStyle title_style(const ChartAxis *axis, const Page *page) {
    return (LabelStyle){.color = page->theme->ink,
                        .alignment = ALIGN_CENTER,
                        .wrap_width = fabs(axis->end - axis->start)};
}

/* Across the axis, with its gap. */
static double title_thickness(const ChartAxis *axis, const Page *page) {
    LabelStyle style = title_style(axis, page);
    return axis->title ? TITLE_GAP * page->em +
                             label_measure(page, axis->title, style.font, style.wrap_width).height
                       : 0;
}

double axis_level_depth(const ChartAxis *axis, const Page *page) {
    return (TICK_LENGTH + LABEL_GAP) * page->em + largest_label(axis, page).height +
           title_thickness(axis, page);
}

double axis_upright_width(const ChartAxis *axis, const Page *page) {
    return (TICK_LENGTH + LABEL_GAP) * page->em + largest_label(axis, page).width +
           title_thickness(axis, page);
}

static Color grid_color(const ChartAxis *axis, const Page *page, int index) {
    bool is_baseline = fabs(axis->ticks[index].value - axis->baseline) < ROUNDING;
    return is_baseline ? page->theme->muted : page->theme->rule;
}

void axis_paint_level(const ChartAxis *axis, Canvas *canvas, Area plot) {
    const Page *page = canvas->page;
    double y = area_bottom(plot);
    LabelStyle style = tick_style(axis, page, ALIGN_CENTER);
    double labelled_to = -INFINITY;
    for (int i = 0; i < axis->tick_count; i++) {
        double x = axis_position(axis, axis->ticks[i].value);
        canvas_rule_down(canvas, x, plot.y, y, grid_color(axis, page, i));
        canvas_rule_down(canvas, x, y, y + TICK_LENGTH * page->em, style.color);
        char room[NUMBER_TEXT_SIZE];
        const char *text = tick_text(axis, i, room);
        double width = label_measure(page, text, style.font, style.wrap_width).width;
        if (x - width / 2 >= labelled_to + LABEL_SPACING * page->em / 2) {
            label_paint_block(canvas, text, (Spot){x, y + (TICK_LENGTH + LABEL_GAP) * page->em},
                              style);
            labelled_to = x + width / 2;
        }
    }
    canvas_rule_across(canvas, axis->start, axis->end, y, style.color);
    if (axis->title) {
        double top = y + axis_level_depth(axis, page) - title_thickness(axis, page);
        label_paint_block(canvas, axis->title,
                          (Spot){(axis->start + axis->end) / 2, top + TITLE_GAP * page->em},
                          title_style(axis, page));
    }
}

void axis_paint_upright(const ChartAxis *axis, Canvas *canvas, Area plot) {
    const Page *page = canvas->page;
    LabelStyle style = tick_style(axis, page, ALIGN_RIGHT);
    for (int i = 0; i < axis->tick_count; i++) {
        double y = axis_position(axis, axis->ticks[i].value);
        canvas_rule_across(canvas, plot.x, area_right(plot), y, grid_color(axis, page, i));
        canvas_rule_across(canvas, plot.x - TICK_LENGTH * page->em, plot.x, y, style.color);
        char text[NUMBER_TEXT_SIZE];
        label_paint(canvas, tick_text(axis, i, text),
                    (Spot){plot.x - (TICK_LENGTH + LABEL_GAP) * page->em, y}, style);
    }
    canvas_rule_down(canvas, plot.x, plot.y, area_bottom(plot), style.color);
    if (axis->title) {
        LabelStyle title = title_style(axis, page);
        title.is_upright = true;
        double left = plot.x - axis_upright_width(axis, page);
        double thickness = title_thickness(axis, page) - TITLE_GAP * page->em;
        label_paint(canvas, axis->title, (Spot){left + thickness / 2, area_center(plot).y}, title);
    }
}
