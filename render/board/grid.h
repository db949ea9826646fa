/* Where a board's cells lie on the page, and the frame and coordinates around them. */
#pragma once

#include "render/draw/label.h"

typedef struct {
    const Page *page;
    Box shown;   /* the cells that are drawn */
    Area area;   /* which they cover */
    double cell; /* the side of one; in a PNG some may be a pixel more or less */
} BoardGrid;

static inline Box box_whole_board(int size) {
    return (Box){0, 0, (int16_t)(size - 1), (int16_t)(size - 1)};
}

static inline int box_columns(Box box) {
    return box.right - box.left + 1;
}

static inline int box_rows(Box box) {
    return box.bottom - box.top + 1;
}

/* The largest grid whose longer side is at most `side`, with its corner at 0,0. */
BoardGrid board_grid_fit(const Page *page, Box shown, double side);
void board_grid_move(BoardGrid *grid, Spot corner);

/* The area that these cells cover. */
Area board_grid_area(const BoardGrid *grid, Box cells);
Spot board_grid_center(const BoardGrid *grid, Point cell);

/* Of a robot's marker, which outgrows a small cell so as to stay visible. */
double robot_radius(const BoardGrid *grid);

/* The room that coordinates take: the width to the left of a grid, and the height beneath it. */
Extent board_grid_axes_room(const Page *page, Box shown);
void board_grid_paint_frame(const BoardGrid *grid, Canvas *canvas);
void board_grid_paint_x_axis(const BoardGrid *grid, Canvas *canvas);
void board_grid_paint_y_axis(const BoardGrid *grid, Canvas *canvas);
