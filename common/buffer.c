#include "common/buffer.h"

#include <stdio.h>
#include <string.h>

#include "common/array.h"

static bool make_room(Buffer *buffer, size_t extra) {
    size_t wanted = buffer->length + extra + 1;
    if (!buffer->failed && wanted > buffer->capacity) {
        buffer->bytes = array_grow(buffer->bytes, &buffer->capacity, wanted, 1);
        buffer->failed = buffer->capacity < wanted;
    }
    return !buffer->failed;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t length) {
    if (length > 0 && make_room(buffer, length)) {
        memcpy(buffer->bytes + buffer->length, bytes, length);
        buffer->length += length;
        buffer->bytes[buffer->length] = '\0';
    }
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

void buffer_add_char(Buffer *buffer, char c) {
    buffer_append(buffer, &c, 1);
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list values) {
    va_list again;
    va_copy(again, values);
    int length = vsnprintf(NULL, 0, format, values);
    if (length > 0 && make_room(buffer, (size_t)length)) {
        vsnprintf(buffer->bytes + buffer->length, (size_t)length + 1, format, again);
        buffer->length += (size_t)length;
    }
    va_end(again);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list values;
    va_start(values, format);
    buffer_vprintf(buffer, format, values);
    va_end(values);
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->length > 0 ? buffer->bytes : "";
}

char *buffer_take(Buffer *buffer) {
    char *text = buffer->failed ? NULL : strdup(buffer_text(buffer));
    buffer_destroy(buffer);
    return text;
}

void buffer_clear(Buffer *buffer) {
    buffer->length = 0;
}

void buffer_destroy(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
