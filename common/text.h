/* Questions about UTF-8 text. Every function here accepts any bytes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TEXT_INVALID = -1 };

/* Returns the character at *text and steps past it; a stray byte is TEXT_INVALID. */
int32_t text_next(const char **text);
bool text_is_utf8(const char *text);
/* Control codes, line separators and direction overrides: what acts on a terminal, not shows. */
bool text_is_control(int32_t character);
/* True if the text is valid and has no control character. */
bool text_is_plain(const char *text);
/* Whether they spell the same, though one writes é as a character and the other as e and a mark. */
bool text_is_same(const char *one, const char *other);
/* In terminal columns. */
int text_width(const char *text);

/* Finds the candidate that the user most likely meant. Start it as `{.typed = word}`. */
typedef struct {
    const char *typed;
    int distance;
    char hint[256]; /* "; did you mean 'x'?", or empty when nothing is near */
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);

/* "s" unless the count is 1. */
static inline const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}
