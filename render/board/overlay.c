/* The episodes under way: an arrow from a robot that is after another, and otherwise an outline. */
#include <math.h>

#include "render/board/layers.h"

static const Dash PROWL_DASH = {2, {2.4, 1.6}};
static const Dash STOP_DASH = {2, {1.4, 1.4}};

/* In ems, for robots of the usual size. */
static const double USUAL_ROBOT_RADIUS = 0.33;
static const double THICKNESS = 0.095;
static const double OUTLINE_GAP = 0.2;
static const double ARROWHEAD_LENGTH = 0.5;
static const double MIN_ARROW_LENGTH = 1.35;

static const double BOW = 0.1;             /* of an arrow's length */
static const double DISC_OPACITY = 0.85;   /* of the pale disc within an outline */
static const double LOOP_GAP_ANGLE = 1.15; /* radians */

/* The overlay's em, which grows and shrinks with the robots, but less than they do. */
static double overlay_em(const BoardGrid *grid) {
    double em = grid->page->em;
    return em * fmin(1.4, sqrt(robot_radius(grid) / (USUAL_ROBOT_RADIUS * em)));
}

static bool has_arrow(EpisodeKind kind) {
    return kind == EPISODE_CHASE || kind == EPISODE_PROWL;
}

/* A parabola from the start to the tip, drawn towards the bend. */
typedef struct {
    Spot start, bend, tip;
} Arrow;

static void trace_shaft(cairo_t *cr, Arrow arrow, double em) {
    Spot start = arrow.start;
    Spot bend = arrow.bend;
    Spot neck = spot_toward(arrow.tip, bend, 0.7 * ARROWHEAD_LENGTH * em);
    cairo_move_to(cr, start.x, start.y);
    cairo_curve_to(cr, (start.x + 2 * bend.x) / 3, (start.y + 2 * bend.y) / 3,
                   (neck.x + 2 * bend.x) / 3, (neck.y + 2 * bend.y) / 3, neck.x, neck.y);
}

/* The head goes between the shaft's edge and its ink, so that neither edge cuts the arrow. */
static void paint_arrow(const Canvas *canvas, Arrow arrow, double em, EpisodeKind kind) {
    const Theme *theme = canvas->page->theme;
    trace_shaft(canvas->cr, arrow, em);
    canvas_pen(canvas, theme->background, 2.4 * THICKNESS * em, NULL);
    cairo_stroke(canvas->cr);
    canvas_arrowhead(canvas, arrow.bend, arrow.tip, ARROWHEAD_LENGTH * em, theme->ink);
    trace_shaft(canvas->cr, arrow, em);
    canvas_pen(canvas, theme->ink, THICKNESS * em, kind == EPISODE_PROWL ? &PROWL_DASH : NULL);
    cairo_stroke(canvas->cr);
}

static Spot shifted(Spot spot, Spot direction, double distance) {
    return (Spot){spot.x + distance * direction.x, spot.y + distance * direction.y};
}

/* An arrow bows towards the middle of the board, so that it stays in the picture. Between robots
 * too close for that, it runs straight beside them, from the chaser's end to the target's. */
static Arrow arrow_to_target(const SceneView *view, const Episode *episode, double em) {
    const RobotStack *own = stacks_find(view->stacks, episode->seat, episode->robot);
    const RobotStack *target =
        stacks_find(view->stacks, episode->target_seat, episode->target_robot);
    Spot from = own->center;
    Spot to = target->center;
    if (own == target) {
        from = stacks_robot_spot(view->stacks, episode->seat, episode->robot);
        to = stacks_robot_spot(view->stacks, episode->target_seat, episode->target_robot);
    }
    double length = spot_distance(from, to);
    Spot along =
        length > 0 ? (Spot){(to.x - from.x) / length, (to.y - from.y) / length} : (Spot){1, 0};
    Spot middle = {(own->center.x + target->center.x) / 2, (own->center.y + target->center.y) / 2};
    Spot center = area_center(view->grid->area);
    double turn = (center.x - middle.x) * along.y < (center.y - middle.y) * along.x ? -1 : 1;
    Spot inward = {turn * along.y, -turn * along.x};

    double clearance = target->reach + (OUTLINE_GAP + THICKNESS) * em;
    if (length - own->reach - clearance >= 1.6 * ARROWHEAD_LENGTH * em) {
        Spot bend = shifted(middle, inward, BOW * length);
        return (Arrow){from, bend, spot_toward(to, bend, clearance)};
    }
    Spot beside = shifted(middle, inward, fmax(clearance, own->reach) + ARROWHEAD_LENGTH * em / 2);
    double half = fmax(length, MIN_ARROW_LENGTH * em) / 2;
    return (Arrow){shifted(beside, along, -half), beside, shifted(beside, along, half)};
}

/* Four corners, which leave room for the ring of a target on the same cell. */
static void trace_brackets(cairo_t *cr, Spot at, double reach) {
    for (int x = -1; x <= 1; x += 2) {
        for (int y = -1; y <= 1; y += 2) {
            cairo_move_to(cr, at.x + x * reach, at.y + y * reach * 0.6);
            cairo_line_to(cr, at.x + x * reach, at.y + y * reach);
            cairo_line_to(cr, at.x + x * reach * 0.6, at.y + y * reach);
        }
    }
}

