#include "common/number.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

/* Returns the end of the digits, or NULL if there are none. */
static const char *parse_digits(const char *text, int64_t *value) {
    if (!isdigit((unsigned char)text[text[0] == '-'])) {
        return NULL;
    }
    char *end = NULL;
    *value = strtoll(text, &end, 10);
    return end;
}

bool number_parse_integer(const char *text, int64_t *value) {
    const char *end = parse_digits(text, value);
    return end && *end == '\0';
}

bool number_parse_real(const char *text, double *value) {
    char *end = NULL;
    *value = strtod(text, &end);
    return end != text && *end == '\0' && !isspace((unsigned char)*text) && isfinite(*value);
}

bool number_parse_range(const char *text, int64_t *first, int64_t *last) {
    const char *end = parse_digits(text, first);
    if (!end || *first < 0) {
        return false;
    }
    *last = *first;
    return *end == '\0' || (*end == '-' && number_parse_integer(end + 1, last) && *last >= 0);
}
