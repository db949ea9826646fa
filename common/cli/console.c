#include "common/cli/console.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/escape.h"

__attribute__((format(printf, 3, 0))) static void write_line(FILE *stream, const char *prefix,
                                                             const char *format, va_list values) {
    Buffer raw = {0};
    Buffer safe = {0};
    buffer_vprintf(&raw, format, values);
    escape_terminal(&safe, buffer_text(&raw));
    fprintf(stream, "%s%s\n", prefix,
            raw.failed || safe.failed ? "out of memory" : buffer_text(&safe));
    buffer_destroy(&raw);
    buffer_destroy(&safe);
}

void console_line(FILE *stream, const char *format, ...) {
    va_list values;
    va_start(values, format);
    write_line(stream, "", format, values);
    va_end(values);
}

void console_warn(const char *format, ...) {
    va_list values;
    va_start(values, format);
    write_line(stderr, "rect: ", format, values);
    va_end(values);
}

void console_data(const Buffer *lines) {
    const char *text = buffer_text(lines);
    if (!isatty(STDOUT_FILENO)) {
        fwrite(text, 1, lines->length, stdout);
        return;
    }
    while (*text) {
        size_t length = strcspn(text, "\n");
        console_line(stdout, "%.*s", (int)length, text);
        text += length + (text[length] == '\n');
    }
}

bool console_has_color(FILE *stream) {
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(no_color && *no_color) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

bool console_flush(Error *err) {
    if (fflush(stdout) != 0) {
        return FAIL_ERRNO(err, "cannot write to standard output");
    }
    return !ferror(stdout) || FAIL(err, "cannot write to standard output");
}
