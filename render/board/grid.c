#include "render/board/grid.h"

#include <math.h>

#include "common/number.h"
#include "render/draw/ticks.h"

/* Cells are all one whole number of pixels if that uses this much of the room. */
static const double MIN_SHARE_FOR_EVEN_CELLS = 0.95;

/* In ems. */
static const double TICK_LENGTH = 0.3;
static const double TICK_ROOM = 0.5;
static const double TICK_SPACING = 2.2;

enum { MAX_TICKS = 9 };

BoardGrid board_grid_fit(const Page *page, Box shown, double side) {
    double cell = floor(side) / max_int(box_columns(shown), box_rows(shown));
    if (page->format == IMAGE_PNG && floor(cell) >= MIN_SHARE_FOR_EVEN_CELLS * cell) {
        cell = floor(cell);
    }
    Area area = {0, 0, fmax(1, page_snap(page, cell * box_columns(shown))),
                 fmax(1, page_snap(page, cell * box_rows(shown)))};
    return (BoardGrid){page, shown, area, cell};
}

void board_grid_move(BoardGrid *grid, Spot corner) {
    grid->area.x = page_snap(grid->page, corner.x);
    grid->area.y = page_snap(grid->page, corner.y);
}

/* Cells smaller than a pixel are blended, since rounding would make some vanish. */
static double edge(const BoardGrid *grid, int cells) {
    return grid->cell < 1 ? cells * grid->cell : page_snap(grid->page, cells * grid->cell);
}

Area board_grid_area(const BoardGrid *grid, Box cells) {
    double left = edge(grid, cells.left - grid->shown.left);
    double top = edge(grid, cells.top - grid->shown.top);
    return (Area){grid->area.x + left, grid->area.y + top,
                  edge(grid, cells.right + 1 - grid->shown.left) - left,
                  edge(grid, cells.bottom + 1 - grid->shown.top) - top};
}

Spot board_grid_center(const BoardGrid *grid, Point cell) {
    return area_center(board_grid_area(grid, (Box){cell.x, cell.y, cell.x, cell.y}));
}

double robot_radius(const BoardGrid *grid) {
    double em = grid->page->em;
    double side = fmax(grid->area.width, grid->area.height);
    double least = fmin(0.3 * em, 0.18 * em + 0.0055 * side);
    return fmax(least, fmin(0.46 * grid->cell, 0.3 * em + 0.16 * grid->cell));
}

Extent board_grid_axes_room(const Page *page, Box shown) {
    return (Extent){label_number_width(page, shown.bottom, FONT_SMALL) + TICK_ROOM * page->em,
                    label_line_height(page, FONT_SMALL) + TICK_ROOM * page->em};
}

void board_grid_paint_frame(const BoardGrid *grid, Canvas *canvas) {
    canvas_frame(canvas, grid->area, grid->page->theme->muted);
}

/* One step for both axes. */
static int tick_step(const BoardGrid *grid) {
    const Page *page = grid->page;
    double widest = label_number_width(page, grid->shown.right, FONT_SMALL);
    double spacing = fmax(TICK_SPACING * page->em, widest + page->em);
    double cells = max_int(box_columns(grid->shown), box_rows(grid->shown));
    return ticks_step(fmax(spacing / grid->cell, cells / MAX_TICKS));
}

void board_grid_paint_x_axis(const BoardGrid *grid, Canvas *canvas) {
    const Page *page = grid->page;
    LabelStyle style = label_axis_style(page, ALIGN_CENTER);
    double bottom = area_bottom(grid->area);
    double y = bottom + TICK_LENGTH * page->em + 0.6 * label_line_height(page, FONT_SMALL);
    double limit = area_right(grid->area) + page_margin(page) / 2;
    int step = tick_step(grid);
    for (int tick = ticks_first(grid->shown.left, step); tick <= grid->shown.right; tick += step) {
        double x = board_grid_center(grid, point_at(tick, grid->shown.top)).x;
        canvas_rule_down(canvas, x, bottom, bottom + TICK_LENGTH * page->em, style.color);
        if (x + label_number_width(page, tick, FONT_SMALL) / 2 <= limit) {
            label_paint_number(canvas, tick, (Spot){x, y}, style);
        }
    }
}

void board_grid_paint_y_axis(const BoardGrid *grid, Canvas *canvas) {
    const Page *page = grid->page;
    LabelStyle style = label_axis_style(page, ALIGN_RIGHT);
    double left = grid->area.x;
    int step = tick_step(grid);
    for (int tick = ticks_first(grid->shown.top, step); tick <= grid->shown.bottom; tick += step) {
        double y = board_grid_center(grid, point_at(grid->shown.left, tick)).y;
        canvas_rule_across(canvas, left - TICK_LENGTH * page->em, left, y, style.color);
        label_paint_number(canvas, tick, (Spot){left - TICK_ROOM * page->em, y}, style);
    }
}
