#include "render/figures/timeline.h"

#include <math.h>
#include <stdio.h>

#include "common/number.h"
#include "render/draw/hatch.h"
#include "render/draw/marker.h"
#include "schema/match/lead.h"

/* In ems. */
static const double MIN_ROW_HEIGHT = 0.15;
static const double USUAL_ROW_HEIGHT = 1.25;
static const double MAX_ROW_HEIGHT = 3;
static const double MAX_USUAL_ROWS_HEIGHT = 40; /* of all rows together */
static const double HEADING_GAP = 0.2;
static const double SEAT_GAP = 0.45;

static const double ROW_SHARE = 0.84; /* of a row's height; the rest parts it from the next */

typedef enum { LAYER_BENEATH, LAYER_MAIN, LAYER_ABOVE } BarLayer;

/* In the order of the key. Bars differ in shape or hatch wherever their colours look alike in grey.
 * A stop lies beneath a bar that says more, and a loop underlines whatever else the robot does. */
static const struct {
    EpisodeKind kind;
    double top, height; /* in shares of the row */
    Hatch hatch;
    BarLayer layer;
} bars[] = {
    {EPISODE_CHASE, 0, 1, HATCH_NONE, LAYER_MAIN},
    {EPISODE_STANDOFF, 0, 1, HATCH_NONE, LAYER_MAIN},
    {EPISODE_PROWL, 0, 1, HATCH_NONE, LAYER_MAIN},
    {EPISODE_COUNTER_STOP, 0, 1, HATCH_NONE, LAYER_MAIN},
    {EPISODE_EVADE, 0, 1, HATCH_RISING, LAYER_MAIN},
    {EPISODE_STOP, 0.26, 0.48, HATCH_NONE, LAYER_BENEATH},
    {EPISODE_LOOP, 0.86, 0.18, HATCH_NONE, LAYER_ABOVE},
};
_Static_assert(COUNT_OF(bars) == EPISODE_KIND_COUNT, "every kind needs a bar");

enum { REMARK_SIZE = 64 };

static int bar_index(EpisodeKind kind) {
    int index = 0;
    while (index < COUNT_OF(bars) - 1 && bars[index].kind != kind) {
        index++;
    }
    return index;
}

/* The part of a row that a bar of this kind takes. */
static Area bar_within(const Page *page, Area row, EpisodeKind kind) {
    int index = bar_index(kind);
    double height = fmax(page_hairline(page), page_snap(page, bars[index].height * row.height));
    return (Area){row.x, page_snap(page, row.y + bars[index].top * row.height), row.width, height};
}

static Area row_area(const TimelineLayout *layout, int seat, int robot) {
    const Page *page = layout->axis.page;
    double height = fmax(page_hairline(page), page_snap(page, ROW_SHARE * layout->row_height));
    double top = layout->row_tops[seat] + layout->rows[seat][robot] * layout->row_height;
    return (Area){layout->axis.left, page_snap(page, top + (layout->row_height - height) / 2),
                  layout->axis.right - layout->axis.left, height};
}

static double rows_bottom(const TimelineLayout *layout, int seat) {
    return layout->row_tops[seat] + layout->row_counts[seat] * layout->row_height;
}

Area timeline_layout_bar(const TimelineLayout *layout, const Episode *episode) {
    Area row = bar_within(layout->axis.page, row_area(layout, episode->seat, episode->robot),
                          episode->kind);
    return round_axis_bar(&layout->axis, episode->first_round, episode->last_round, row.y,
                          row.height);
}

static bool is_shown(const TimelineLayout *layout, const Episode *episode) {
    return episode->first_round <= layout->axis.last && episode->last_round > layout->axis.first;
}

/* What follows the name; it may be nothing. */
static void spell_remark(const TimelineLayout *layout, int seat, char text[REMARK_SIZE]) {
    const Seat *player = &layout->match->seats[seat];
    const char *none = layout->row_counts[seat] == 0 ? "no episodes" : "";
    if (player->fault) {
        snprintf(text, REMARK_SIZE, "faulted in round %d%s%s", player->fault_round,
                 none[0] ? "; " : "", none);
    } else {
        snprintf(text, REMARK_SIZE, "%s", none);
    }
}

