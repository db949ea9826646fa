/* A theme's colours as CSS variables: --paper, --ink, --muted, --rule, --blank, and --kind-chase
 * and so on for episodes. A dark page has a second, light set for printing. */
#pragma once

#include <inttypes.h>

#include "common/buffer.h"
#include "render/page.h"

/* For printf, of a Color. */
#define CSS_COLOR "#%06" PRIx32

/* Appends the CSS rules for players' colours, as they are in the theme of this page. */
typedef void PlayerColorWriter(const Page *page, const void *context, Buffer *out);

/* Appends CSS for the page's theme and, under media queries, for any other that it can turn to. */
void colors_write(const Page *page, bool follows_dark_mode, PlayerColorWriter *write_players,
                  const void *context, Buffer *out);
