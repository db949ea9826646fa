#include "render/figures/timeline.h"

#include <math.h>
#include <stdio.h>

#include "common/number.h"
#include "render/draw/marker.h"
#include "render/draw/ticks.h"
#include "schema/match/lead.h"

/* In ems. Rows shrink to keep them all within the second of these. */
static const double USUAL_ROW_HEIGHT = 1.25;
static const double MAX_ROWS_HEIGHT = 54;
static const double HEADING_GAP = 0.3;
static const double SEAT_GAP = 0.6;

/* Of a row's height. A stop is thinner, so that it differs from the rest in grey too. */
static const double BAR_SHARE = 0.84;
static const double STOP_SHARE = 0.4;

enum { HEADING_SIZE = MAX_NAME_BYTES + 64 };

static Area row_area(const TimelineLayout *layout, int seat, int robot, double share) {
    const Page *page = layout->axis.page;
    double height = fmax(page_hairline(page), page_snap(page, share * layout->row_height));
    double top = layout->row_tops[seat] + robot * layout->row_height;
    return (Area){layout->axis.left, page_snap(page, top + (layout->row_height - height) / 2),
                  layout->axis.right - layout->axis.left, height};
}

Area timeline_layout_bar(const TimelineLayout *layout, const Episode *episode) {
    Area row = row_area(layout, episode->seat, episode->robot,
                        episode->kind == EPISODE_STOP ? STOP_SHARE : BAR_SHARE);
    return round_axis_bar(&layout->axis, episode->first_round, episode->last_round, row.y,
                          row.height);
}

static bool is_shown(const TimelineLayout *layout, const Episode *episode) {
    return episode->first_round <= layout->axis.last && episode->last_round > layout->axis.first;
}

static void spell_heading(const Seat *seat, char text[HEADING_SIZE]) {
    if (seat->fault) {
        snprintf(text, HEADING_SIZE, "%s (faulted in round %d)", seat->player, seat->fault_round);
    } else {
        snprintf(text, HEADING_SIZE, "%s", seat->player);
    }
}

static LabelStyle heading_style(const TimelineLayout *layout, int seat) {
    return (LabelStyle){.font = FONT_STRONG,
                        .color = layout->styles[seat].text,
                        .wrap_width = layout->axis.right - layout->axis.left};
}

static void paint_rows(const TimelineLayout *layout, int seat, Canvas *canvas) {
    const Page *page = canvas->page;
    int robots = layout->match->settings.robots;
    char text[HEADING_SIZE];
    spell_heading(&layout->match->seats[seat], text);
    Spot heading = {layout->axis.left, layout->heading_tops[seat]};
    label_paint_block(canvas, text, heading, heading_style(layout, seat));
    marker_paint_point(
        canvas, &layout->styles[seat],
        (Spot){heading.x - 0.8 * page->em, heading.y + label_line_height(page, FONT_STRONG) / 2},
        0.32 * page->em);

    LabelStyle style = label_axis_style(page, ALIGN_RIGHT);
    int step = ticks_step(label_line_height(page, FONT_SMALL) / layout->row_height);
    for (int robot = 0; robot < robots; robot++) {
        Area row = row_area(layout, seat, robot, BAR_SHARE);
        canvas_fill(canvas, row, page->theme->blank);
        if (robot % step == 0) {
            snprintf(text, sizeof text, "%c%d", seat_letter(seat), robot);
            label_paint(canvas, text, (Spot){row.x - 0.4 * page->em, area_center(row).y}, style);
        }
    }
    double top = layout->row_tops[seat];
    round_axis_paint_grid(&layout->axis, canvas, top, top + robots * layout->row_height);
}

