/* Patterns of lines and dots, which tell areas apart in greyscale. */
#pragma once

#include "render/draw/canvas.h"

/* The distance between a hatch's lines that suits the page's text. */
double hatch_usual_pitch(const Page *page);
/* Draws the hatch within the area and the current clip, in a shade that shows on `ground`.
 * The pattern starts at the area's corner and repeats every `pitch`, across and down. */
void hatch_paint(const Canvas *canvas, Hatch hatch, Area area, double pitch, Color ground);
/* canvas_fill, with the hatch over it at the usual pitch. */
void hatch_fill(const Canvas *canvas, Hatch hatch, Area area, Color color);
