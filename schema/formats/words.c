#include "schema/formats/words.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/number.h"
#include "schema/match/settings.h"

/* In bytes; 0 if the text does not start with a blank. */
static int blank_length(const char *text) {
    if (text[0] == ' ' || text[0] == '\t') {
        return 1;
    }
    return text[0] == '\xc2' && text[1] == '\xa0' ? 2 : 0;
}

char *words_skip_blanks(char *text) {
    while (blank_length(text) > 0) {
        text += blank_length(text);
    }
    return text;
}

char *words_trim(char *text) {
    text = words_skip_blanks(text);
    char *end = text;
    for (char *at = text; *at; at = words_skip_blanks(at)) {
        end = ++at;
    }
    *end = '\0';
    return text;
}

char *words_trim_name(char *text) {
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t", text[length - 1])) {
        length--;
    }
    text[length] = '\0';
    return text;
}

char *words_next(char **rest) {
    char *word = words_skip_blanks(*rest);
    char *end = word;
    while (*end && blank_length(end) == 0) {
        end++;
    }
    *rest = end + blank_length(end);
    *end = '\0';
    return *word ? word : NULL;
}

/* As NumPy and R write numbers. Past MAX_SEED a double no longer holds every integer. */
static bool parse_scientific(const char *text, int64_t *value) {
    char copy[64];
    if (text[strspn(text, "0123456789.,+-eE")] != '\0' ||
        snprintf(copy, sizeof copy, "%s", text) >= (int)sizeof copy) {
        return false;
    }
    char *comma = strchr(copy, ',');
    if (comma) {
        *comma = '.';
    }
    double real = 0;
    if (!number_parse_real(copy, &real) || real != floor(real)) {
        return false;
    }
    *value = (int64_t)fmax(fmin(real, MAX_SEED + 1), -MAX_SEED - 1);
    return true;
}

bool whole_parse(const char *text, int64_t *value) {
    const char *digits = text + (*text == '+' || *text == '-');
    if (!isdigit((unsigned char)*digits)) {
        return false;
    }
    char *end = NULL;
    int64_t whole = strtoll(text, &end, 10);
    if (*end == '.' || *end == ',') {
        end += 1 + strspn(end + 1, "0");
    }
    if (*end != '\0') {
        return strpbrk(end, "eE") && parse_scientific(text, value);
    }
    *value = whole;
    return true;
}

bool whole_read(const char *text, const char *what, int64_t low, int64_t high, int64_t *value,
                Error *err) {
    bool is_whole = whole_parse(text, value);
    if (is_whole && *value >= low && *value <= high) {
        return true;
    }
    if (!*text) {
        return FAIL(err, "expected %s from %" PRId64 " to %" PRId64 ", found nothing", what, low,
                    high);
    }
    return FAIL(err, "expected %s from %" PRId64 " to %" PRId64 ", found " FOUND "%s", what, low,
                high, text, is_whole ? "" : ", which is not a plain whole number");
}

bool rules_read(const char *text, int *rules, Error *err) {
    /* A spreadsheet may group the digits. */
    static const struct {
        int year;
        const char *with_comma, *with_point;
    } editions[] = {{RULES_2002, "2,002", "2.002"}, {RULES_2003, "2,003", "2.003"}};
    int64_t number = 0;
    bool is_whole = whole_parse(text, &number);
    for (int i = 0; i < COUNT_OF(editions); i++) {
        if (is_whole ? number == editions[i].year
                     : strcmp(text, editions[i].with_comma) == 0 ||
                           strcmp(text, editions[i].with_point) == 0) {
            *rules = editions[i].year;
            return true;
        }
    }
    return FAIL(err, "expected rules 2002 or 2003, found " FOUND, text);
}
