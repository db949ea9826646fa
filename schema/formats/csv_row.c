#include "schema/formats/csv_row.h"

#include <string.h>

#include "schema/formats/words.h"
#include "schema/match/limits.h"

/* By default a tab is a space too, even where it separates cells. */
static int is_space(unsigned char c) {
    return c == ' ';
}

static int is_never(__attribute__((unused)) unsigned char c) {
    return 0;
}

void csv_row_init(CsvRow *cells, char separator) {
    *cells = (CsvRow){0};
    bool is_spaced = separator == ' ';
    csv_init(&cells->parser, CSV_REPALL_NL | CSV_APPEND_NULL | (is_spaced ? CSV_EMPTY_IS_NULL : 0));
    csv_set_delim(&cells->parser, (unsigned char)separator);
    csv_set_space_func(&cells->parser, is_spaced ? is_never : is_space);
}

void csv_row_destroy(CsvRow *cells) {
    csv_free(&cells->parser);
    buffer_destroy(&cells->text);
    ARRAY_DESTROY(&cells->starts);
}

static void end_cell(void *bytes, __attribute__((unused)) size_t length, void *context) {
    CsvRow *cells = context;
    if (!bytes) {
        return; /* between two separating spaces */
    }
    const char *text = words_trim_name(bytes);
    cells->text.failed |= !ARRAY_PUSH(&cells->starts, cells->text.length);
    buffer_append(&cells->text, text, strlen(text) + 1);
}

static void end_row(__attribute__((unused)) int terminator, void *context) {
    CsvRow *cells = context;
    cells->is_row_open = false;
}

static bool feed(CsvRow *cells, const char *bytes, size_t length) {
    return csv_parse(&cells->parser, bytes, length, end_cell, end_row, cells) == length;
}

/* Where spaces separate cells, so do tabs. */
static bool feed_line(CsvRow *cells, const char *line) {
    const char *stops = csv_get_delim(&cells->parser) == ' ' ? "\t" : "";
    for (;;) {
        size_t length = strcspn(line, stops);
        bool is_last = !line[length];
        bool ok = feed(cells, line, length) && feed(cells, is_last ? "\n" : " ", 1);
        if (is_last || !ok) {
            return ok;
        }
        line += length + 1;
    }
}

bool csv_row_split(CsvRow *cells, const char *line, Error *err) {
    if (cells->is_row_open) {
        cells->row_bytes++;
    } else {
        buffer_clear(&cells->text);
        cells->starts.count = cells->row_bytes = 0;
    }
    size_t length = strlen(line);
    cells->row_bytes += length;
    if (cells->row_bytes > MAX_LINE_BYTES) {
        return FAIL(err, "expected a closing quote within %d bytes (64 KiB), found none",
                    MAX_LINE_BYTES);
    }
    cells->is_row_open = true;
    bool ok = feed_line(cells, line);
    buffer_append(&cells->text, "", 1); /* the cell past the last */
    return (ok && !cells->text.failed) || FAIL_MEMORY(err);
}

char *csv_row_text(const CsvRow *cells, int column) {
    bool exists = column >= 0 && (size_t)column < cells->starts.count;
    return cells->text.bytes + (exists ? cells->starts.items[column] : cells->text.length - 1);
}

void csv_row_join(CsvRow *cells, int column) {
    size_t *next = cells->starts.items + column + 1;
    char *text = csv_row_text(cells, column);
    size_t length = strlen(text);
    text[length] = ',';
    memmove(text + length + 1, cells->text.bytes + *next, strlen(cells->text.bytes + *next) + 1);
    cells->starts.count--;
    memmove(next, next + 1, (cells->starts.count - (size_t)column - 1) * sizeof *next);
}

int csv_row_width(const CsvRow *cells) {
    return (int)cells->starts.count;
}

int csv_row_count(const CsvRow *cells) {
    int count = csv_row_width(cells);
    while (count > 0 && !*words_skip_blanks(csv_row_text(cells, count - 1))) {
        count--;
    }
    return count;
}
