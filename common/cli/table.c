#include "common/cli/table.h"

#include <assert.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "common/cli/console.h"
#include "common/escape.h"
#include "common/number.h"
#include "common/text.h"

/* Rows are printed in batches of this many, and columns are as wide as the rows so far need. */
enum { BATCH_ROWS = 4096 };

const Option table_options[] = {
    {"format", "table|csv|json|markdown|latex", "how to print the table (default: table)", 0},
    {"columns", "LIST", "the columns to print, in order, separated by commas", 0},
    {0},
};

typedef struct {
    void (*escape)(Buffer *out, const char *text);
    const char *row_start, *separator, *row_end;
    bool is_aligned;
} Style;

static const Style styles[] = {
    [TABLE_PLAIN] = {escape_terminal, "", "  ", "\n", true},
    [TABLE_CSV] = {escape_csv, "", ",", "\n", false},
    [TABLE_JSON] = {escape_json, "{", ",", "}", false},
    [TABLE_MARKDOWN] = {escape_markdown, "| ", " | ", " |\n", true},
    [TABLE_LATEX] = {escape_terminal, .is_aligned = true}, /* set by latex_table.c */
};

static bool show_column(Table *table, const char *name, Error *err) {
    Suggestion suggestion = {.typed = name};
    Buffer names = {0};
    int column = 0;
    for (; column < table->column_count && strcmp(table->columns[column].name, name) != 0;
         column++) {
        suggestion_offer(&suggestion, table->columns[column].name);
        buffer_printf(&names, "%s%s", column ? "," : "; there are ", table->columns[column].name);
    }
    bool ok = column < table->column_count ||
              FAIL_USAGE(err, "--columns: no column '%s'%s", name,
                         suggestion.hint[0] ? suggestion.hint : buffer_text(&names));
    buffer_destroy(&names);
    for (int i = 0; ok && i < table->shown_count; i++) {
        ok = table->shown[i] != column || FAIL_USAGE(err, "--columns names '%s' twice", name);
    }
    if (ok) {
        table->shown[table->shown_count++] = column;
    }
    return ok;
}

static bool show_columns(Table *table, const char *list, Error *err) {
    table->shown_count = 0;
    while (list) {
        list += strspn(list, " ");
        int length = (int)strcspn(list, ",");
        char name[64];
        snprintf(name, sizeof name, "%.*s", length, list);
        if (!show_column(table, name, err)) {
            return false;
        }
        list = list[length] ? list + length + 1 : NULL;
    }
    return true;
}

bool table_init(Table *table, const Column *columns, int count, const Args *args, Error *err) {
    assert(count <= MAX_COLUMNS);
    *table = (Table){.columns = columns, .column_count = count, .max_decimals = DBL_DIG};
    int format = TABLE_PLAIN;
    if (!args_choice(args, "format", &format, err)) {
        return false;
    }
    table->format = (TableFormat)format;
    if (args_has(args, "columns")) {
        table->latex.fitting = LATEX_AS_GIVEN;
        return show_columns(table, args_text(args, "columns"), err);
    }
    for (int column = 0; column < count; column++) {
        if (!columns[column].is_detail || !styles[format].is_aligned) {
            table->shown[table->shown_count++] = column;
        }
    }
    return true;
}

void table_limit_decimals(Table *table, int decimals) {
    if (styles[table->format].is_aligned) {
        table->max_decimals = decimals;
    }
}

void table_set_paper_columns(Table *table, const char *names) {
    if (table->format == TABLE_LATEX && table->latex.fitting != LATEX_AS_GIVEN) {
        Error err;
        bool is_declared = !names || show_columns(table, names, &err);
        assert(is_declared);
        (void)is_declared;
        table->latex.fitting = LATEX_KEEP_COLUMNS;
    }
}

void table_set_heading(Table *table, int column, const char *heading) {
    table->headings[column] = heading;
}

void table_destroy(Table *table) {
    for (int column = 0; column < table->column_count; column++) {
        buffer_destroy(&table->cells[column]);
    }
    buffer_destroy(&table->held);
    latex_table_destroy(&table->latex);
}

static void add_repeated(Buffer *out, char c, int count) {
    for (int i = 0; i < count; i++) {
        buffer_add_char(out, c);
    }
}

/* Adds the row whose cells start at `cell`, and returns where the next row's start. */
static const char *add_row(const Table *table, Buffer *out, const char *cell) {
    const Style *style = &styles[table->format];
    buffer_add(out, style->row_start);
    for (int i = 0; i < table->shown_count; i++, cell += strlen(cell) + 1) {
        const Column *column = &table->columns[table->shown[i]];
        int padding = style->is_aligned ? table->widths[table->shown[i]] - text_width(cell) : 0;
        buffer_add(out, i ? style->separator : "");
        if (table->format == TABLE_JSON) {
            buffer_printf(out, "\"%s\":", column->name);
        }
        add_repeated(out, ' ', column->kind == COLUMN_NUMBER ? padding : 0);
        buffer_add(out, cell);
        add_repeated(out, ' ', column->kind == COLUMN_NUMBER ? 0 : padding);
    }
    while (table->format == TABLE_PLAIN && out->length > 0 && out->bytes[out->length - 1] == ' ') {
        out->length--;
    }
    buffer_add(out, style->row_end);
    return cell;
}

static void hold_cell(Table *table, Buffer *row, int column) {
    const Buffer *cell = &table->cells[column];
    if (styles[table->format].is_aligned) {
        table->widths[column] = max_int(table->widths[column], text_width(buffer_text(cell)));
    }
    buffer_append(row, buffer_text(cell), cell->length + 1);
    row->failed |= cell->failed;
}

