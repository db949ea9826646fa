/* Looping GIF files, through giflib. A frame stores only the pixels that differ from the last. */
#pragma once

#include "common/buffer.h"
#include "render/animation/palette.h"

typedef struct Gif Gif;

/* Starts a file, appended to `out`, which must outlive the Gif. NULL on failure. */
Gif *gif_open(Buffer *out, int width, int height, const Palette *palette, Error *err);
/* The image is a flushed CAIRO_FORMAT_RGB24 surface of the file's size. */
bool gif_add_frame(Gif *gif, cairo_surface_t *image, int centiseconds, Error *err);
/* Ends the file; a failure shows in the buffer. NULL is allowed. */
void gif_close(Gif *gif);
