#include "analyze/review/json.h"

#include <float.h>
#include <math.h>

#include "common/escape.h"

json_t *json_text(const char *text) {
    if (!text) {
        return json_null();
    }
    Buffer valid = {0};
    escape_utf8(&valid, text);
    json_t *string = valid.failed ? NULL : json_string(buffer_text(&valid));
    buffer_destroy(&valid);
    return string;
}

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

bool json_print(json_t *document, Error *err) {
    /* ASCII alone, so that no name or note can act on a terminal. */
    size_t flags = JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(DBL_DIG);
    char *text = document ? json_dumps(document, flags) : NULL;
    json_decref(document);
    if (!text) {
        return FAIL_MEMORY(err);
    }
    puts(text);
    free(text);
    return true;
}