static void add_markdown_rule(const Table *table, Buffer *out) {
    for (int i = 0; i < table->shown_count; i++) {
        buffer_add_char(out, '|');
        add_repeated(out, '-', table->widths[table->shown[i]] + 1);
        buffer_add_char(out, table->columns[table->shown[i]].kind == COLUMN_NUMBER ? ':' : '-');
    }
    buffer_add(out, "|\n");
}

static void add_header(Table *table, Buffer *out) {
    if (table->format == TABLE_JSON) {
        buffer_add(out, "[\n");
        return;
    }
    Buffer names = {0};
    for (int i = 0; i < table->shown_count; i++) {
        int column = table->shown[i];
        buffer_clear(&table->cells[column]);
        buffer_add(&table->cells[column], table->columns[column].name);
        hold_cell(table, &names, column);
    }
    if (!names.failed) {
        add_row(table, out, buffer_text(&names));
    }
    if (table->format == TABLE_MARKDOWN) {
        add_markdown_rule(table, out);
    }
    out->failed |= names.failed;
    buffer_destroy(&names);
}

static void add_held_text(Table *table, bool is_last, Buffer *out) {
    if (!table->has_begun) {
        add_header(table, out);
    }
    const char *cell = buffer_text(&table->held);
    for (int64_t row = 0; row < table->held_rows; row++) {
        buffer_add(out, table->format == TABLE_JSON && table->printed_rows ? ",\n" : "");
        cell = add_row(table, out, cell);
        table->printed_rows++;
    }
    if (is_last && table->format == TABLE_JSON) {
        buffer_add(out, table->printed_rows ? "\n]\n" : "]\n");
    }
}

static void add_held_latex(Table *table, bool is_last, Buffer *out) {
    LatexRows rows = {buffer_text(&table->held), table->held_rows};
    if (!table->has_begun) {
        for (int i = 0; i < table->shown_count; i++) {
            const Column *column = &table->columns[table->shown[i]];
            latex_table_add_column(&table->latex, column->name, table->headings[table->shown[i]],
                                   column->kind == COLUMN_NUMBER);
        }
        latex_table_begin(&table->latex, rows, out);
    }
    latex_table_add_rows(&table->latex, rows, out);
    if (is_last) {
        latex_table_end(&table->latex, out);
    }
}

static void print_held(Table *table, bool is_last) {
    Buffer out = {0};
    if (!table->held.failed) {
        (table->format == TABLE_LATEX ? add_held_latex : add_held_text)(table, is_last, &out);
    }
    table->has_begun = true;
    table->held_rows = 0;
    table->held.failed |= out.failed;
    if (!table->held.failed) {
        console_data(&out);
    }
    buffer_clear(&table->held);
    buffer_destroy(&out);
}

static Buffer *begin_cell(Table *table) {
    Buffer *cell = &table->cells[table->next_column];
    buffer_clear(cell);
    return cell;
}

static void end_cell(Table *table) {
    if (++table->next_column < table->column_count) {
        return;
    }
    table->next_column = 0;
    for (int i = 0; i < table->shown_count; i++) {
        hold_cell(table, &table->held, table->shown[i]);
    }
    if (++table->held_rows == BATCH_ROWS) {
        print_held(table, false);
    }
}

void table_empty(Table *table) {
    buffer_add(begin_cell(table), table->format == TABLE_JSON ? "null" : "");
    end_cell(table);
}

void table_text(Table *table, const char *text) {
    if (!text) {
        table_empty(table);
        return;
    }
    styles[table->format].escape(begin_cell(table), text);
    end_cell(table);
}

void table_integer(Table *table, int64_t value) {
    buffer_printf(begin_cell(table), "%" PRId64, value);
    end_cell(table);
}

void table_real(Table *table, double value) {
    if (!isfinite(value)) {
        table_empty(table);
        return;
    }
    int decimals = min_int(table->columns[table->next_column].decimals, table->max_decimals);
    bool rounds_to_zero = fabs(value) <= 0.5 * pow(10, -decimals); /* never print -0.0 */
    buffer_printf(begin_cell(table), "%.*f", decimals, rounds_to_zero ? 0.0 : value);
    end_cell(table);
}

void table_exact(Table *table, double value) {
    buffer_printf(begin_cell(table), "%.15g", value);
    end_cell(table);
}

void table_names(Table *table, const char *const *names, int count) {
    Buffer *cell = begin_cell(table);
    if (table->format == TABLE_JSON) {
        buffer_add_char(cell, '[');
        for (int i = 0; i < count; i++) {
            buffer_add(cell, i ? "," : "");
            escape_json(cell, names[i]);
        }
        buffer_add_char(cell, ']');
    } else {
        Buffer joined = {0};
        for (int i = 0; i < count; i++) {
            buffer_printf(&joined, "%s%s", i ? " vs " : "", names[i]);
        }
        styles[table->format].escape(cell, buffer_text(&joined));
        cell->failed |= joined.failed;
        buffer_destroy(&joined);
    }
    end_cell(table);
}

void table_integers(Table *table, const int *values, int count) {
    Buffer *cell = begin_cell(table);
    bool is_json = table->format == TABLE_JSON;
    buffer_add(cell, is_json ? "[" : "");
    for (int i = 0; i < count; i++) {
        buffer_printf(cell, "%s%d", i == 0 ? "" : is_json ? "," : " ", values[i]);
    }
    buffer_add(cell, is_json ? "]" : "");
    end_cell(table);
}

bool table_finish(Table *table, Error *err) {
    assert(table->next_column == 0);
    print_held(table, true);
    return !table->held.failed || FAIL_MEMORY(err);
}