/* Stops go beneath. A sliver of the background parts a long bar from the one before it. */
static void paint_bars(const TimelineLayout *layout, bool are_stops, Canvas *canvas) {
    const Page *page = canvas->page;
    double sliver = page_hairline(page);
    for (size_t i = 0; i < layout->episodes->count; i++) {
        const Episode *episode = &layout->episodes->items[i];
        if (is_shown(layout, episode) && (episode->kind == EPISODE_STOP) == are_stops) {
            Area bar = timeline_layout_bar(layout, episode);
            if (bar.width > 4 * sliver) {
                bar = (Area){bar.x + sliver, bar.y, bar.width - sliver, bar.height};
            }
            canvas_fill(canvas, bar, page->theme->episodes[episode->kind]);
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
        Area bar = timeline_layout_bar(layout, episode);
        double room = fmin(area_right(bar), layout->axis.tail_left) - bar.x - 2 * padding;
        if (episode->target_seat == NO_TARGET || !is_shown(layout, episode) ||
            room < page->em / 2) {
            continue;
        }
        char text[NUMBER_TEXT_SIZE];
        snprintf(text, sizeof text, "%c%d", seat_letter(episode->target_seat),
                 episode->target_robot);
        if (label_width(page, text, FONT_SMALL) <= room) {
            Color color = color_on(page->theme->episodes[episode->kind]);
            label_paint(canvas, text, (Spot){bar.x + padding, area_center(bar).y},
                        (LabelStyle){.font = FONT_SMALL, .color = color});
        }
    }
}

static void paint(const void *data, Canvas *canvas) {
    const TimelineLayout *layout = data;
    const Settings *settings = &layout->match->settings;
    for (int seat = 0; seat < settings->seats; seat++) {
        paint_rows(layout, seat, canvas);
    }
    paint_bars(layout, true, canvas);
    paint_bars(layout, false, canvas);
    for (int seat = 0; seat < settings->seats; seat++) {
        double top = layout->row_tops[seat];
        round_axis_paint_break(&layout->axis, canvas, top,
                               top + settings->robots * layout->row_height);
    }
    paint_targets(layout, canvas);
    round_axis_paint(&layout->axis, canvas, layout->axis_y);
    legend_paint(&layout->key, canvas, NULL);
}

/* The last round in which a score changed, or an episode began or ended before the match did.
 * Plain stops do not count: a robot that bumps into walls makes them for ever. */
static int find_action_end(const Match *match, const Episodes *episodes) {
    int end = max_int(score_last_round(match), 0);
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        int edge = episode->last_round < match->rounds ? episode->last_round : episode->first_round;
        end = episode->kind == EPISODE_STOP ? end : max_int(end, edge);
    }
    return end > 1 ? end : match->rounds;
}

static void paint_bar_symbol(Canvas *canvas, Area area, const void *data, int kind) {
    (void)data;
    const Theme *theme = canvas->page->theme;
    canvas_fill(canvas, area, theme->blank);
    if (kind < EPISODE_KIND_COUNT) {
        double share = kind == EPISODE_STOP ? STOP_SHARE / BAR_SHARE : 1;
        canvas_fill(canvas, area_around(area_center(area), area.width, share * area.height),
                    theme->episodes[kind]);
    }
}

static void make_key(TimelineLayout *layout) {
    static const EpisodeKind order[] = {EPISODE_CHASE, EPISODE_STANDOFF, EPISODE_PROWL,
                                        EPISODE_COUNTER_STOP, EPISODE_STOP};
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
    for (int i = 0; i < COUNT_OF(order); i++) {
        if (rounds[order[i]] > 0) {
            legend_add(&layout->key, episode_kind_name(order[i]), paint_bar_symbol, NULL,
                       (int)order[i]);
        }
    }
    legend_add(&layout->key, "no episode", paint_bar_symbol, NULL, EPISODE_KIND_COUNT);
}

static double arrange_seats(TimelineLayout *layout, const Page *page) {
    const Settings *settings = &layout->match->settings;
    double ems = fmin(USUAL_ROW_HEIGHT, MAX_ROWS_HEIGHT / settings_all_robots(settings));
    layout->row_height = fmax(page_hairline(page), page_snap(page, ems * page->em));
    double y = page_top(page);
    for (int seat = 0; seat < settings->seats; seat++) {
        char text[HEADING_SIZE];
        spell_heading(&layout->match->seats[seat], text);
        layout->heading_tops[seat] = y + (seat > 0 ? SEAT_GAP * page->em : 0);
        y = label_block_bottom(page, text, (Spot){0, layout->heading_tops[seat]},
                               heading_style(layout, seat));
        layout->row_tops[seat] = page_snap(page, y + HEADING_GAP * page->em);
        y = layout->row_tops[seat] + settings->robots * layout->row_height;
    }
    return y;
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
    layout->axis_y = arrange_seats(layout, page) + 0.35 * em;
    make_key(layout);
    Spot key = {left, layout->axis_y + round_axis_height(page) + 0.4 * em};
    layout->figure =
        (Figure){page, legend_arrange(&layout->key, page, key, right - left), paint, layout};
}
