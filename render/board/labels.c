/* The text on a board: what marks say, and the robots' names. Each label is tried in many places
 * around its subject, and goes where it hides least and is least likely to be misread. */
#include <math.h>

#include "common/number.h"
#include "render/board/layers.h"

enum {
    MAX_NAMES_IN_LABEL = 3,
    RINGS = 5,
    RINGS_FOR_MARKS = 60,
    MAP_PIXELS_AN_EM = 8,
    MAX_MAP_PIXELS = 1024
};

/* In ems. */
static const double FIRST_GAP = 0.12;
static const double RING_STEP = 0.45;
static const double LABEL_SPACING = 0.25;
static const double MIN_LEADER = 0.8;

/* What a place costs, in rings farther out. */
static const double COST_OF_FULL_COVER = 40;
static const double COST_OF_DOUBT = 2.5;
static const double COST_OF_COLLISION = 1000;

typedef struct {
    const SceneView *view;
    cairo_surface_t *map; /* how much of each pixel the obstacles cover, from the board's corner */
    double map_scale;
    ARRAY(Area) taken; /* by labels */
} LabelPlacer;

typedef struct {
    Area area;
    double cost;
    bool needs_leader;
} LabelPlace;

static bool map_obstacles(LabelPlacer *placer, void (*paint)(const SceneView *, Canvas *)) {
    const BoardGrid *grid = placer->view->grid;
    double scale = fmin(MAP_PIXELS_AN_EM / grid->page->em,
                        MAX_MAP_PIXELS / fmax(grid->area.width, grid->area.height));
    placer->map_scale = scale;
    placer->map = cairo_image_surface_create(CAIRO_FORMAT_A8, (int)ceil(grid->area.width * scale),
                                             (int)ceil(grid->area.height * scale));
    Canvas canvas;
    canvas_init(&canvas, grid->page, placer->map);
    cairo_scale(canvas.cr, scale, scale);
    cairo_translate(canvas.cr, -grid->area.x, -grid->area.y);
    paint(placer->view, &canvas);
    Error ignored;
    bool ok = canvas_check(&canvas, &ignored);
    canvas_destroy(&canvas);
    cairo_surface_flush(placer->map);
    return ok;
}

/* From 0 to 1. */
static double share_covered(const LabelPlacer *placer, Area area) {
    Area board = placer->view->grid->area;
    double scale = placer->map_scale;
    int left = max_int(0, (int)lround((area.x - board.x) * scale));
    int top = max_int(0, (int)lround((area.y - board.y) * scale));
    int right =
        min_int(cairo_image_surface_get_width(placer->map), left + (int)ceil(area.width * scale));
    int bottom =
        min_int(cairo_image_surface_get_height(placer->map), top + (int)ceil(area.height * scale));
    const unsigned char *pixels = cairo_image_surface_get_data(placer->map);
    int stride = cairo_image_surface_get_stride(placer->map);
    int sum = 0;
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            sum += pixels[y * stride + x];
        }
    }
    return sum / (UINT8_MAX * fmax(1, (right - left) * (bottom - top)));
}

static Spot nearest_within(Area area, Spot spot) {
    return (Spot){fmax(area.x, fmin(spot.x, area_right(area))),
                  fmax(area.y, fmin(spot.y, area_bottom(area)))};
}

static double gap_between(Area a, Area b) {
    Spot on_a = nearest_within(a, area_center(b));
    return spot_distance(on_a, nearest_within(b, on_a));
}

static Area stack_area(const RobotStack *stack) {
    return area_around(stack->center, 2 * stack->reach, 2 * stack->reach);
}

/* A place that is sure to cost more than `limit` is not looked at further. */
static LabelPlace judge(const LabelPlacer *placer, Area area, Area subject, double cost,
                        double limit) {
    double em = placer->view->grid->page->em;
    double gap = gap_between(area, subject);
    LabelPlace place = {area, cost + COST_OF_FULL_COVER * share_covered(placer, area),
                        gap > MIN_LEADER * em};
    Area spaced = area_around(area_center(area), area.width + 2 * LABEL_SPACING * em, area.height);
    for (size_t i = 0; i < placer->taken.count && place.cost < limit; i++) {
        place.cost += area_overlaps(spaced, placer->taken.items[i]) ? COST_OF_COLLISION : 0;
    }
    bool is_in_doubt = false;
    for (size_t i = 0; i < placer->view->stacks->stacks.count && place.cost < limit; i++) {
        const RobotStack *stack = &placer->view->stacks->stacks.items[i];
        Area other = stack_area(stack);
        if (stack->is_shown && area_overlaps(area_grown(area, gap + LABEL_SPACING * em), other) &&
            !area_encloses(subject, other)) {
            is_in_doubt = true;
            place.cost += area_overlaps(area, area_grown(other, -stack->marker_radius / 2))
                              ? COST_OF_COLLISION / 2
                              : 0;
        }
    }
    place.cost += is_in_doubt ? COST_OF_DOUBT : 0;
    place.needs_leader |= is_in_doubt;
    return place;
}

static Area moved_within(Area bounds, Area area) {
    area.x = fmax(bounds.x, fmin(area.x, area_right(bounds) - area.width));
    area.y = fmax(bounds.y, fmin(area.y, area_bottom(bounds) - area.height));
    return area;
}

