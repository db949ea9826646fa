/* The sixteen shapes that tell seats apart where colour cannot. */
#pragma once

#include "render/draw/canvas.h"

/* A halo, an outline and the colour. */
enum { ROBOT_LAYERS = 3 };

/* Adds the shape to the path. All shapes look about as large as a circle of this radius. */
void marker_trace(const Canvas *canvas, int marker, Spot center, double radius);
/* A seat's shape in its colour, outlined so that it shows on any ground, its own included. */
void marker_paint_robot(const Canvas *canvas, const SeatStyle *style, Spot center, double radius);
/* One layer of marker_paint_robot, from 0 for the lowest. */
void marker_paint_layer(const Canvas *canvas, const SeatStyle *style, Spot center, double radius,
                        int layer);
/* A seat's shape as a point of a chart. */
void marker_paint_point(const Canvas *canvas, const SeatStyle *style, Spot center, double radius);
