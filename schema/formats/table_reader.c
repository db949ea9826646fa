#include "schema/formats/table_reader.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

void table_reader_destroy(TableReader *table) {
    csv_row_destroy(&table->cells);
    buffer_destroy(&table->header);
}

static void note_declared_separator(TableReader *table) {
    static const char declaration[] = "sep=";
    const char *line = table->source->line + strspn(table->source->line, "\" ");
    if (strncasecmp(line, declaration, strlen(declaration)) == 0) {
        unsigned char separator = (unsigned char)line[strlen(declaration)];
        if ((ispunct(separator) || separator == '\t') && separator != '"') {
            table->declared[0] = (char)separator;
        }
    }
}

/* A title may leave a quote open, so each try gets a parser of its own. */
static bool split_header(TableReader *table, char separator, Error *err) {
    csv_row_destroy(&table->cells);
    csv_row_init(&table->cells, separator);
    table->separator = separator;
    return csv_row_split(&table->cells, table->source->line, err);
}

bool table_reader_try_header(TableReader *table, HeaderRating rate, const void *context,
                             Error *err) {
    note_declared_separator(table);
    const char *separators = table->declared[0] ? table->declared : table->separators;
    char best = separators[0];
    int best_rating = 0;
    for (const char *separator = separators; *separator; separator++) {
        if (!split_header(table, *separator, err)) {
            return false;
        }
        int rating = table->cells.is_row_open ? 0 : rate(&table->cells, context);
        if (rating > best_rating) {
            best = *separator;
            best_rating = rating;
        }
    }
    buffer_clear(&table->header);
    buffer_add(&table->header, table->source->line);
    bool ok = split_header(table, best, err) && (!table->header.failed || FAIL_MEMORY(err));
    table->line = table->source->number;
    table->width = table->cells.is_row_open ? 0 : csv_row_width(&table->cells);
    return ok;
}

bool table_reader_next(TableReader *table, bool *has_row, Error *err) {
    LineReader *source = table->source;
    CsvRow *cells = &table->cells;
    for (*has_row = false; !*has_row && source->line;) {
        if (!cells->is_row_open) {
            table->line = source->number;
        }
        if (!csv_row_split(cells, source->line, err)) {
            return line_reader_blame(source, table->line, err);
        }
        *has_row = !cells->is_row_open && csv_row_count(cells) > 0 &&
                   strcmp(source->line, buffer_text(&table->header)) != 0;
        if (!line_reader_advance(source, err)) {
            return false;
        }
    }
    return !cells->is_row_open ||
           FAIL_AT(source, table->line, err, "a double quote is never closed");
}
