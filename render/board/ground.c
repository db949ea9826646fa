/* The cells. */
#include <math.h>
#include <string.h>

#include "render/board/layers.h"
#include "render/draw/marker.h"

/* In ems. Smaller cells have no lines between them. */
static const double LEAST_CELL_FOR_LINES = 0.38;
static const double WATERMARK_SPACING = 1.3;
static const double WATERMARK_RADIUS = 0.16;

static const double LINE_OPACITY = 0.22;
static const double WATERMARK_OPACITY = 0.55;

/* The first seats differ enough in lightness to be told apart in grey. */
enum { MOST_SEATS_WITHOUT_WATERMARKS = 2 };

/* The last x of the run of equal cells that starts here. */
static int run_end(const Game *game, Box shown, int x, int y) {
    Cell cell = game_cell(game, x, y);
    while (x < shown.right && game_cell(game, x + 1, y) == cell) {
        x++;
    }
    return x;
}

static bool row_has_run(const Game *game, Box shown, Box run, int y) {
    Cell cell = game_cell(game, run.left, run.top);
    return y >= shown.top && y <= shown.bottom && game_cell(game, run.left, y) == cell &&
           (run.left == shown.left || game_cell(game, run.left - 1, y) != cell) &&
           run_end(game, shown, run.left, y) == run.right;
}

typedef ARRAY(Box) Blocks;

/* Covers the cells with few rectangles, sorted by the cell's value: each is a run within a row,
 * and the same run in the rows beneath. */
static bool find_blocks(const Game *game, Box shown, Blocks blocks[CELL_OUTSIDE]) {
    for (int y = shown.top; y <= shown.bottom; y++) {
        for (int x = shown.left; x <= shown.right;) {
            Cell cell = game_cell(game, x, y);
            Box run = {(int16_t)x, (int16_t)y, (int16_t)run_end(game, shown, x, y), (int16_t)y};
            x = run.right + 1;
            if (cell == CELL_BLANK || row_has_run(game, shown, run, y - 1)) {
                continue;
            }
            while (row_has_run(game, shown, run, run.bottom + 1)) {
                run.bottom++;
            }
            if (!ARRAY_PUSH(&blocks[cell], run)) {
                return false;
            }
        }
    }
    return true;
}

/* One path for each colour, so that PDF viewers show no seams within it. */
static void paint_blocks(const Blocks *blocks, Color color, const BoardGrid *grid, Canvas *canvas) {
    if (blocks->count == 0) {
        return;
    }
    for (size_t i = 0; i < blocks->count; i++) {
        Area area = board_grid_area(grid, blocks->items[i]);
        cairo_rectangle(canvas->cr, area.x, area.y, area.width, area.height);
    }
    canvas_color(canvas, color);
    cairo_fill(canvas->cr);
}

static void paint_cells(const Scene *scene, const BoardGrid *grid, Canvas *canvas) {
    Blocks blocks[CELL_OUTSIDE] = {{0}};
    canvas->is_out_of_memory |= !find_blocks(&scene->game, grid->shown, blocks);
    for (int seat = 0; seat < scene->match->settings.seats; seat++) {
        paint_blocks(&blocks[cell_painted_by(seat)], scene->styles[seat].paint, grid, canvas);
        paint_blocks(&blocks[cell_filled_by(seat)], scene->styles[seat].fill, grid, canvas);
    }
    for (int i = 0; i < COUNT_OF(blocks); i++) {
        ARRAY_DESTROY(&blocks[i]);
    }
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
    if (grid->cell < fmax(LEAST_CELL_FOR_LINES * grid->page->em, 6 * page_hairline(grid->page))) {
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
    double radius = fmax(WATERMARK_RADIUS * em, 0.1 * grid->cell);
    int reach = (int)(radius / grid->cell + 0.5);
    for (int y = grid->shown.top; y <= grid->shown.bottom; y += row_step) {
        int stagger = (y / row_step) % 2 * row_step;
        for (int x = grid->shown.left + stagger; x <= grid->shown.right; x += 2 * row_step) {
            Cell cell = game_cell(&scene->game, x, y);
            if (cell_is_filled(cell) &&
                is_surrounded(&scene->game, grid->shown, point_at(x, y), reach)) {
                const SeatStyle *style = &scene->styles[cell_owner(cell)];
                marker_trace(canvas, style->marker, board_grid_center(grid, point_at(x, y)),
                             radius);
                canvas_color(canvas, color_mix(style->fill, grid->page->theme->background,
                                               WATERMARK_OPACITY));
                cairo_fill(canvas->cr);
            }
        }
    }
}

void ground_paint(const Scene *scene, const BoardGrid *grid, Canvas *canvas) {
    const Theme *theme = grid->page->theme;
    canvas_fill(canvas, grid->area, theme->blank);
    paint_lines(grid, canvas, theme->background, 1);
    paint_cells(scene, grid, canvas);
    paint_lines(grid, canvas, theme->background, LINE_OPACITY);
    if (scene->match->settings.seats > MOST_SEATS_WITHOUT_WATERMARKS && !theme->has_black_fills) {
        paint_watermarks(scene, grid, canvas);
    }
}
