#include "common/json_text.h"

#include "common/escape.h"
#include "common/text.h"

json_t *json_text_or_null(const char *text) {
    if (!text) {
        return json_null();
    }
    Buffer valid = {0};
    escape_utf8(&valid, text);
    json_t *string = valid.failed ? NULL : json_string(buffer_text(&valid));
    buffer_destroy(&valid);
    return string;
}

json_t *json_integer_or_null(json_int_t value, json_int_t none) {
    return value == none ? json_null() : json_integer(value);
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than the value that the caller built */
static bool has_controls(json_t *value) {
    bool has = json_is_string(value) && !text_is_plain(json_string_value(value));
    for (size_t i = 0; !has && i < json_array_size(value); i++) {
        has = has_controls(json_array_get(value, i));
    }
    for (void *at = json_object_iter(value); !has && at; at = json_object_iter_next(value, at)) {
        has = has_controls(json_object_iter_value(at));
    }
    return has;
}

static int append_chunk(const char *bytes, size_t length, void *out) {
    buffer_append(out, bytes, length);
    return 0;
}

void json_append_new(Buffer *out, json_t *value, size_t flags) {
    /* Jansson escapes controls beyond ASCII only when told to escape everything. */
    flags |= JSON_COMPACT | (has_controls(value) ? JSON_ENSURE_ASCII : 0);
    out->failed |= json_dump_callback(value, append_chunk, out, flags) != 0;
    json_decref(value);
}
