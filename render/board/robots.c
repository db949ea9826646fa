/* The robots, fanned out where they share a cell, and their labels. */
#include <math.h>
#include <stdio.h>

#include "common/number.h"
#include "render/board/layers.h"
#include "render/draw/marker.h"

enum { MAX_NAMES_IN_LABEL = 3, LABEL_RINGS = 4, LABEL_DIRECTIONS = 8, EVERY_LAYER = -1 };

typedef struct {
    Point at;
    int seat, robot;
} Robot;

/* The robots on one cell, in order. */
typedef struct {
    const Robot *robots;
    int count;
    Spot center;
} Stack;

typedef ARRAY(Robot) Robots;
typedef ARRAY(Stack) Stacks;

static int compare_robots(const void *one, const void *other) {
    const Robot *a = one;
    const Robot *b = other;
    int by_cell = COMPARE(a->at.y * MAX_SIZE + a->at.x, b->at.y * MAX_SIZE + b->at.x);
    return by_cell ? by_cell
                   : COMPARE(a->seat * MAX_ROBOTS + a->robot, b->seat * MAX_ROBOTS + b->robot);
}

/* The stacks point into `robots`. */
static bool find_stacks(const Game *game, const BoardGrid *grid, Robots *robots, Stacks *stacks) {
    for (int index = 0; index < settings_all_robots(&game->settings); index++) {
        Robot robot = {game->robots[index], index / game->settings.robots,
                       index % game->settings.robots};
        if (box_contains(grid->shown, robot.at) && !ARRAY_PUSH(robots, robot)) {
            return false;
        }
    }
    ARRAY_SORT(robots, compare_robots);
    for (size_t first = 0, end = 0; first < robots->count; first = end) {
        const Robot *robot = &robots->items[first];
        while (end < robots->count && point_equal(robots->items[end].at, robot->at)) {
            end++;
        }
        Stack stack = {robot, (int)(end - first), board_grid_center(grid, robot->at)};
        if (!ARRAY_PUSH(stacks, stack)) {
            return false;
        }
    }
    return true;
}

/* Each seat on the cell shows once, or twice if it has several robots there. */
static void paint_stack(const Scene *scene, const Stack *stack, double radius, int layer,
                        Canvas *canvas) {
    int seats[2 * MAX_SEATS];
    int count = 0;
    for (int i = 0; i < stack->count; i++) {
        if (i < 2 || stack->robots[i - 2].seat != stack->robots[i].seat) {
            seats[count++] = stack->robots[i].seat;
        }
    }
    double size = count == 1 ? radius : radius * fmax(0.45, 0.94 - 0.06 * count);
    double spread = count == 1 ? 0 : radius * fmin(1.3, 0.4 + 0.12 * count);
    for (int i = 0; i < count; i++) {
        double angle = M_PI * (2.0 * i / count - 0.75);
        Spot at = {stack->center.x + spread * cos(angle), stack->center.y + spread * sin(angle)};
        if (layer == EVERY_LAYER) {
            marker_paint_robot(canvas, &scene->styles[seats[i]], at, size);
        } else {
            marker_paint_layer(canvas, &scene->styles[seats[i]], at, size, layer);
        }
    }
}

/* Where markers are much larger than cells, each robot's halo would rub out its neighbour and an
 * army would vanish. Painted layer by layer, they merge into one outlined shape. */
static void paint_stacks(const Scene *scene, const Stacks *stacks, const BoardGrid *grid,
                         Canvas *canvas) {
    double radius = robot_radius(grid);
    bool is_layered = radius > 0.8 * grid->cell;
    for (int pass = 0; pass < (is_layered ? ROBOT_LAYERS : 1); pass++) {
        for (size_t i = 0; i < stacks->count; i++) {
            paint_stack(scene, &stacks->items[i], radius, is_layered ? pass : EVERY_LAYER, canvas);
        }
    }
}

static void spell_stack(const Stack *stack, Buffer *text) {
    int named = stack->count > MAX_NAMES_IN_LABEL ? MAX_NAMES_IN_LABEL - 1 : stack->count;
    buffer_clear(text);
    for (int i = 0; i < named; i++) {
        const Robot *robot = &stack->robots[i];
        buffer_printf(text, "%s%c%d", i ? " " : "", seat_letter(robot->seat), robot->robot);
    }
    if (named < stack->count) {
        buffer_printf(text, " +%d", stack->count - named);
    }
}

