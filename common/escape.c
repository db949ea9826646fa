#include "common/escape.h"

#include <csv.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "common/array.h"
#include "common/text.h"

static const char REPLACEMENT_CHARACTER[] = "\xef\xbf\xbd";

/* Appends one ASCII character as its reader needs it. */
typedef void (*AsciiWriter)(Buffer *out, char c);

void escape_utf8(Buffer *out, const char *text) {
    while (*text) {
        const char *start = text;
        if (text_next(&text) == TEXT_INVALID) {
            buffer_add(out, REPLACEMENT_CHARACTER);
        } else {
            buffer_append(out, start, (size_t)(text - start));
        }
    }
}

static void escape_visibly(Buffer *out, const char *text, AsciiWriter write_ascii) {
    while (*text) {
        const char *start = text;
        int32_t character = text_next(&text);
        if (character == TEXT_INVALID) {
            buffer_add(out, REPLACEMENT_CHARACTER);
        } else if (text_is_control(character)) {
            write_ascii(out, '\\');
            buffer_printf(out, character < 0x80 ? "x%02x" : "u%04x", (unsigned)character);
        } else if (character < 0x80) {
            write_ascii(out, *start);
        } else {
            buffer_append(out, start, (size_t)(text - start));
        }
    }
}

void escape_terminal(Buffer *out, const char *text) {
    escape_visibly(out, text, buffer_add_char);
}

static void write_markdown(Buffer *out, char c) {
    if (strchr("\\`*_[]<>|#&~$!", c)) {
        buffer_add_char(out, '\\');
    }
    buffer_add_char(out, c);
}

/* Where the text has a sign that would start a list or a rule at the start of a line, or NULL. */
static const char *find_block_marker(const char *text) {
    const char *sign = text + strspn(text, "0123456789");
    const char *after = sign + (*sign != '\0');
    if (sign == text && (*sign == '-' || *sign == '=')) {
        after = sign + strspn(sign, "-=");
    } else if (sign == text ? *sign != '+' : *sign != '.' && *sign != ')') {
        return NULL;
    }
    return *after == ' ' || *after == '\0' ? sign : NULL;
}

void escape_markdown(Buffer *out, const char *text) {
    const char *marker = find_block_marker(text);
    if (marker) {
        buffer_append(out, text, (size_t)(marker - text));
        buffer_add_char(out, '\\');
        text = marker;
    }
    escape_visibly(out, text, write_markdown);
}

static void write_latex(Buffer *out, char c) {
    static const char *const spelled[128] = {
        ['\\'] = "\\textbackslash{}",
        ['~'] = "\\textasciitilde{}",
        ['^'] = "\\textasciicircum{}",
        ['<'] = "\\textless{}",
        ['>'] = "\\textgreater{}",
        ['|'] = "\\textbar{}",
        /* Typed plainly, these are curled. The default font encoding has no straight double quote.
         */
        ['"'] = "\\texttt{\\char34}",
        ['\''] = "\\textquotesingle{}",
        ['`'] = "\\textasciigrave{}",
        /* After the previous row's line break these two would be read as its arguments. */
        ['['] = "{[}",
        ['*'] = "{*}",
    };
    if (spelled[(int)c]) {
        buffer_add(out, spelled[(int)c]);
        return;
    }
    /* Two of these in a row would be set as one dash, one low quotation mark or one space. */
    if (strchr("-, ", c) && out->length > 0 && out->bytes[out->length - 1] == c) {
        buffer_add(out, "{}");
    }
    if (strchr("&%$#_{}", c)) {
        buffer_add_char(out, '\\');
    }
    buffer_add_char(out, c);
}

void escape_latex(Buffer *out, const char *text) {
    escape_visibly(out, text, write_latex);
}

