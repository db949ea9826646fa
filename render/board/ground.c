/* The cells. */
#include <math.h>

#include "render/board/layers.h"
#include "render/board/mosaic.h"
#include "render/draw/marker.h"

/* In ems. Smaller cells have no lines between them: on the bare board, and then on colour, where
 * a fine mesh only muddies the picture and swells the file. */
static const double MIN_CELL_FOR_LINES = 0.38;
static const double MIN_CELL_FOR_LINES_ON_COLOR = 1.2;
static const double WATERMARK_SPACING = 1.3;
static const double MAX_WATERMARK_RADIUS = 0.18;

static const double WATERMARK_RADIUS = 0.52; /* in robot radii */
static const double LINE_OPACITY = 0.22;
static const double WATERMARK_OPACITY = 0.55;

/* Two seats need no watermarks if their fills differ this much in grey, or the author chose them.
 */
static const double MIN_LIGHTNESS_DIFFERENCE = 14;

static void paint_cells(const Scene *scene, const BoardGrid *grid, Canvas *canvas) {
    Mosaic mosaic = {.values = scene->game.cells, .stride = scene->game.stride};
    for (int seat = 0; seat < scene->match->settings.seats; seat++) {
        mosaic.colors[cell_painted_by(seat)] = scene->styles[seat].paint;
        mosaic.hatches[cell_painted_by(seat)] = scene->styles[seat].hatch;
        mosaic.colors[cell_filled_by(seat)] = scene->styles[seat].fill;
    }
    mosaic_paint(&mosaic, grid, canvas);
}

static void trace_lines(const BoardGrid *grid, Canvas *canvas, bool is_down) {
    double thickness = page_hairline(grid->page);
    double offset = page_snap(grid->page, thickness / 2);
    Box cell = grid->shown;
    int16_t *position = is_down ? &cell.left : &cell.top;
    while (++*position <= (is_down ? cell.right : cell.bottom)) {
        Area rest = board_grid_area(grid, cell);
        if (is_down) {
            cairo_rectangle(canvas->cr, rest.x - offset, rest.y, thickness, rest.height);
        } else {
            cairo_rectangle(canvas->cr, rest.x, rest.y - offset, rest.width, thickness);
        }
    }
}

/* Filled one direction at a time, which spares cairo finding every crossing. */
static void paint_lines(const BoardGrid *grid, Canvas *canvas, Color color, double opacity) {
    if (grid->cell < fmax(MIN_CELL_FOR_LINES * grid->page->em, 6 * page_hairline(grid->page))) {
        return;
    }
    canvas_translucent(canvas, color, opacity);
    trace_lines(grid, canvas, true);
    cairo_fill(canvas->cr);
    trace_lines(grid, canvas, false);
    cairo_fill(canvas->cr);
}

/* A watermark may be larger than its cell, and must not spill onto other ground. */
static bool is_surrounded(const Game *game, Box shown, Point at, int reach) {
    for (int y = at.y - reach; y <= at.y + reach; y++) {
        for (int x = at.x - reach; x <= at.x + reach; x++) {
            if (!box_contains(shown, point_at(x, y)) ||
                game_cell(game, x, y) != game_cell_at(game, at)) {
                return false;
            }
        }
    }
    return true;
}

/* Dots filled ground with its owner's shape, in staggered rows, for readers without colour. */
static void paint_watermarks(const Scene *scene, const BoardGrid *grid, Canvas *canvas) {
    double em = grid->page->em;
    int row_step = (int)ceil(WATERMARK_SPACING * em / 2 / grid->cell);
    double radius = fmin(WATERMARK_RADIUS * robot_radius(grid), MAX_WATERMARK_RADIUS * em);
    int reach = (int)(radius / grid->cell + 0.5);
    Color inks[MAX_SEATS] = {0};
    for (int seat = 0; seat < scene->match->settings.seats; seat++) {
        Color fill = scene->styles[seat].fill;
        inks[seat] = color_mix(fill, color_on(fill), WATERMARK_OPACITY);
    }
    for (int y = grid->shown.top; y <= grid->shown.bottom; y += row_step) {
        int stagger = (y / row_step) % 2 * row_step;
        for (int x = grid->shown.left + stagger; x <= grid->shown.right; x += 2 * row_step) {
            Cell cell = game_cell(&scene->game, x, y);
            if (cell_is_filled(cell) &&
                is_surrounded(&scene->game, grid->shown, point_at(x, y), reach)) {
                const SeatStyle *style = &scene->styles[cell_owner(cell)];
                marker_trace(canvas, style->marker, board_grid_center(grid, point_at(x, y)),
                             radius);
                canvas_color(canvas, inks[cell_owner(cell)]);
                cairo_fill(canvas->cr);
            }
        }
    }
}

static bool needs_watermarks(const Scene *scene) {
    int seats = scene->match->settings.seats;
    if (seats == 1 || scene->page->theme->has_black_fills) {
        return false;
    }
    bool are_chosen = true;
    for (int seat = 0; seat < seats; seat++) {
        are_chosen &= page_chosen_color(scene->page, scene->match->seats[seat].player, &(Color){0});
    }
    double difference =
        fabs(color_lightness(scene->styles[0].fill) - color_lightness(scene->styles[1].fill));
    return seats > 2 || (!are_chosen && difference < MIN_LIGHTNESS_DIFFERENCE);
}

void ground_paint(const Scene *scene, const BoardGrid *grid, Canvas *canvas) {
    const Theme *theme = grid->page->theme;
    canvas_fill(canvas, grid->area, theme->blank);
    paint_lines(grid, canvas, theme->background, 1);
    paint_cells(scene, grid, canvas);
    if (grid->cell >= MIN_CELL_FOR_LINES_ON_COLOR * grid->page->em) {
        paint_lines(grid, canvas, theme->background, LINE_OPACITY);
    }
    if (needs_watermarks(scene)) {
        paint_watermarks(scene, grid, canvas);
    }
}
