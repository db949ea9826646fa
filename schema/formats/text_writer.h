/* Text on its way to a stream, so that a match of any length is written in bounded memory. */
#pragma once

#include <stdio.h>

#include "common/buffer.h"

/* Start it as `{.stream = stdout}`, and append to `text`. A terminal gets no control codes. */
typedef struct {
    FILE *stream;
    Buffer text;
    int error_number; /* errno at the write that failed, or 0 */
} TextWriter;

/* Call it after whole lines: writes them once there are enough. False once anything has failed,
 * so that the writer can stop; text_writer_finish says why. */
bool text_writer_drain(TextWriter *writer);
/* Writes what is left and frees the text. */
bool text_writer_finish(TextWriter *writer, Error *err);

/* Appends a number that is not negative, several times faster than printf. */
void text_writer_add_number(TextWriter *writer, int number);
