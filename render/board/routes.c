/* Lines along which robots moved: recent trails, and the routes that --path asks for. */
#include <math.h>

#include "render/board/layers.h"

/* How far a line's colour is moved towards the ink, to show on its seat's own ground. */
static const double LINE_INK_SHARE = 0.45;

/* One robot's moves after `round`, up to `last_round`. */
typedef struct {
    int index;
    Point at;
    int round, last_round;
} Walk;

/* The ends of a traced walk. `before_end` is the centre of the cell before the last. */
typedef struct {
    Spot start, before_end, end;
    bool has_moved;
} Ends;

/* Adds the walk to the path, with a point only where it turns. */
static Ends trace_walk(const Match *match, Walk walk, const BoardGrid *grid, Canvas *canvas) {
    Spot start = board_grid_center(grid, walk.at);
    Ends ends = {start, start, start, false};
    char heading = MOVE_STAY;
    cairo_move_to(canvas->cr, start.x, start.y);
    while (walk.round < walk.last_round) {
        char move = match_moves(match, ++walk.round)[walk.index];
        Point next = point_move(walk.at, move, match->settings.size);
        if (point_equal(next, walk.at)) {
            continue;
        }
        if (ends.has_moved && move != heading) {
            cairo_line_to(canvas->cr, ends.end.x, ends.end.y);
        }
        ends = (Ends){start, ends.end, board_grid_center(grid, next), true};
        heading = move;
        walk.at = next;
    }
    cairo_line_to(canvas->cr, ends.end.x, ends.end.y);
    return ends;
}

static Color line_color(const Canvas *canvas, const SeatStyle *style) {
    return color_mix(style->color, canvas->page->theme->ink, LINE_INK_SHARE);
}

void trails_paint(const Scene *scene, const BoardGrid *grid, Canvas *canvas) {
    if (scene->options.trail_rounds == 0) {
        return;
    }
    const Settings *settings = &scene->match->settings;
    double thickness = 0.26 * robot_radius(grid);
    for (int index = 0; index < settings_all_robots(settings); index++) {
        Walk walk = {index, scene->trail_starts[index], scene->trail_round, scene->game.round};
        trace_walk(scene->match, walk, grid, canvas);
        const SeatStyle *style = &scene->styles[index / settings->robots];
        canvas_pen(canvas, line_color(canvas, style), thickness, NULL);
        cairo_stroke(canvas->cr);
    }
}

/* Strokes the path, from a hollow dot to an arrowhead. */
static void stroke_route(Canvas *canvas, Ends ends, Color color, double thickness) {
    cairo_t *cr = canvas->cr;
    Color background = canvas->page->theme->background;
    canvas_pen(canvas, background, 2 * thickness, NULL);
    cairo_stroke_preserve(cr);
    canvas_pen(canvas, color, thickness, NULL);
    cairo_stroke(cr);
    if (ends.has_moved) {
        double overshoot =
            1.5 * thickness / hypot(ends.end.x - ends.before_end.x, ends.end.y - ends.before_end.y);
        Spot tip = {ends.end.x + overshoot * (ends.end.x - ends.before_end.x),
                    ends.end.y + overshoot * (ends.end.y - ends.before_end.y)};
        canvas_trace_arrowhead(canvas, ends.before_end, tip, 4.5 * thickness);
        cairo_fill(cr);
    }
    cairo_arc(cr, ends.start.x, ends.start.y, 1.5 * thickness, 0, 2 * M_PI);
    canvas_color(canvas, background);
    cairo_fill_preserve(cr);
    canvas_pen(canvas, color, 0.8 * thickness, NULL);
    cairo_stroke(cr);
}

static void paint_route(const Scene *scene, const Route *route, int robot, const BoardGrid *grid,
                        Canvas *canvas) {
    const Match *match = scene->match;
    int index = route->seat * match->settings.robots + robot;
    Walk walk = {index, match->starts[index], route->first_round, route->last_round};
    for (int round = 1; round <= route->first_round; round++) {
        walk.at = point_move(walk.at, match_moves(match, round)[index], match->settings.size);
    }
    double thickness = fmin(0.36 * robot_radius(grid), 0.22 * grid->page->em);
    Ends ends = trace_walk(match, walk, grid, canvas);
    stroke_route(canvas, ends, line_color(canvas, &scene->styles[route->seat]), thickness);
}

void routes_paint(const Scene *scene, const BoardGrid *grid, Canvas *canvas) {
    for (int i = 0; i < scene->options.route_count; i++) {
        const Route *route = &scene->options.routes[i];
        for (int robot = 0; robot < scene->match->settings.robots; robot++) {
            if (route->robot == EVERY_ROBOT || route->robot == robot) {
                paint_route(scene, route, robot, grid, canvas);
            }
        }
    }
}

void route_paint_symbol(Canvas *canvas, Area area, const void *data, int variant) {
    (void)variant;
    double thickness = 0.12 * canvas->page->em;
    Spot start = {area.x + 2 * thickness, area_center(area).y};
    Spot end = {area_right(area) - 1.5 * thickness, start.y};
    cairo_move_to(canvas->cr, start.x, start.y);
    cairo_line_to(canvas->cr, end.x, end.y);
    stroke_route(canvas, (Ends){start, start, end, true}, line_color(canvas, data), thickness);
}
