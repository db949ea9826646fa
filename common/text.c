#include "common/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "common/number.h"

enum { MAX_COMPARED = 200, MAX_CHARACTER = 4 };

int32_t text_next(const char **text) {
    utf8proc_int32_t character = 0;
    utf8proc_ssize_t available = (utf8proc_ssize_t)strnlen(*text, MAX_CHARACTER);
    utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)*text, available, &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? character : TEXT_INVALID;
}

bool text_is_utf8(const char *text) {
    while (*text) {
        if (text_next(&text) == TEXT_INVALID) {
            return false;
        }
    }
    return true;
}

bool text_is_control(int32_t character) {
    return (character >= 0 && character < 0x20) || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

bool text_is_plain(const char *text) {
    while (*text) {
        int32_t character = text_next(&text);
        if (character == TEXT_INVALID || text_is_control(character)) {
            return false;
        }
    }
    return true;
}

static bool is_ascii(const char *text) {
    while (*text && (unsigned char)*text < 0x80) {
        text++;
    }
    return !*text;
}

bool text_is_same(const char *one, const char *other) {
    bool is_same = strcmp(one, other) == 0;
    if (is_same || is_ascii(one) || is_ascii(other)) {
        return is_same;
    }
    char *a = (char *)utf8proc_NFC((const utf8proc_uint8_t *)one);
    char *b = (char *)utf8proc_NFC((const utf8proc_uint8_t *)other);
    is_same = a && b && strcmp(a, b) == 0;
    free(a);
    free(b);
    return is_same;
}

int text_width(const char *text) {
    int width = 0;
    while (*text) {
        int32_t character = text_next(&text);
        width += character == TEXT_INVALID ? 1 : utf8proc_charwidth(character);
    }
    return width;
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Insertions, deletions, changes and swaps of neighbours each cost 1; letter case is free. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int rows[3][MAX_COMPARED + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        const int *two_above = rows[(i + 1) % 3];
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            row[j] = min_int(min_int(above[j], row[j - 1]) + 1,
                             above[j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                row[j] = min_int(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return rows[a_length % 3][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *candidate) {
    int typed_length = (int)strnlen(suggestion->typed, MAX_COMPARED);
    int length = (int)strnlen(candidate, MAX_COMPARED);
    int distance = edit_distance(suggestion->typed, typed_length, candidate, length);
    bool is_start = typed_length > 1 && strncmp(candidate, suggestion->typed, typed_length) == 0;
    bool is_near = is_start || distance <= (max_int(typed_length, length) + 2) / 3;
    if (is_near && (!suggestion->hint[0] || distance < suggestion->distance)) {
        suggestion->distance = distance;
        snprintf(suggestion->hint, sizeof suggestion->hint, "; did you mean '%.*s'?", length,
                 candidate);
    }
}
