/* The robots' markers. */
#include "render/board/layers.h"
#include "render/draw/marker.h"

enum { EVERY_LAYER = -1 };

static void paint_stack(const Scene *scene, const RobotStack *stack, int layer, Canvas *canvas) {
    for (int i = 0; stack->is_shown && i < stack->count; i++) {
        const PlacedRobot *robot = &stack->robots[i];
        const SeatStyle *style = &scene->styles[robot->seat];
        if (!robot->is_drawn) {
            continue;
        }
        if (layer == EVERY_LAYER) {
            marker_paint_robot(canvas, style, robot->spot, stack->marker_radius);
        } else {
            marker_paint_layer(canvas, style, robot->spot, stack->marker_radius, layer);
        }
    }
}

/* Where markers are much larger than cells, each robot's halo would rub out its neighbour and an
 * army would vanish. Painted layer by layer, they merge into one outlined shape. */
void robots_paint(const SceneView *view, Canvas *canvas) {
    bool is_layered = robot_radius(view->grid) > 1.2 * view->grid->cell;
    for (int pass = 0; pass < (is_layered ? ROBOT_LAYERS : 1); pass++) {
        for (size_t i = 0; i < view->stacks->stacks.count; i++) {
            paint_stack(view->scene, &view->stacks->stacks.items[i],
                        is_layered ? pass : EVERY_LAYER, canvas);
        }
    }
}
