/* Lines along which robots moved: recent trails, and the routes that --path asks for. */
#include <math.h>

#include "render/board/layers.h"

/* How far a line's colour is moved towards the ink, to show on its seat's own ground. */
static const double LINE_INK_SHARE = 0.45;

/* In line widths. */
static const double ARROWHEAD_LENGTH = 5.5;
static const double ARROWHEAD_SPACING = 28;

/* XML readers refuse an SVG with a very long path. */
enum { MAX_CORNERS_A_PATH = 1000, MAX_ARROWHEADS = 200 };

/* One robot's moves after `round`, up to `last_round`. */
typedef struct {
    int index;
    Point at;
    int round, last_round;
} Walk;

/* Where a walk starts, turns and ends. No two neighbours are the same. */
typedef ARRAY(Spot) Corners;

static bool find_corners(const SceneView *view, Walk walk, Corners *corners) {
    const Match *match = view->scene->match;
    char heading = MOVE_STAY;
    corners->count = 0;
    bool ok = ARRAY_PUSH(corners, board_grid_center(view->grid, walk.at));
    while (ok && walk.round < walk.last_round) {
        char move = match_moves(match, ++walk.round)[walk.index];
        Point next = point_move(walk.at, move, match->settings.size);
        if (!point_equal(next, walk.at)) {
            corners->count -= move == heading;
            ok = ARRAY_PUSH(corners, board_grid_center(view->grid, next));
            heading = move;
            walk.at = next;
        }
    }
    return ok;
}

static void stroke_corners(const Canvas *canvas, const Spot *corners, size_t count, Color color,
                           double thickness) {
    canvas_pen(canvas, color, thickness, NULL);
    for (size_t i = 0; i < count; i++) {
        cairo_line_to(canvas->cr, corners[i].x, corners[i].y);
        if (i % MAX_CORNERS_A_PATH == MAX_CORNERS_A_PATH - 1) {
            cairo_stroke(canvas->cr);
            cairo_move_to(canvas->cr, corners[i].x, corners[i].y);
        }
    }
    cairo_stroke(canvas->cr);
}

static Color line_color(const Canvas *canvas, const SeatStyle *style) {
    Color ink = canvas->page->theme->ink;
    return style ? color_mix(style->color, ink, LINE_INK_SHARE) : ink;
}

void trails_paint(const SceneView *view, Canvas *canvas) {
    const Scene *scene = view->scene;
    const Settings *settings = &scene->match->settings;
    Corners corners = {0};
    for (int index = 0; scene->options.trail_rounds > 0 && index < settings_all_robots(settings);
         index++) {
        Walk walk = {index, scene->trail_starts[index], scene->trail_round, scene->game.round};
        canvas->is_out_of_memory |= !find_corners(view, walk, &corners);
        stroke_corners(canvas, corners.items, corners.count,
                       line_color(canvas, &scene->styles[index / settings->robots]),
                       0.26 * robot_radius(view->grid));
    }
    ARRAY_DESTROY(&corners);
}

/* An arrowhead at the end would lie under the robot, and one alone would not show which way the
 * route goes where it crosses itself. So they stand at even distances, counted back from one that
 * is `clearance` short of the end, and each keeps clear of corners if its stretch is long enough.
 */
static void paint_arrowheads(const Canvas *canvas, const Spot *corners, size_t count, Color color,
                             double thickness, double clearance) {
    double head = ARROWHEAD_LENGTH * thickness;
    double total = 0;
    for (size_t i = 1; i < count; i++) {
        total += spot_distance(corners[i - 1], corners[i]);
    }
    double spacing = fmax(ARROWHEAD_SPACING * thickness, total / MAX_ARROWHEADS);
    double next = fmin(clearance, total / 2);
    for (size_t i = count - 1; i > 0; i--) {
        double length = spot_distance(corners[i], corners[i - 1]);
        while (next < length) {
            double back = fmin(next, fmax(length - head, (length - head) / 2));
            Spot behind = spot_toward(corners[i], corners[i - 1], length + head);
            canvas_arrowhead(canvas, behind, spot_toward(corners[i], behind, back), head, color);
            next += spacing;
        }
        next -= length;
    }
}

/* The line starts at a hollow dot. There is at least one corner. */
static void paint_route_line(const Canvas *canvas, const Spot *corners, size_t count, Color color,
                             double thickness, double clearance) {
    Color background = canvas->page->theme->background;
    stroke_corners(canvas, corners, count, background, 2 * thickness);
    paint_arrowheads(canvas, corners, count, color, thickness, clearance);
    stroke_corners(canvas, corners, count, color, thickness);
    cairo_arc(canvas->cr, corners->x, corners->y, 1.5 * thickness, 0, 2 * M_PI);
    canvas_color(canvas, background);
    cairo_fill_preserve(canvas->cr);
    canvas_pen(canvas, color, 0.8 * thickness, NULL);
    cairo_stroke(canvas->cr);
}

static void paint_route(const SceneView *view, const Route *route, int robot, Canvas *canvas) {
    const Scene *scene = view->scene;
    const Match *match = scene->match;
    int index = route->seat * match->settings.robots + robot;
    int last = route->ends_at_round_shown ? scene->game.round : route->last_round;
    Walk walk = {index, match->starts[index], route->first_round, last};
    for (int round = 1; round <= route->first_round; round++) {
        walk.at = point_move(walk.at, match_moves(match, round)[index], match->settings.size);
    }
    Corners corners = {0};
    if (find_corners(view, walk, &corners)) {
        const RobotStack *stack = stacks_find(view->stacks, route->seat, robot);
        bool ends_at_robot =
            spot_distance(corners.items[corners.count - 1], stack->center) < stack->reach;
        paint_route_line(canvas, corners.items, corners.count,
                         line_color(canvas, &scene->styles[route->seat]),
                         fmin(0.36 * robot_radius(view->grid), 0.2 * canvas->page->em),
                         ends_at_robot ? stack->reach : 0);
    } else {
        canvas->is_out_of_memory = true;
    }
    ARRAY_DESTROY(&corners);
}

void routes_paint(const SceneView *view, Canvas *canvas) {
    const Scene *scene = view->scene;
    for (int i = 0; i < scene->options.route_count; i++) {
        const Route *route = &scene->options.routes[i];
        for (int robot = 0; robot < scene->match->settings.robots; robot++) {
            if (route->robot == EVERY_ROBOT || route->robot == robot) {
                paint_route(view, route, robot, canvas);
            }
        }
    }
}

void route_paint_symbol(Canvas *canvas, Area area, const void *data, int variant) {
    (void)variant;
    double thickness = 0.1 * canvas->page->em;
    double y = area_center(area).y;
    Spot ends[] = {{area.x + 2 * thickness, y}, {area_right(area), y}};
    paint_route_line(canvas, ends, COUNT_OF(ends), line_color(canvas, data), thickness, 0);
}
