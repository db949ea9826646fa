#include "render/chart/lanes.h"

#include <math.h>

#include "common/number.h"
#include "render/draw/marker.h"

static const struct {
    const char *label;
    EpisodeKind episode;
} kinds[LANE_KIND_COUNT] = {
    [LANE_CHASED] = {"chasing", EPISODE_CHASE},   [LANE_STOPPED] = {"stopped", EPISODE_STOP},
    [LANE_PROWLED] = {"prowling", EPISODE_PROWL}, [LANE_EVADED] = {"evading", EPISODE_EVADE},
    [LANE_LOOPED] = {"looping", EPISODE_LOOP},
};

/* In ems. */
static const double LANE_HEIGHT = 0.9;
static const double LANE_GAP = 0.2;
static const double SEAT_GAP = 0.25;
static const double LABEL_INDENT = 0.45;
static const double MIN_BAR_HEIGHT = 0.14;

static bool belongs(const Episode *episode, const Lane *lane) {
    return episode->seat == lane->seat && episode->kind == kinds[lane->kind].episode;
}

static int64_t count_robot_rounds(const Episodes *episodes, const Lane *lane, RoundSpan span) {
    int64_t count = 0;
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        if (belongs(episode, lane)) {
            count += max_int(0, min_int(episode->last_round, span.last) -
                                    max_int(episode->first_round - 1, span.first));
        }
    }
    return count;
}

void lanes_find(Lanes *lanes, const Match *match, const Episodes *episodes, RoundSpan span) {
    *lanes = (Lanes){.match = match, .episodes = episodes};
    for (int seat = 0; seat < match->settings.seats; seat++) {
        for (LaneKind kind = 0; kind < LANE_KIND_COUNT; kind++) {
            Lane lane = {.seat = seat, .kind = kind};
            lane.robot_rounds = count_robot_rounds(episodes, &lane, span);
            if (lane.robot_rounds > 0) {
                lanes->items[lanes->count++] = lane;
            }
        }
    }
}

void lanes_drop_emptiest(Lanes *lanes) {
    int emptiest = 0;
    for (int i = 1; i < lanes->count; i++) {
        emptiest =
            lanes->items[i].robot_rounds <= lanes->items[emptiest].robot_rounds ? i : emptiest;
    }
    lanes->count--;
    lanes->dropped++;
    for (int i = emptiest; i < lanes->count; i++) {
        lanes->items[i] = lanes->items[i + 1];
    }
}

double lanes_label_width(const Lanes *lanes, const Page *page) {
    double widest = 0;
    for (int i = 0; i < lanes->count; i++) {
        double width = label_width(page, kinds[lanes->items[i].kind].label, FONT_SMALL);
        widest = fmax(widest, width + LABEL_INDENT * page->em);
    }
    return widest;
}

static bool starts_seat(const Lanes *lanes, int index) {
    return index == 0 || lanes->items[index - 1].seat != lanes->items[index].seat;
}

double lanes_arrange(Lanes *lanes, const Page *page, double top) {
    double y = top;
    for (int i = 0; i < lanes->count; i++) {
        Lane *lane = &lanes->items[i];
        double gap = (LANE_GAP + (starts_seat(lanes, i) ? SEAT_GAP : 0)) * page->em;
        lane->height = page_snap(page, LANE_HEIGHT * page->em);
        lane->y = page_snap(page, y) + ceil(gap);
        y = lane->y + lane->height;
    }
    return y;
}

/* changes[r] becomes how many more robots are in the lane in round r than in the round before. */
static void count_changes(const Lanes *lanes, const Lane *lane, int *changes) {
    for (size_t i = 0; i < lanes->episodes->count; i++) {
        const Episode *episode = &lanes->episodes->items[i];
        if (belongs(episode, lane)) {
            changes[episode->first_round]++;
            changes[episode->last_round + 1]--;
        }
    }
}

static void trace_bars(const Lane *lane, const int *changes, int robots, const RoundAxis *axis,
                       const Canvas *canvas) {
    const Page *page = canvas->page;
    Area previous = {0};
    int count = 0;
    for (int round = 0, since = 0; round <= axis->last; round++) {
        count += changes[round];
        if (round < axis->last && changes[round + 1] == 0) {
            continue;
        }
        double height = page_snap(
            page, fmax(MIN_BAR_HEIGHT * page->em, lane->height * min_int(count, robots) / robots));
        Area bar = round_axis_bar(axis, since, round, lane->y + lane->height - height, height);
        bool is_hidden = area_right(bar) < area_right(previous) + page_hairline(page) / 2 &&
                         bar.height <= previous.height;
        if (count > 0 && round > axis->first && !is_hidden) {
            cairo_rectangle(canvas->cr, bar.x, bar.y, bar.width, bar.height);
            previous = bar;
        }
        since = round + 1;
    }
}

static void paint_lane(const Lanes *lanes, const Lane *lane, const RoundAxis *axis, Color color,
                       Canvas *canvas) {
    int *changes = calloc((size_t)lanes->match->rounds + 2, sizeof *changes);
    if (!changes) {
        canvas->is_out_of_memory = true;
        return;
    }
    canvas_fill(canvas, (Area){axis->left, lane->y, axis->right - axis->left, lane->height},
                canvas->page->theme->blank);
    count_changes(lanes, lane, changes);
    trace_bars(lane, changes, lanes->match->settings.robots, axis, canvas);
    canvas_color(canvas, color);
    cairo_fill(canvas->cr);
    free(changes);
}

void lanes_paint(const Lanes *lanes, const RoundAxis *axis, const SeatStyle *styles,
                 Canvas *canvas) {
    const Page *page = canvas->page;
    double em = page->em;
    for (int i = 0; i < lanes->count; i++) {
        const Lane *lane = &lanes->items[i];
        const SeatStyle *style = &styles[lane->seat];
        double y = lane->y + lane->height / 2;
        LabelStyle label = {.font = FONT_SMALL, .color = style->text};
        paint_lane(lanes, lane, axis, style->color, canvas);
        label_paint(canvas, kinds[lane->kind].label, (Spot){axis->right + LABEL_INDENT * em, y},
                    label);
        if (starts_seat(lanes, i)) {
            marker_paint_point(canvas, style, (Spot){axis->left - 1.6 * em, y}, 0.27 * em);
            label.alignment = ALIGN_CENTER;
            label_paint(canvas, (char[]){seat_letter(lane->seat), '\0'},
                        (Spot){axis->left - 0.7 * em, y}, label);
        }
    }
}
