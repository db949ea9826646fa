/* Writing to people. Everything here spells out control codes, so users' text is safe to pass. */
#pragma once

#include <stdio.h>

#include "common/buffer.h"

/* One line; the newline is added. */
void console_line(FILE *stream, const char *format, ...) PRINTF_LIKE(2);
/* One line on standard error, after "rect: ". For errors and warnings. */
void console_warn(const char *format, ...) PRINTF_LIKE(1);
/* Machine-readable lines for standard output: exact in a file or pipe, made safe on a terminal. */
void console_data(const Buffer *lines);

/* On a terminal that has colour, unless NO_COLOR is set. */
bool console_has_color(FILE *stream);
/* Fails if anything written to standard output so far was lost. */
bool console_flush(Error *err);
