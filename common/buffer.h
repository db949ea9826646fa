/* A growing string. Running out of memory is sticky: append freely, then check `failed` once. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

#include "common/error.h"

/* Zeroed is empty. */
typedef struct {
    char *bytes; /* NUL-terminated once anything is appended; read it through buffer_text */
    size_t length, capacity;
    bool failed;
} Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t length);
void buffer_add(Buffer *buffer, const char *text);
void buffer_add_char(Buffer *buffer, char c);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vprintf(Buffer *buffer, const char *format, va_list values)
    __attribute__((format(printf, 2, 0)));

/* Never NULL. Valid until the buffer next changes. */
const char *buffer_text(const Buffer *buffer);
/* Hands the text to the caller to free, and leaves the buffer empty. NULL if memory ran out. */
char *buffer_take(Buffer *buffer);
/* Keeps the memory, and `failed`. */
void buffer_clear(Buffer *buffer);
void buffer_destroy(Buffer *buffer);
