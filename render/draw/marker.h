/* The sixteen shapes that tell seats apart where colour cannot. */
#pragma once

#include "render/draw/canvas.h"

/* Adds the shape to the path. All shapes look about as large as a circle of this radius. */
void marker_trace(const Canvas *canvas, int marker, Spot center, double radius);
/* A seat's shape in its colour, outlined so that it shows on any ground, its own included. */
void marker_paint_robot(const Canvas *canvas, const SeatStyle *style, Spot center, double radius);
/* A seat's shape as a point of a chart. */
void marker_paint_point(const Canvas *canvas, const SeatStyle *style, Spot center, double radius);
