/* What reviews and profiles need besides Jansson. Each maker gives NULL if memory runs out, which
 * json_pack and json_push pass on. */
#pragma once

#include <stdint.h>

#include "common/json_text.h"

/* A negative number, such as NO_ROUND or NO_SEAT, gives null. */
json_t *json_index(int64_t index);
/* To three decimals; NAN gives null. */
json_t *json_figure(double value);
/* Takes over the item. If that fails, *array is freed and becomes NULL. */
void json_push(json_t **array, json_t *item);
/* The same for an object. */
void json_put(json_t **object, const char *key, json_t *value);
