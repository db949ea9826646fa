#include "schema/formats/text_writer.h"

#include <errno.h>

#include "common/cli/console.h"

enum { DRAIN_BYTES = 32 << 10 };

static void write_out(TextWriter *writer) {
    if (writer->error_number) {
        return;
    }
    if (writer->stream == stdout) {
        console_data(&writer->text);
    } else {
        fwrite(buffer_text(&writer->text), 1, writer->text.length, writer->stream);
    }
    if (ferror(writer->stream)) {
        writer->error_number = errno ? errno : EIO;
    }
    buffer_clear(&writer->text);
}

bool text_writer_drain(TextWriter *writer) {
    if (writer->text.length >= DRAIN_BYTES && !writer->text.failed) {
        write_out(writer);
    }
    return !writer->text.failed && !writer->error_number;
}

bool text_writer_finish(TextWriter *writer, Error *err) {
    bool ok = !writer->text.failed || FAIL_MEMORY(err);
    if (ok) {
        write_out(writer);
        errno = writer->error_number;
        ok = !writer->error_number ||
             FAIL_ERRNO(err, "cannot write%s",
                        writer->stream == stdout ? " to standard output" : "");
    }
    buffer_destroy(&writer->text);
    return ok;
}

void text_writer_add_number(TextWriter *writer, int number) {
    char digits[16];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    buffer_append(&writer->text, digits + first, sizeof digits - first);
}