/* Paints the name and the remark unless the canvas is NULL. Returns the y beneath them. */
static double heading(const TimelineLayout *layout, int seat, Canvas *canvas) {
    const Page *page = layout->axis.page;
    const char *name = layout->match->seats[seat].player;
    double width = layout->axis.right - layout->axis.left;
    LabelStyle strong = {FONT_STRONG, layout->styles[seat].text, .wrap_width = width};
    LabelStyle muted = {FONT_BODY, page->theme->muted, .wrap_width = width};
    char remark[REMARK_SIZE];
    spell_remark(layout, seat, remark);

    Spot corner = {layout->axis.left, layout->heading_tops[seat]};
    double bottom = label_block_bottom(page, name, corner, strong);
    double indent = label_width(page, name, FONT_STRONG) + 0.6 * page->em;
    bool is_beside = indent + label_width(page, remark, FONT_BODY) <= width;
    Spot after = is_beside ? (Spot){corner.x + indent, corner.y} : (Spot){corner.x, bottom};
    if (canvas) {
        double middle = corner.y + label_line_height(page, FONT_STRONG) / 2;
        marker_paint_point(canvas, &layout->styles[seat], (Spot){corner.x - 0.8 * page->em, middle},
                           0.32 * page->em);
        label_paint_block(canvas, name, corner, strong);
        if (remark[0]) {
            label_paint_block(canvas, remark, after, muted);
        }
    }
    return remark[0] ? label_block_bottom(page, remark, after, muted) : bottom;
}

/* Rows too thin for a label each have one wherever there is room. */
static void paint_rows(const TimelineLayout *layout, int seat, Canvas *canvas) {
    const Page *page = canvas->page;
    int step = (int)ceil((label_line_height(page, FONT_SMALL) + 0.01) / layout->row_height);
    for (int robot = 0; robot < layout->match->settings.robots; robot++) {
        if (layout->rows[seat][robot] == NO_ROW) {
            continue;
        }
        Area row = row_area(layout, seat, robot);
        canvas_fill(canvas, row, page->theme->blank);
        if (layout->rows[seat][robot] % step == 0) {
            char text[NUMBER_TEXT_SIZE];
            snprintf(text, sizeof text, "%c%d", seat_letter(seat), robot);
            label_paint(canvas, text, (Spot){row.x - 0.4 * page->em, area_center(row).y},
                        label_axis_style(page, ALIGN_RIGHT));
        }
    }
    round_axis_paint_grid(&layout->axis, canvas, layout->row_tops[seat], rows_bottom(layout, seat));
}

static void paint_bar(const Canvas *canvas, Area bar, EpisodeKind kind) {
    hatch_fill(canvas, bars[bar_index(kind)].hatch, bar, canvas->page->theme->episodes[kind]);
}

/* A sliver of the background parts a long bar from the one before it, and an underline from the bar
 * above it, which may be as dark in grey. */
static void paint_bars(const TimelineLayout *layout, BarLayer layer, Canvas *canvas) {
    double sliver = page_hairline(canvas->page);
    for (size_t i = 0; i < layout->episodes->count; i++) {
        const Episode *episode = &layout->episodes->items[i];
        if (is_shown(layout, episode) && bars[bar_index(episode->kind)].layer == layer) {
            Area bar = timeline_layout_bar(layout, episode);
            if (bar.width > 4 * sliver) {
                bar = (Area){bar.x + sliver, bar.y, bar.width - sliver, bar.height};
            }
            if (layer == LAYER_ABOVE) {
                canvas_fill(canvas, (Area){bar.x, bar.y - sliver, bar.width, sliver},
                            canvas->page->theme->blank);
            }
            paint_bar(canvas, bar, episode->kind);
        }
    }
}

/* Names the target in each bar that has room for it before the axis breaks. */
static void paint_targets(const TimelineLayout *layout, Canvas *canvas) {
    const Page *page = canvas->page;
    double padding = 0.25 * page->em;
    if (layout->row_height < label_line_height(page, FONT_SMALL)) {
        return;
    }
    for (size_t i = 0; i < layout->episodes->count; i++) {
        const Episode *episode = &layout->episodes->items[i];
        if (episode->target_seat == NO_TARGET || !is_shown(layout, episode)) {
            continue;
        }
        Area bar = timeline_layout_bar(layout, episode);
        double room = fmin(area_right(bar), layout->axis.tail_left) - bar.x - 2 * padding;
        char text[NUMBER_TEXT_SIZE];
        snprintf(text, sizeof text, "%c%d", seat_letter(episode->target_seat),
                 episode->target_robot);
        double width = room < page->em / 2 ? INFINITY : label_width(page, text, FONT_SMALL);
        if (width <= room) {
            Color ground = page->theme->episodes[episode->kind];
            Color color = color_on(ground);
            /* Clears any hatch from behind the text. */
            canvas_fill(canvas, (Area){bar.x + padding / 2, bar.y, width + padding, bar.height},
                        ground);
            label_paint(canvas, text, (Spot){bar.x + padding, area_center(bar).y},
                        (LabelStyle){.font = FONT_SMALL, .color = color});
        }
    }
}

static void paint(const void *data, Canvas *canvas) {
    const TimelineLayout *layout = data;
    const Settings *settings = &layout->match->settings;
    for (int seat = 0; seat < settings->seats; seat++) {
        heading(layout, seat, canvas);
        paint_rows(layout, seat, canvas);
    }
    paint_bars(layout, LAYER_BENEATH, canvas);
    paint_bars(layout, LAYER_MAIN, canvas);
    paint_targets(layout, canvas);
    paint_bars(layout, LAYER_ABOVE, canvas);
    for (int seat = 0; seat < settings->seats; seat++) {
        round_axis_paint_break(&layout->axis, canvas, layout->row_tops[seat],
                               rows_bottom(layout, seat));
    }
    round_axis_paint(&layout->axis, canvas, layout->axis_y);
    legend_paint(&layout->key, canvas, NULL);
}

