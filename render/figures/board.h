/* The board figure: one round, with coordinates and a legend of names and scores. Its layout is
 * the same for every round, so that successive rounds make an animation:
 *
 *     scene_init(&scene, ...);
 *     Figure figure = board_figure(&layout, &scene, first, last);
 *     cairo_surface_t *image = figure_create_image(&figure, err);
 *     for (...) { scene_seek(&scene, round); figure_paint_image(&figure, image, err); }
 */
#pragma once

#include "render/board/scene.h"
#include "render/output/figure.h"

enum { BOARD_USUAL_WIDTH = 800 };

/* Owns no memory. */
typedef struct {
    const Scene *scene;
    int first_round, last_round;
    Spot heading;
    BoardGrid grid;
    Legend seats, key;
} BoardLayout;

/* Widens a PNG page, if need be, until each cell that the scene shows has a whole pixel. */
void board_widen_page(Page *page, const Scene *scene);

/* Lays out a figure that shows whichever round the scene is at when it is painted.
 * The key explains what is drawn from the first round to the last. */
Figure board_figure(BoardLayout *layout, const Scene *scene, int first_round, int last_round);
