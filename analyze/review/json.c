#include "analyze/review/json.h"

#include <math.h>

json_t *json_index(int64_t index) {
    return index < 0 ? json_null() : json_integer(index);
}

json_t *json_figure(double value) {
    return isfinite(value) ? json_real(round(value * 1000) / 1000) : json_null();
}

void json_push(json_t **array, json_t *item) {
    if (json_array_append_new(*array, item) != 0) {
        json_decref(*array);
        *array = NULL;
    }
}

void json_put(json_t **object, const char *key, json_t *value) {
    if (json_object_set_new(*object, key, value) != 0) {
        json_decref(*object);
        *object = NULL;
    }
}