/* The cheapest place on the board, if it costs less than `limit`. */
static LabelPlace find_place(const LabelPlacer *placer, Area subject, Extent size, int rings,
                             double limit) {
    static const Spot directions[] = {{1, 0},  {-1, 0},  {0, -1}, {0, 1},
                                      {1, -1}, {-1, -1}, {1, 1},  {-1, 1}};
    const BoardGrid *grid = placer->view->grid;
    Spot middle = area_center(subject);
    LabelPlace best = {.cost = limit};
    for (int ring = 0; ring < rings && ring < best.cost; ring++) {
        double gap = (FIRST_GAP + RING_STEP * ring) * grid->page->em;
        for (int i = 0; i < COUNT_OF(directions); i++) {
            Spot center = {middle.x + directions[i].x * (gap + (subject.width + size.width) / 2),
                           middle.y + directions[i].y *
                                          (subject.height + size.height + 2 * gap -
                                           2 * FIRST_GAP * grid->page->em) /
                                          2};
            Area area = moved_within(grid->area, area_around(center, size.width, size.height));
            LabelPlace place = judge(placer, area, subject, ring, best.cost);
            best = place.cost < best.cost ? place : best;
        }
    }
    return best;
}

static void paint_leader(const Canvas *canvas, Area subject, Area label) {
    Spot start =
        nearest_within(area_grown(subject, -FIRST_GAP * canvas->page->em), area_center(label));
    Spot end = nearest_within(label, start);
    cairo_move_to(canvas->cr, start.x, start.y);
    cairo_line_to(canvas->cr, end.x, end.y);
    canvas_stroke_edged(canvas, canvas->page->theme->muted, page_hairline(canvas->page), NULL);
}

/* A label that need not be shown is left out if it would hide a robot or another label. */
static void place_label(LabelPlacer *placer, const char *text, LabelStyle style, Area subject,
                        bool must_show, Canvas *canvas) {
    Extent size = label_measure(canvas->page, text, style.font, style.wrap_width);
    double limit = must_show ? INFINITY : COST_OF_COLLISION / 2;
    LabelPlace place =
        find_place(placer, subject, size, must_show ? RINGS_FOR_MARKS : RINGS, limit);
    if (place.cost == limit ||
        !(must_show || area_encloses(area_grown(placer->view->grid->area, 1), place.area))) {
        return;
    }
    if (place.needs_leader) {
        paint_leader(canvas, subject, place.area);
    }
    label_paint(canvas, text, area_center(place.area), style);
    canvas->is_out_of_memory |= !ARRAY_PUSH(&placer->taken, place.area);
}

static void label_marks(LabelPlacer *placer, Canvas *canvas) {
    const BoardOptions *options = &placer->view->scene->options;
    const BoardGrid *grid = placer->view->grid;
    for (int i = 0; i < options->mark_count; i++) {
        const BoardMark *mark = &options->marks[i];
        int number = mark_number(options, i, grid);
        char digits[NUMBER_TEXT_SIZE];
        label_spell_number(number, digits);
        if (mark->text) {
            Area box = area_grown(mark_area(mark, grid), 2 * FIRST_GAP * grid->page->em);
            place_label(placer, number ? digits : mark->text, mark_text_style(grid), box, true,
                        canvas);
        }
    }
}

static void spell_stack(const RobotStack *stack, Buffer *text) {
    int named = stack->count > MAX_NAMES_IN_LABEL ? MAX_NAMES_IN_LABEL - 1 : stack->count;
    buffer_clear(text);
    for (int i = 0; i < named; i++) {
        const PlacedRobot *robot = &stack->robots[i];
        buffer_printf(text, "%s%c%d", i ? " " : "", seat_letter(robot->seat), robot->robot);
    }
    if (named < stack->count) {
        buffer_printf(text, " +%d", stack->count - named);
    }
}

static void label_robots(LabelPlacer *placer, Canvas *canvas) {
    LabelStyle style = {.font = FONT_SMALL,
                        .color = canvas->page->theme->ink,
                        .alignment = ALIGN_CENTER,
                        .has_halo = true};
    Buffer text = {0};
    for (size_t i = 0; i < placer->view->stacks->stacks.count; i++) {
        const RobotStack *stack = &placer->view->stacks->stacks.items[i];
        if (stack->is_shown) {
            spell_stack(stack, &text);
            place_label(placer, buffer_text(&text), style, stack_area(stack), false, canvas);
        }
    }
    canvas->is_out_of_memory |= text.failed;
    buffer_destroy(&text);
}

void labels_paint(const SceneView *view, void (*paint_obstacles)(const SceneView *, Canvas *),
                  Canvas *canvas) {
    const BoardOptions *options = &view->scene->options;
    if (!options->has_labels && options->mark_count == 0) {
        return;
    }
    LabelPlacer placer = {.view = view};
    if (map_obstacles(&placer, paint_obstacles)) {
        label_marks(&placer, canvas);
        if (options->has_labels) {
            label_robots(&placer, canvas);
        }
    } else {
        canvas->is_out_of_memory = true;
    }
    cairo_surface_destroy(placer.map);
    ARRAY_DESTROY(&placer.taken);
}
