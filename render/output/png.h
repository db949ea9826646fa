/* PNG files, through libpng: cairo's own writer is several times slower and cannot state a dpi. */
#pragma once

#include <cairo.h>

#include "common/buffer.h"

/* Appends the file. The image is a flushed CAIRO_FORMAT_RGB24 surface, at most MAX_IMAGE_PIXELS
 * wide. */
bool image_encode_png(cairo_surface_t *image, double dpi, Buffer *out, Error *err);
