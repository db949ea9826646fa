#include "schema/text/cells.h"

#include <string.h>

#include "schema/limits.h"
#include "schema/text/words.h"

/* By default a tab is a space too, even where it separates cells. */
static int is_space(unsigned char c) {
    return c == ' ';
}

void cells_init(Cells *cells, char separator) {
    *cells = (Cells){0};
    csv_init(&cells->parser, CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_delim(&cells->parser, (unsigned char)separator);
    csv_set_space_func(&cells->parser, is_space);
}

void cells_destroy(Cells *cells) {
    csv_free(&cells->parser);
    buffer_destroy(&cells->text);
    ARRAY_DESTROY(&cells->starts);
}

static void end_cell(void *bytes, __attribute__((unused)) size_t length, void *context) {
    Cells *cells = context;
    const char *text = words_trim_name(bytes);
    cells->text.failed |= !ARRAY_PUSH(&cells->starts, cells->text.length);
    buffer_append(&cells->text, text, strlen(text) + 1);
}

static void end_row(__attribute__((unused)) int terminator, void *context) {
    Cells *cells = context;
    cells->is_row_open = false;
}

static bool feed(Cells *cells, const char *bytes, size_t length) {
    return csv_parse(&cells->parser, bytes, length, end_cell, end_row, cells) == length;
}

bool cells_split(Cells *cells, const char *line, Error *err) {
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
    bool ok = feed(cells, line, length) && feed(cells, "\n", 1);
    buffer_append(&cells->text, "", 1); /* the cell past the last */
    return (ok && !cells->text.failed) || FAIL_MEMORY(err);
}

char *cells_text(const Cells *cells, int column) {
    bool exists = column >= 0 && (size_t)column < cells->starts.count;
    return cells->text.bytes + (exists ? cells->starts.items[column] : cells->text.length - 1);
}

int cells_width(const Cells *cells) {
    return (int)cells->starts.count;
}

int cells_count(const Cells *cells) {
    int count = cells_width(cells);
    while (count > 0 && !*words_skip_blanks(cells_text(cells, count - 1))) {
        count--;
    }
    return count;
}
