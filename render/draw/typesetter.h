/* Shapes text with pango. Any bytes may be given: they are set as plain text, never as markup,
 * and what cannot be shown becomes U+FFFD. Pango starts threads, so do not fork afterwards. */
#pragma once

#include <cairo.h>
#include <stdint.h>

#include "common/error.h"
#include "render/draw/geometry.h"

typedef enum { FONT_BODY, FONT_SMALL, FONT_STRONG, FONT_TITLE, FONT_COUNT } Font;

enum { NO_WRAP = 0 };

typedef struct Typesetter Typesetter;

/* `family` may be NULL for the usual one. `em` is the size of FONT_BODY. NULL on failure. */
Typesetter *typesetter_open(const char *family, double em, bool is_for_pixels, Error *err);
/* NULL is allowed. */
void typesetter_close(Typesetter *typesetter);

double typesetter_font_size(const Typesetter *typesetter, Font font);
double typesetter_line_height(const Typesetter *typesetter, Font font);

/* Shapes the text, in as many lines as keep it within `wrap_width`, and measures it. */
Extent typesetter_set(Typesetter *typesetter, const char *text, Font font, double wrap_width);
/* The text last set, as it is shown: valid UTF-8 with no control characters. */
const char *typesetter_text(const Typesetter *typesetter);
/* Paints the text last set, with its top left corner at the origin. Shorter lines go to the left
 * if `alignment` is 0, and to the right if it is 1. */
void typesetter_show(const Typesetter *typesetter, cairo_t *cr, double alignment);
/* As typesetter_show, but adds the outlines of the letters to the path. */
void typesetter_trace(const Typesetter *typesetter, cairo_t *cr, double alignment);

/* The characters painted so far that no installed font has, each once. They show as boxes. */
const uint32_t *typesetter_missing(const Typesetter *typesetter, int *count);
