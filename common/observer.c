#include "common/observer.h"

#include <stdarg.h>

#include "common/buffer.h"

void observer_warn(const Observer *observer, const char *format, ...) {
    if (!observer) {
        return;
    }
    Buffer message = {0};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&message, format, values);
    va_end(values);
    observer->warn(message.failed ? "out of memory" : buffer_text(&message));
    buffer_destroy(&message);
}

void observer_progress(const Observer *observer, const char *label, int64_t done, int64_t total) {
    if (observer && label) {
        observer->progress(label, done, total);
    }
}
