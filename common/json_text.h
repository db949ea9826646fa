/* Users' text into Jansson's values, and Jansson's values into text that is safe on a terminal. */
#pragma once

#include <jansson.h>

#include "common/buffer.h"

/* These give NULL only when memory runs out, which Jansson's builders pass on. */

/* Stray bytes become U+FFFD. */
json_t *json_text_or_null(const char *text);
json_t *json_integer_or_null(json_int_t value, json_int_t none);

/* Appends the value with no spaces, and frees it. With JSON_EMBED in `flags`, its outer brackets
 * are left out. A NULL value marks the buffer as failed. */
void json_append_new(Buffer *out, json_t *value, size_t flags);
