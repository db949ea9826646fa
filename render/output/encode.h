/* A figure as the bytes of a PNG, SVG or PDF file. */
#pragma once

#include "render/output/figure.h"

/* Appends the file, in the page's format. The same figure gives the same bytes. */
bool figure_encode(const Figure *figure, Buffer *out, Error *err);
