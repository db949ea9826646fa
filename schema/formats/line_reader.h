/* The one place that reads people's text files. Whatever the encoding (UTF-8, UTF-16, UTF-32 or
 * Windows-1252) and the line ends (LF, CRLF or CR), it gives numbered lines of valid UTF-8.
 * It reads forwards only and in bounded memory, so a pipe will do. */
#pragma once

#include <iconv.h>
#include <stdint.h>
#include <stdio.h>

#include "common/buffer.h"

/* From 1. */
typedef int64_t LineNumber;

/* Bytes with no byte-order mark are undecided until the first line that is not ASCII. */
typedef enum { ENCODING_UNDECIDED, ENCODING_UTF8, ENCODING_WINDOWS, ENCODING_WIDE } Encoding;

typedef struct {
    const char *name; /* for messages */
    char *line;       /* without its line end; NULL after the last. The caller may change it */
    LineNumber number;

    /* Private. */
    FILE *stream;
    Encoding encoding;
    iconv_t converter; /* open for ENCODING_WINDOWS and ENCODING_WIDE */
    struct Chunks *chunks;
    bool is_after_return; /* so a line feed that comes next ends no line */
    Buffer assembled;
} LineReader;

/* Borrows the stream and the name, and reads the first line. Destroy the source whatever this
 * returns. */
bool line_reader_init(LineReader *source, FILE *stream, const char *name, Error *err);
void line_reader_destroy(LineReader *source);

/* Moves on to the next line. */
bool line_reader_advance(LineReader *source, Error *err);

/* Puts "name:line: " before the message. Always false. */
bool line_reader_blame(const LineReader *source, LineNumber line, Error *err);

/* Fails with "name:line: message". */
#define FAIL_AT(source, line, err, ...)                                                            \
    (error_set(err, STATUS_FAILED, __VA_ARGS__), line_reader_blame(source, line, err), false)