/* The last round in which a score changed, or an episode began or ended before the match did.
 * Stops and loops do not count: a robot with nothing to do makes them for ever. */
static int find_action_end(const Match *match, const Episodes *episodes) {
    int end = max_int(score_last_round(match), 0);
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        int edge = episode->last_round < match->rounds ? episode->last_round : episode->first_round;
        end = episode_kind_is_exact(episode->kind) ? end : max_int(end, edge);
    }
    return end > 1 ? end : match->rounds;
}

static void paint_bar_symbol(Canvas *canvas, Area area, const void *data, int kind) {
    (void)data;
    canvas_fill(canvas, area, canvas->page->theme->blank);
    paint_bar(canvas, bar_within(canvas->page, area, (EpisodeKind)kind), (EpisodeKind)kind);
}

static void make_key(TimelineLayout *layout) {
    int64_t rounds[EPISODE_KIND_COUNT] = {0};
    for (size_t i = 0; i < layout->episodes->count; i++) {
        const Episode *episode = &layout->episodes->items[i];
        rounds[episode->kind] +=
            max_int(0, min_int(episode->last_round, layout->axis.last) -
                           max_int(episode->first_round - 1, layout->axis.first));
    }
    /* These two are stops as well, and hide the stop's bar. */
    rounds[EPISODE_STOP] -= rounds[EPISODE_COUNTER_STOP] + rounds[EPISODE_STANDOFF];
    layout->key = (Legend){.font = FONT_SMALL, .symbol_ems = 1.4};
    for (int i = 0; i < COUNT_OF(bars); i++) {
        if (rounds[bars[i].kind] > 0) {
            legend_add(&layout->key, episode_kind_name(bars[i].kind), paint_bar_symbol, NULL,
                       (int)bars[i].kind);
        }
    }
}

/* Returns how many rows there are in all. */
static int number_rows(TimelineLayout *layout) {
    bool has_episodes[MAX_SEATS][MAX_ROBOTS] = {{0}};
    for (size_t i = 0; i < layout->episodes->count; i++) {
        const Episode *episode = &layout->episodes->items[i];
        has_episodes[episode->seat][episode->robot] |= is_shown(layout, episode);
    }
    int total = 0;
    for (int seat = 0; seat < layout->match->settings.seats; seat++) {
        for (int robot = 0; robot < layout->match->settings.robots; robot++) {
            layout->rows[seat][robot] =
                has_episodes[seat][robot] ? layout->row_counts[seat]++ : NO_ROW;
        }
        total += layout->row_counts[seat];
    }
    return total;
}

static double arrange(void *data, double row_height) {
    TimelineLayout *layout = data;
    const Page *page = layout->axis.page;
    double em = page->em;
    layout->row_height = fmax(page_hairline(page), page_snap(page, row_height));
    double y = page_top(page);
    for (int seat = 0; seat < layout->match->settings.seats; seat++) {
        layout->heading_tops[seat] = y + (seat > 0 ? SEAT_GAP * em : 0);
        y = heading(layout, seat, NULL);
        layout->row_tops[seat] =
            page_snap(page, y + (layout->row_counts[seat] ? HEADING_GAP * em : 0));
        y = rows_bottom(layout, seat);
    }
    layout->axis_y = y + 0.35 * em;
    y = layout->axis_y + round_axis_height(page);
    return legend_arrange_beneath(&layout->key, page, (Spot){layout->axis.left, y});
}

void timeline_layout_init(TimelineLayout *layout, const Page *page, const Match *match,
                          const Episodes *episodes, RoundSpan span) {
    *layout = (TimelineLayout){.match = match, .episodes = episodes};
    span = round_span_resolve(span, match, find_action_end(match, episodes));
    double em = page->em;
    page_seat_styles(page, match, layout->styles);
    double names = label_width(page, "m", FONT_SMALL) +
                   label_number_width(page, match->settings.robots - 1, FONT_SMALL);
    double left = page_snap(page, page_margin(page) + names + 0.3 * em);
    double right = page_snap(page, page->width - page_margin(page) - 0.5 * em);
    layout->axis = round_axis_make(page, span, left, right);
    make_key(layout);
    double usual = fmin(USUAL_ROW_HEIGHT, MAX_USUAL_ROWS_HEIGHT / max_int(1, number_rows(layout)));
    SizeRange heights = {fmin(usual, MIN_ROW_HEIGHT) * em, usual * em, MAX_ROW_HEIGHT * em};
    layout->figure = (Figure){page, page_fit_height(page, arrange, layout, heights), paint, layout};
}
