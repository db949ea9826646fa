#include "render/board/mosaic.h"

#include <math.h>

#include "render/draw/hatch.h"

/* XML readers refuse an SVG with a very long path. */
enum { MAX_BLOCKS_A_PATH = 500 };

/* A hatch on cells narrower than this share of its usual pitch would only look like dirt. */
static const double MIN_HATCHED_CELL = 0.55;

typedef ARRAY(Box) Blocks;

static uint8_t value_at(const Mosaic *mosaic, int x, int y) {
    return mosaic->values[y * mosaic->stride + x];
}

/* The last x of the run of equal cells that starts here. */
static int run_end(const Mosaic *mosaic, Box shown, int x, int y) {
    uint8_t value = value_at(mosaic, x, y);
    while (x < shown.right && value_at(mosaic, x + 1, y) == value) {
        x++;
    }
    return x;
}

static bool row_has_run(const Mosaic *mosaic, Box shown, Box run, int y) {
    uint8_t value = value_at(mosaic, run.left, run.top);
    return y >= shown.top && y <= shown.bottom && value_at(mosaic, run.left, y) == value &&
           (run.left == shown.left || value_at(mosaic, run.left - 1, y) != value) &&
           run_end(mosaic, shown, run.left, y) == run.right;
}

/* A block is a run within a row, and the same run in the rows beneath. */
static bool find_blocks(const Mosaic *mosaic, Box shown, Blocks by_value[MOSAIC_COLORS]) {
    for (int y = shown.top; y <= shown.bottom; y++) {
        for (int x = shown.left; x <= shown.right;) {
            uint8_t value = value_at(mosaic, x, y);
            Box run = {(int16_t)x, (int16_t)y, (int16_t)run_end(mosaic, shown, x, y), (int16_t)y};
            x = run.right + 1;
            if (value == 0 || row_has_run(mosaic, shown, run, y - 1)) {
                continue;
            }
            while (row_has_run(mosaic, shown, run, run.bottom + 1)) {
                run.bottom++;
            }
            if (!ARRAY_PUSH(&by_value[value], run)) {
                return false;
            }
        }
    }
    return true;
}

/* Hatches what the path encloses, in step with the cells so that each looks the same. */
static void hatch_path(Hatch hatch, Color color, const BoardGrid *grid, Canvas *canvas) {
    double usual = hatch_usual_pitch(grid->page);
    if (hatch != HATCH_NONE && grid->cell >= MIN_HATCHED_CELL * usual) {
        cairo_save(canvas->cr);
        cairo_clip(canvas->cr);
        hatch_paint(canvas, hatch, grid->area, grid->cell / round(grid->cell / usual), color);
        cairo_restore(canvas->cr);
    }
    cairo_new_path(canvas->cr);
}

/* Many blocks share a path, so that PDF viewers show no seams between them. */
static void paint_blocks(const Blocks *blocks, Color color, Hatch hatch, const BoardGrid *grid,
                         Canvas *canvas) {
    for (size_t i = 0; i < blocks->count; i++) {
        Area area = board_grid_area(grid, blocks->items[i]);
        cairo_rectangle(canvas->cr, area.x, area.y, area.width, area.height);
        if (i + 1 == blocks->count || (i + 1) % MAX_BLOCKS_A_PATH == 0) {
            canvas_color(canvas, color);
            cairo_fill_preserve(canvas->cr);
            hatch_path(hatch, color, grid, canvas);
        }
    }
}

void mosaic_paint(const Mosaic *mosaic, const BoardGrid *grid, Canvas *canvas) {
    Blocks by_value[MOSAIC_COLORS] = {{0}};
    canvas->is_out_of_memory |= !find_blocks(mosaic, grid->shown, by_value);
    for (int value = 0; value < MOSAIC_COLORS; value++) {
        paint_blocks(&by_value[value], mosaic->colors[value], mosaic->hatches[value], grid, canvas);
        ARRAY_DESTROY(&by_value[value]);
    }
}