static void trace_diamond(cairo_t *cr, Spot at, double reach) {
    for (int corner = 0; corner < 4; corner++) {
        cairo_line_to(cr, at.x + reach * cos(corner * M_PI_2), at.y + reach * sin(corner * M_PI_2));
    }
    cairo_close_path(cr);
}

static Spot on_circle(Spot center, double radius, double angle) {
    return shifted(center, (Spot){cos(angle), sin(angle)}, radius);
}

static void paint_outline(const Canvas *canvas, Spot at, double radius, double em,
                          EpisodeKind kind) {
    Color ink = canvas->page->theme->ink;
    if (kind == EPISODE_STANDOFF) {
        trace_brackets(canvas->cr, at, radius + THICKNESS * em);
    } else if (kind == EPISODE_EVADE) {
        trace_diamond(canvas->cr, at, 1.25 * radius);
    } else {
        cairo_arc(canvas->cr, at.x, at.y, radius, 0,
                  2 * M_PI - (kind == EPISODE_LOOP) * LOOP_GAP_ANGLE);
    }
    canvas_stroke_edged(canvas, ink, THICKNESS * em, kind == EPISODE_STOP ? &STOP_DASH : NULL);
    if (kind == EPISODE_LOOP) {
        Spot neck = on_circle(at, radius, -1.2 * LOOP_GAP_ANGLE);
        Spot tip = on_circle(at, 1.05 * radius, -0.3 * LOOP_GAP_ANGLE);
        canvas_arrowhead(canvas, neck, tip, 0.8 * ARROWHEAD_LENGTH * em, ink);
    }
}

/* Without it, paint shows between the robot and its outline, and at a small size the three merge.
 */
static void paint_disc(const Canvas *canvas, Spot at, double radius) {
    cairo_arc(canvas->cr, at.x, at.y, radius, 0, 2 * M_PI);
    canvas_translucent(canvas, canvas->page->theme->background, DISC_OPACITY);
    cairo_fill(canvas->cr);
}

/* Some rounds, and which robots are in an episode all through them that says more than a stop
 * or a loop, and is marked in its place. */
typedef struct {
    int first_round, last_round;
    bool is_engaged[MAX_SEATS][MAX_ROBOTS];
} Period;

static void period_init(Period *period, const Episodes *episodes, int first_round, int last_round) {
    *period = (Period){.first_round = first_round, .last_round = last_round};
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        if (!episode_kind_is_exact(episode->kind) && episode->first_round <= first_round &&
            episode->last_round >= last_round) {
            period->is_engaged[episode->seat][episode->robot] = true;
        }
    }
}

static bool is_marked(const Episode *episode, const Period *period) {
    return episode->first_round <= period->last_round &&
           episode->last_round >= period->first_round &&
           !(episode_kind_is_exact(episode->kind) &&
             period->is_engaged[episode->seat][episode->robot]);
}

bool overlay_shows_kind(const Scene *scene, EpisodeKind kind, int first_round, int last_round) {
    Period period;
    period_init(&period, scene->episodes, first_round, last_round);
    for (size_t i = 0; i < scene->episodes->count; i++) {
        const Episode *episode = &scene->episodes->items[i];
        if (episode->kind == kind && is_marked(episode, &period)) {
            return true;
        }
    }
    return false;
}

typedef enum { PASS_DISCS, PASS_OUTLINES, PASS_ARROWS, PASS_COUNT } OverlayPass;

static void paint_episode(const SceneView *view, const Episode *episode, OverlayPass pass,
                          Canvas *canvas) {
    double em = overlay_em(view->grid);
    const RobotStack *stack = stacks_find(view->stacks, episode->seat, episode->robot);
    double radius = stack->reach + OUTLINE_GAP * em;
    if (has_arrow(episode->kind)) {
        if (pass == PASS_ARROWS) {
            paint_arrow(canvas, arrow_to_target(view, episode, em), em, episode->kind);
        }
    } else if (pass == PASS_DISCS) {
        paint_disc(canvas, stack->center, radius);
    } else if (pass == PASS_OUTLINES) {
        paint_outline(canvas, stack->center, radius, em, episode->kind);
    }
}

void overlay_paint(const SceneView *view, Canvas *canvas) {
    const Episodes *episodes = view->scene->episodes;
    if (!episodes) {
        return;
    }
    Period now;
    period_init(&now, episodes, view->scene->game.round, view->scene->game.round);
    for (OverlayPass pass = 0; pass < PASS_COUNT; pass++) {
        for (size_t i = 0; i < episodes->count; i++) {
            if (is_marked(&episodes->items[i], &now)) {
                paint_episode(view, &episodes->items[i], pass, canvas);
            }
        }
    }
}

void overlay_paint_symbol(Canvas *canvas, Area area, const void *data, int variant) {
    (void)data;
    EpisodeKind kind = (EpisodeKind)variant;
    Spot center = area_center(area);
    double em = canvas->page->em;
    if (has_arrow(kind)) {
        paint_arrow(canvas, (Arrow){{area.x, center.y}, center, {area_right(area), center.y}}, em,
                    kind);
    } else {
        paint_outline(canvas, center, 0.48 * area.height, em, kind);
    }
}
