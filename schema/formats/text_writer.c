#include "schema/formats/text_writer.h"

#include "common/cli/console.h"

enum { DRAIN_BYTES = 32 << 10 };

static void write_out(TextWriter *sink) {
    if (sink->stream == stdout) {
        console_data(&sink->text);
    } else {
        fwrite(buffer_text(&sink->text), 1, sink->text.length, sink->stream);
    }
    buffer_clear(&sink->text);
}

bool text_writer_drain(TextWriter *sink) {
    if (sink->text.length >= DRAIN_BYTES && !sink->text.failed) {
        write_out(sink);
    }
    return !sink->text.failed && !ferror(sink->stream);
}

bool text_writer_finish(TextWriter *sink, Error *err) {
    bool ok = !sink->text.failed || FAIL_MEMORY(err);
    if (ok) {
        write_out(sink);
        ok = !ferror(sink->stream) ||
             FAIL_ERRNO(err, "cannot write%s", sink->stream == stdout ? " to standard output" : "");
    }
    buffer_destroy(&sink->text);
    return ok;
}

void text_writer_add_number(TextWriter *sink, int number) {
    char digits[16];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    buffer_append(&sink->text, digits + first, sizeof digits - first);
}