static bool latex_knows(int32_t character) {
    /* Of all that LaTeX defines with T1 fonts: European letters, punctuation and a few signs. */
    static const int32_t ranges[][2] = {
        {0, 0x125},       {0x128, 0x137},   {0x139, 0x13e},   {0x141, 0x148},   {0x14a, 0x165},
        {0x168, 0x17e},   {0x1c4, 0x1d4},   {0x218, 0x21b},   {0x1e9e, 0x1e9e}, {0x2010, 0x2016},
        {0x2018, 0x201a}, {0x201c, 0x201e}, {0x2020, 0x2022}, {0x2026, 0x2026}, {0x2039, 0x203b},
        {0x20ab, 0x20ac}, {0x2116, 0x2117}, {0x2122, 0x2122}, {0x2190, 0x2193},
    };
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        if (character >= ranges[i][0] && character <= ranges[i][1]) {
            return true;
        }
    }
    return false;
}

int32_t latex_find_unknown(const char *text) {
    while (*text) {
        int32_t character = text_next(&text);
        if (!latex_knows(character)) {
            return character;
        }
    }
    return 0;
}

static void write_html(Buffer *out, char c) {
    if (strchr("&<>\"'", c)) {
        buffer_printf(out, "&#%d;", c);
    } else {
        buffer_add_char(out, c);
    }
}

void escape_html(Buffer *out, const char *text) {
    escape_visibly(out, text, write_html);
}

/* The $'...' form is the only one that keeps control codes off the screen. */
static void escape_shell_bytes(Buffer *out, const char *text) {
    buffer_add(out, "$'");
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        if (*byte < ' ' || *byte > '~' || strchr("\\'!", *byte)) {
            buffer_printf(out, "\\%03o", *byte);
        } else {
            buffer_add_char(out, (char)*byte);
        }
    }
    buffer_add_char(out, '\'');
}

void escape_shell(Buffer *out, const char *text) {
    static const char harmless[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=:,./@%";
    if (*text && text[strspn(text, harmless)] == '\0') {
        buffer_add(out, text);
    } else if (!text_is_plain(text)) {
        escape_shell_bytes(out, text);
    } else {
        buffer_add_char(out, '\'');
        for (; *text; text++) {
            if (*text == '\'') {
                buffer_add(out, "'\\'");
            }
            buffer_add_char(out, *text);
        }
        buffer_add_char(out, '\'');
    }
}

static int append_json_chunk(const char *chunk, size_t length, void *out) {
    buffer_append(out, chunk, length);
    return 0;
}

void escape_json(Buffer *out, const char *text) {
    Buffer valid = {0};
    escape_utf8(&valid, text);
    json_t *string = json_string(buffer_text(&valid));
    /* Jansson escapes controls beyond ASCII only when told to escape everything. */
    size_t flags = JSON_ENCODE_ANY | (text_is_plain(text) ? 0 : JSON_ENSURE_ASCII);
    if (valid.failed || json_dump_callback(string, append_json_chunk, out, flags) != 0) {
        out->failed = true;
    }
    json_decref(string);
    buffer_destroy(&valid);
}

/* Apostrophes before a formula count as one too, so that the guard can always be undone. */
static bool looks_like_formula(const char *text) {
    text += strspn(text, "'");
    return *text && strchr("=+-@\t\r", *text);
}

const char *unescape_csv_formula(const char *cell) {
    return cell + (*cell == '\'' && looks_like_formula(cell));
}

void escape_csv(Buffer *out, const char *text) {
    Buffer cell = {0};
    buffer_add(&cell, looks_like_formula(text) ? "'" : "");
    escape_utf8(&cell, text);
    /* Semicolons and tabs separate cells in some spreadsheets. */
    if (strpbrk(text, ",;\t\"\r\n")) {
        size_t length = csv_write(NULL, 0, cell.bytes, cell.length);
        char *quoted = cell.failed ? NULL : malloc(length);
        if (quoted) {
            buffer_append(out, quoted, csv_write(quoted, length, cell.bytes, cell.length));
        }
        cell.failed = !quoted;
        free(quoted);
    } else {
        buffer_add(out, buffer_text(&cell));
    }
    out->failed |= cell.failed;
    buffer_destroy(&cell);
}
