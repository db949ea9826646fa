/* The matches most worth watching: the best by each of a few measures, and no match twice.
 * A match with a fault is never one. */
#pragma once

#include "render/site/html.h"

/* Appends a card for each, as list items; nothing if no match stands out. */
void highlights_write(const Html *html);
