/* Marks for the episodes under way: arrows to targets, and outlines around halted robots. */
#include <math.h>

#include "render/board/layers.h"

static const Dash PROWL_DASH = {2, {2.2, 1.8}};
static const Dash STOP_DASH = {2, {1.4, 1.4}};

/* In robot radii. */
static const double THICKNESS = 0.26;
static const double RING_RADIUS = 1.75;
static const double ARROWHEAD_LENGTH = 1.2;
static const double NEAR_BOW = 6.2; /* lifts the arrow between neighbours clear of them */

/* Strokes the path in ink, edged so that it shows on any ground. */
static void stroke_edged(const Canvas *canvas, double radius, const Dash *dash) {
    const Theme *theme = canvas->page->theme;
    canvas_pen(canvas, theme->background, 2.2 * THICKNESS * radius, NULL);
    canvas_translucent(canvas, theme->background, 0.8);
    cairo_stroke_preserve(canvas->cr);
    canvas_pen(canvas, theme->ink, THICKNESS * radius, dash);
    cairo_stroke(canvas->cr);
}

static Spot toward(Spot from, Spot to, double distance) {
    double share = distance / hypot(to.x - from.x, to.y - from.y);
    return (Spot){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

/* A parabola from the start to the tip, drawn towards the bend. */
typedef struct {
    Spot start, bend, tip;
} Arrow;

static void paint_arrow(const Canvas *canvas, Arrow arrow, double radius, EpisodeKind kind) {
    Spot start = arrow.start;
    Spot bend = arrow.bend;
    Spot neck = toward(arrow.tip, bend, 0.7 * ARROWHEAD_LENGTH * radius);
    cairo_move_to(canvas->cr, start.x, start.y);
    cairo_curve_to(canvas->cr, (start.x + 2 * bend.x) / 3, (start.y + 2 * bend.y) / 3,
                   (neck.x + 2 * bend.x) / 3, (neck.y + 2 * bend.y) / 3, neck.x, neck.y);
    stroke_edged(canvas, radius, kind == EPISODE_PROWL ? &PROWL_DASH : NULL);
    canvas_trace_arrowhead(canvas, bend, arrow.tip, ARROWHEAD_LENGTH * radius);
    canvas_pen(canvas, canvas->page->theme->background, THICKNESS * radius, NULL);
    cairo_stroke_preserve(canvas->cr);
    canvas_color(canvas, canvas->page->theme->ink);
    cairo_fill(canvas->cr);
}

static Spot robot_spot(const Scene *scene, const BoardGrid *grid, int seat, int robot) {
    return board_grid_center(grid, game_team(&scene->game, seat)[robot]);
}

/* The arrow bows towards the middle of the board, so that it never leaves the picture. */
static Arrow arrow_to_target(const Scene *scene, const BoardGrid *grid, const Episode *episode) {
    double radius = robot_radius(grid);
    Spot from = robot_spot(scene, grid, episode->seat, episode->robot);
    Spot to = robot_spot(scene, grid, episode->target_seat, episode->target_robot);
    if (from.x == to.x && from.y == to.y) {
        from.x -= radius;
        to.x += radius;
    }
    double length = hypot(to.x - from.x, to.y - from.y);
    Spot middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    Spot side = {(to.y - from.y) / length, (from.x - to.x) / length};
    Spot center = area_center(grid->area);
    double bow = fmax(NEAR_BOW * radius - 0.4 * length, 0.12 * length + radius);
    if ((center.x - middle.x) * side.x + (center.y - middle.y) * side.y < 0) {
        bow = -bow;
    }
    Spot bend = {middle.x + bow * side.x, middle.y + bow * side.y};
    return (Arrow){from, bend, toward(to, bend, 1.25 * radius)};
}

/* `share` runs from 0 at the start to 1 at the tip. */
static Spot arrow_spot(Arrow arrow, double share) {
    double start = (1 - share) * (1 - share);
    double tip = share * share;
    double bend = 1 - start - tip;
    return (Spot){start * arrow.start.x + bend * arrow.bend.x + tip * arrow.tip.x,
                  start * arrow.start.y + bend * arrow.bend.y + tip * arrow.tip.y};
}

/* Four corners, which leave room for the ring of a target on the same cell. */
static void trace_brackets(cairo_t *cr, Spot at, double reach) {
    for (int x = -1; x <= 1; x += 2) {
        for (int y = -1; y <= 1; y += 2) {
            cairo_move_to(cr, at.x + x * reach, at.y + y * reach / 2);
            cairo_line_to(cr, at.x + x * reach, at.y + y * reach);
            cairo_line_to(cr, at.x + x * reach / 2, at.y + y * reach);
        }
    }
}

static void paint_halt(const Canvas *canvas, Spot at, double radius, EpisodeKind kind) {
    if (kind == EPISODE_STANDOFF) {
        trace_brackets(canvas->cr, at, OVERLAY_REACH * radius);
    } else {
        cairo_arc(canvas->cr, at.x, at.y, RING_RADIUS * radius, 0, 2 * M_PI);
    }
    stroke_edged(canvas, radius, kind == EPISODE_STOP ? &STOP_DASH : NULL);
}

static bool has_arrow(EpisodeKind kind) {
    return kind == EPISODE_CHASE || kind == EPISODE_PROWL;
}

static bool is_within(const Episode *episode, int first_round, int last_round) {
    return episode->first_round <= last_round && episode->last_round >= first_round;
}

/* Which robots are in an episode other than a stop, all through some rounds. */
typedef struct {
    bool is_busy[MAX_SEATS][MAX_ROBOTS];
} Busy;

static void find_busy(const Episodes *episodes, int first_round, int last_round, Busy *busy) {
    *busy = (Busy){0};
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        if (episode->kind != EPISODE_STOP && episode->first_round <= first_round &&
            episode->last_round >= last_round) {
            busy->is_busy[episode->seat][episode->robot] = true;
        }
    }
}

/* A stop is marked only where no other episode says more. */
static bool is_marked(const Episode *episode, const Busy *busy, int first_round, int last_round) {
    return is_within(episode, first_round, last_round) &&
           !(episode->kind == EPISODE_STOP && busy->is_busy[episode->seat][episode->robot]);
}

bool overlay_shows_kind(const Scene *scene, EpisodeKind kind, int first_round, int last_round) {
    Busy busy;
    find_busy(scene->episodes, first_round, last_round, &busy);
    for (size_t i = 0; i < scene->episodes->count; i++) {
        const Episode *episode = &scene->episodes->items[i];
        if (episode->kind == kind && is_marked(episode, &busy, first_round, last_round)) {
            return true;
        }
    }
    return false;
}

static void paint_episode(const Scene *scene, const Episode *episode, const BoardGrid *grid,
                          Canvas *canvas) {
    double radius = robot_radius(grid);
    if (has_arrow(episode->kind)) {
        paint_arrow(canvas, arrow_to_target(scene, grid, episode), radius, episode->kind);
    } else {
        paint_halt(canvas, robot_spot(scene, grid, episode->seat, episode->robot), radius,
                   episode->kind);
    }
}

bool overlay_claim_arrows(const Scene *scene, const BoardGrid *grid, Areas *taken) {
    static const double shares[] = {0.1, 0.25, 0.5, 0.75, 0.9, 1};
    double side = robot_radius(grid);
    for (size_t i = 0; scene->episodes && i < scene->episodes->count; i++) {
        const Episode *episode = &scene->episodes->items[i];
        if (!has_arrow(episode->kind) ||
            !is_within(episode, scene->game.round, scene->game.round)) {
            continue;
        }
        Arrow arrow = arrow_to_target(scene, grid, episode);
        for (int j = 0; j < COUNT_OF(shares); j++) {
            if (!ARRAY_PUSH(taken, area_around(arrow_spot(arrow, shares[j]), side, side))) {
                return false;
            }
        }
    }
    return true;
}

void overlay_paint(const Scene *scene, const BoardGrid *grid, Canvas *canvas) {
    if (!scene->episodes) {
        return;
    }
    int round = scene->game.round;
    Busy busy;
    find_busy(scene->episodes, round, round, &busy);
    for (size_t i = 0; i < scene->episodes->count; i++) {
        if (is_marked(&scene->episodes->items[i], &busy, round, round)) {
            paint_episode(scene, &scene->episodes->items[i], grid, canvas);
        }
    }
}

void overlay_paint_symbol(Canvas *canvas, Area area, const void *data, int variant) {
    (void)data;
    EpisodeKind kind = (EpisodeKind)variant;
    Spot center = area_center(area);
    if (has_arrow(kind)) {
        Arrow arrow = {{area.x, center.y}, center, {area_right(area), center.y}};
        paint_arrow(canvas, arrow, 0.42 * area.height, kind);
    } else {
        paint_halt(canvas, center, 0.27 * area.height, kind);
    }
}
