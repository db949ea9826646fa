/* Keeps users' text as text. Each function appends any bytes to a buffer, in a form that the
 * named reader shows and does not act on. The result is always valid UTF-8. */
#pragma once

#include <stdint.h>

#include "common/buffer.h"

/* Stray bytes become U+FFFD; nothing else changes. */
void escape_utf8(Buffer *out, const char *text);
/* Control characters, line ends included, are spelled out, as in \x1b. */
void escape_terminal(Buffer *out, const char *text);
/* One word of a shell command, quoted only if it needs to be. */
void escape_shell(Buffer *out, const char *text);
/* A JSON string with its quotes. */
void escape_json(Buffer *out, const char *text);
void escape_markdown(Buffer *out, const char *text);
void escape_latex(Buffer *out, const char *text);
/* The first character that stops pdflatex unless a package supplies it, or 0. */
int32_t latex_find_unknown(const char *text);
/* For element content and quoted attributes, in HTML or XML. */
void escape_html(Buffer *out, const char *text);
/* One CSV cell. Text that a spreadsheet would run as a formula gets an apostrophe in front. */
void escape_csv(Buffer *out, const char *text);
/* Skips the apostrophe that escape_csv added, if any. */
const char *unescape_csv_formula(const char *cell);