static bool is_free(Area area, const Areas *taken) {
    for (size_t i = 0; i < taken->count; i++) {
        if (area_overlaps(area, taken->items[i])) {
            return false;
        }
    }
    return true;
}

/* Tries spots in widening rings. Returns the ring of the first that is free, or -1. */
static int find_room(const BoardGrid *grid, Spot robot, double clearance, Extent size,
                     const Areas *taken, Area *room) {
    static const Spot directions[LABEL_DIRECTIONS] = {{1, 0},  {-1, 0},  {0, -1}, {0, 1},
                                                      {1, -1}, {-1, -1}, {1, 1},  {-1, 1}};
    for (int ring = 0; ring < LABEL_RINGS; ring++) {
        double gap = clearance + (0.15 + 0.8 * ring) * grid->page->em;
        for (int i = 0; i < LABEL_DIRECTIONS; i++) {
            Spot center = {robot.x + directions[i].x * (gap + size.width / 2),
                           robot.y + directions[i].y * (gap + 0.4 * size.height)};
            *room = area_around(center, size.width, size.height);
            if (area_encloses(grid->area, *room) && is_free(*room, taken)) {
                return ring;
            }
        }
    }
    return -1;
}

static void paint_leader(const Canvas *canvas, Spot robot, double radius, Area label) {
    Spot end = {fmax(label.x, fmin(robot.x, area_right(label))),
                fmax(label.y, fmin(robot.y, area_bottom(label)))};
    double share = radius / hypot(end.x - robot.x, end.y - robot.y);
    cairo_move_to(canvas->cr, robot.x + share * (end.x - robot.x),
                  robot.y + share * (end.y - robot.y));
    cairo_line_to(canvas->cr, end.x, end.y);
    canvas_pen(canvas, canvas->page->theme->ink, page_hairline(canvas->page), NULL);
    cairo_stroke(canvas->cr);
}

/* A label for which there is no room is left out. */
static bool paint_labels(const Scene *scene, const Stacks *stacks, const BoardGrid *grid,
                         Canvas *canvas) {
    const Page *page = grid->page;
    double radius = robot_radius(grid);
    double clearance = (scene->episodes ? OVERLAY_REACH : 1.3) * radius;
    LabelStyle style = {
        .font = FONT_SMALL, .color = page->theme->ink, .alignment = ALIGN_CENTER, .has_halo = true};
    Areas taken = {0};
    Buffer text = {0};
    bool ok = overlay_claim_arrows(scene, grid, &taken);
    for (size_t i = 0; ok && i < stacks->count; i++) {
        ok = ARRAY_PUSH(&taken, area_around(stacks->items[i].center, 2 * radius, 2 * radius));
    }
    for (size_t i = 0; ok && i < stacks->count; i++) {
        const Stack *stack = &stacks->items[i];
        spell_stack(stack, &text);
        Extent size = label_measure(page, buffer_text(&text), style.font, NO_WRAP);
        Area room;
        int ring = find_room(grid, stack->center, clearance, size, &taken, &room);
        if (ring > 0) {
            paint_leader(canvas, stack->center, radius, room);
        }
        if (ring >= 0) {
            label_paint(canvas, buffer_text(&text), area_center(room), style);
            ok = ARRAY_PUSH(
                &taken, area_around(area_center(room), room.width + 0.5 * page->em, room.height));
        }
    }
    ok = ok && !text.failed;
    buffer_destroy(&text);
    ARRAY_DESTROY(&taken);
    return ok;
}

void robots_paint(const Scene *scene, const BoardGrid *grid, Canvas *canvas) {
    Robots robots = {0};
    Stacks stacks = {0};
    bool ok = find_stacks(&scene->game, grid, &robots, &stacks);
    paint_stacks(scene, &stacks, grid, canvas);
    ok = ok && (!scene->options.has_labels || paint_labels(scene, &stacks, grid, canvas));
    canvas->is_out_of_memory |= !ok;
    ARRAY_DESTROY(&stacks);
    ARRAY_DESTROY(&robots);
}
