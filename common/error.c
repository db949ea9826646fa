#include "common/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void append_cause(Error *err, const char *cause) {
    size_t used = strlen(err->message);
    size_t room = sizeof err->message - used;
    if (room > sizeof ": ") {
        snprintf(err->message + used, room, ": %.*s", (int)(room - sizeof ": "), cause);
    }
}

void error_set(Error *err, Status status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(err->message, sizeof err->message, format, values);
    va_end(values);
    err->status = status;
    err->is_system = false;
}

void error_set_system(Error *err, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(err->message, sizeof err->message, format, values);
    va_end(values);
    err->status = STATUS_FAILED;
    err->is_system = true;
}

void error_set_errno(Error *err, const char *format, ...) {
    const char *cause = strerror(errno);
    va_list values;
    va_start(values, format);
    vsnprintf(err->message, sizeof err->message, format, values);
    va_end(values);
    append_cause(err, cause);
    err->status = STATUS_FAILED;
    err->is_system = true;
}

void error_prefix(Error *err, const char *format, ...) {
    Error cause = *err;
    va_list values;
    va_start(values, format);
    vsnprintf(err->message, sizeof err->message, format, values);
    va_end(values);
    append_cause(err, cause.message);
}
