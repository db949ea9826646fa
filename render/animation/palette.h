/* Choosing the few colours of a GIF, and finding the nearest of them. */
#pragma once

#include <cairo.h>
#include <stddef.h>

#include "common/error.h"
#include "render/draw/color.h"

/* A GIF has 256 indexes, and one must mean "as in the frame before". */
enum { PALETTE_CAPACITY = 255 };

/* Zeroed is empty. Owns no memory. */
typedef struct {
    Color colors[PALETTE_CAPACITY];
    int count;
} Palette;

/* The colour of a pixel of CAIRO_FORMAT_RGB24, whose top byte means nothing. */
static inline Color pixel_color(uint32_t pixel) {
    return pixel & COLOR_WHITE;
}

static inline const uint32_t *image_row(cairo_surface_t *image, int y) {
    const unsigned char *pixels = cairo_image_surface_get_data(image);
    return (const uint32_t *)(pixels + (size_t)y * (size_t)cairo_image_surface_get_stride(image));
}

/* Does nothing if the palette has the colour, or is full. */
void palette_add(Palette *palette, Color color);
/* Adds up to `max_added` of the image's commonest colours, passing over those that the palette all
 * but has. The image is a flushed CAIRO_FORMAT_RGB24 surface. */
bool palette_add_commonest(Palette *palette, cairo_surface_t *image, int max_added, Error *err);
/* An index. The palette must not be empty. */
int palette_nearest(const Palette *palette, Color color);
