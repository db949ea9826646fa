/* The one place that reads people's text files. It gives numbered lines of valid UTF-8, whatever
 * the line ends (LF, CRLF or CR). It reads forwards only and in bounded memory, so a pipe will do.
 *
 * Unless the caller names the encoding, UTF-16 and UTF-32 are known by their first bytes, and a
 * line that is not UTF-8 is taken as Windows-1252. */
#pragma once

#include <iconv.h>
#include <inttypes.h>
#include <stdio.h>

#include "common/buffer.h"

/* From 1. */
typedef int64_t LineNumber;

typedef struct {
    const char *name; /* for messages */
    char *line;       /* without its line end; NULL after the last. The caller may change it */
    LineNumber number;
    LineNumber assumed_line; /* the first that was taken as Windows-1252, or 0 */

    /* Private. */
    FILE *stream;
    const char *encoding; /* of the whole file, if that is known */
    iconv_t converter;
    struct Chunks *chunks;
    bool is_after_return; /* so a line feed that comes next ends no line */
    Buffer assembled;
} LineReader;

/* Borrows the stream, its name and the encoding, which is one of iconv's or NULL. Reads the first
 * line. Destroy the reader whatever this returns. */
bool line_reader_init(LineReader *source, FILE *stream, const char *name, const char *encoding,
                      Error *err);
void line_reader_destroy(LineReader *source);

/* Moves on to the next line. */
bool line_reader_advance(LineReader *source, Error *err);

/* Puts "name:line: " before the message. Always false. */
bool line_reader_blame(const LineReader *source, LineNumber line, Error *err);

/* A usage error unless iconv knows the encoding. NULL passes. */
bool encoding_check(const char *encoding, Error *err);

/* For commands: a format for a file's name and its `assumed_line`. */
#define ASSUMED_ENCODING_WARNING                                                                   \
    "%s:%" PRId64 ": this is not UTF-8, so Windows-1252 was assumed; if names look wrong, "        \
    "give --encoding, such as cp1250, cp1251 or shift-jis"

/* Fails with "name:line: message". */
#define FAIL_AT(source, line, err, ...)                                                            \
    (error_set(err, STATUS_FAILED, __VA_ARGS__), line_reader_blame(source, line, err), false)
