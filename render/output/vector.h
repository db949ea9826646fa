/* SVG and PDF files. */
#pragma once

#include "render/output/figure.h"

/* Appends the file, in the page's format. */
bool vector_encode(const Figure *figure, Buffer *out, Error *err);
