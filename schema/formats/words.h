/* Words and numbers as people and their tools write them. A blank is a space, a tab or a
 * no-break space. Failures say what was expected and found, and the caller adds where. */
#pragma once

#include <stdint.h>

#include "common/error.h"

/* In a format, quotes a user's text at a length that leaves room for the rest of the message. */
#define FOUND "'%.60s'"

char *words_skip_blanks(char *text);
/* Cuts the blanks off both ends. */
char *words_trim(char *text);
/* The same, but keeps no-break spaces, which can be part of a name. */
char *words_trim_name(char *text);
/* Ends the next word with a NUL and steps *rest past it. NULL when there are no more. */
char *words_next(char **rest);

/* A whole number, also as 3.0, 3,0, +3 or 3e+00. One too large for 64 bits saturates. */
bool whole_parse(const char *text, int64_t *value);
/* `what` is a noun with its article, as "a size". */
bool whole_read(const char *text, const char *what, int64_t low, int64_t high, int64_t *value,
                Error *err);
/* 2002 or 2003. */
bool rules_read(const char *text, int *rules, Error *err);
