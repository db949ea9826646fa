#include "common/cli/latex_table.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "common/array.h"
#include "common/cli/console.h"
#include "common/escape.h"
#include "common/number.h"
#include "common/text.h"

/* In points. A column of a two-column article is 229.5 wide, and most journals' are wider. */
static const double PAPER_WIDTH = 227;
static const double USUAL_GAP = 12;
static const double EASY_GAP = 7;
static const double MIN_GAP = 4.5;
static const double EASY_WRAPPED_WIDTH = 72; /* rather than go under this, leave a column out */
static const double MIN_WRAPPED_WIDTH = 44;

/* Small type is cut wider for its size, which the scales allow for. */
static const struct {
    const char *command;
    double scale;
} type_sizes[] = {{"", 1}, {"\\small", 0.926}, {"\\footnotesize", 0.852}};

enum { JOINED_COLUMNS = 3, MAX_UNBROKEN_CHARACTERS = 5, MAX_HEADING_LINES = 4 };

#define MINUS "$-$"
static const double MINUS_WIDTH = 7.8;

/* In Computer Modern at 10 pt, rounded up. */
static double character_width(int32_t character) {
    static const struct {
        const char *characters;
        double width;
    } classes[] = {
        {"il.,:;![]|", 2.8},
        {" fj-", 3.4},
        {"rstI()", 3.95},
        {"cez", 4.45},
        {"ago0123456789\t/*?$\\{}'`^", 5},
        {"kqvxyJ\"", 5.3},
        {"bdhnpuS~", 5.6},
        {"w_ABCEFLPRTZ", 7.4},
        {"m%#", 8.4},
        {"MW", 10.3},
    };
    for (int i = 0; character > 0 && character < 0x80 && i < COUNT_OF(classes); i++) {
        if (strchr(classes[i].characters, character)) {
            return classes[i].width;
        }
    }
    return 7.9;
}

static double span_width(const char *text, size_t length) {
    double width = 0;
    for (const char *end = text + length; text < end;) {
        width += character_width(text_next(&text));
    }
    return width;
}

static double text_points(const char *text) {
    return span_width(text, strlen(text));
}

static double number_points(const char *text) {
    return *text == '-' ? MINUS_WIDTH + text_points(text + 1) : text_points(text);
}

static bool ends_with(const char *text, const char *ending) {
    size_t length = strlen(text);
    return length >= strlen(ending) && strcmp(text + length - strlen(ending), ending) == 0;
}

static void word_heading(Buffer *heading, const char *name) {
    if (strncmp(name, "avg_", strlen("avg_")) == 0) {
        buffer_add(heading, "Mean");
        name += strlen("avg");
    }
    for (; *name; name++) {
        int letter = heading->length == 0 ? toupper((unsigned char)*name) : *name;
        buffer_add_char(heading, (char)(letter == '_' ? ' ' : letter));
    }
}

/* Joins the last three fields, if they belong together. */
static void join_fields(LatexTable *table) {
    static const char *const records[][JOINED_COLUMNS] = {
        {"wins", "ties", "losses"}, {"ahead", "level", "behind"}, {"better", "same", "worse"}};
    LatexField *first = &table->fields[table->field_count - JOINED_COLUMNS];
    for (int i = 0; i < JOINED_COLUMNS; i++) {
        if (first[i].kind != FIELD_NUMBER) {
            return;
        }
    }
    if (ends_with(first[1].name, "low") && ends_with(first[2].name, "high")) {
        first->kind = FIELD_INTERVAL;
    }
    for (int i = 0; i < COUNT_OF(records); i++) {
        if (ends_with(first[0].name, records[i][0]) && ends_with(first[1].name, records[i][1]) &&
            ends_with(first[2].name, records[i][2])) {
            first->kind = FIELD_RECORD;
            buffer_printf(&first->heading, "\t%s\t%s", records[i][1], records[i][2]);
        }
    }
    if (first->kind != FIELD_NUMBER) {
        buffer_destroy(&first[1].heading);
        buffer_destroy(&first[2].heading);
        table->field_count -= JOINED_COLUMNS - 1;
    }
}

void latex_table_add_column(LatexTable *table, const char *name, const char *heading,
                            bool is_number) {
    LatexField *field = &table->fields[table->field_count++];
    *field = (LatexField){.name = name, .kind = is_number ? FIELD_NUMBER : FIELD_TEXT};
    if (heading) {
        buffer_add(&field->heading, heading);
    } else {
        word_heading(&field->heading, name);
    }
    if (table->fitting != LATEX_AS_GIVEN && table->field_count >= JOINED_COLUMNS) {
        join_fields(table);
    }
}

void latex_table_destroy(LatexTable *table) {
    for (int i = 0; i < table->field_count; i++) {
        buffer_destroy(&table->fields[i].heading);
    }
    table->field_count = 0;
}

/* Points `parts` at the field's cells, and returns where the next field's begin. */
static const char *take_cells(const LatexField *field, const char *cell,
                              const char *parts[JOINED_COLUMNS]) {
    bool is_joined = field->kind == FIELD_INTERVAL || field->kind == FIELD_RECORD;
    for (int i = 0; i < JOINED_COLUMNS; i++) {
        parts[i] = i == 0 || is_joined ? cell : "";
        cell += i == 0 || is_joined ? strlen(cell) + 1 : 0;
    }
    return cell;
}

/* Of what follows the first number of an interval or a record. */
static double rest_points(const LatexField *field, const char *const parts[JOINED_COLUMNS]) {
    double signs = text_points(field->kind == FIELD_RECORD ? "\t\t" : " [, ]");
    return *parts[1] ? number_points(parts[1]) + number_points(parts[2]) + signs : 0;
}

static void measure_cell(LatexField *field, const char *const parts[JOINED_COLUMNS]) {
    double width = field->kind == FIELD_TEXT ? text_points(parts[0]) : number_points(parts[0]);
    if (field->kind == FIELD_INTERVAL) {
        field->value_width = fmax(field->value_width, width);
        field->interval_width = fmax(field->interval_width, rest_points(field, parts));
        field->cell_width = field->value_width + field->interval_width;
    } else {
        field->cell_width = fmax(field->cell_width, width + rest_points(field, parts));
    }
}

static void measure_cells(LatexTable *table, LatexRows rows) {
    const char *cell = rows.cells;
    for (int64_t row = 0; row < rows.count; row++) {
        for (int i = 0; i < table->field_count; i++) {
            const char *parts[JOINED_COLUMNS];
            cell = take_cells(&table->fields[i], cell, parts);
            measure_cell(&table->fields[i], parts);
        }
    }
}

/* A piece of a heading. In a heading, a tab stands for the dash between a record's words. */
typedef struct {
    const char *text;
    size_t length;
} HeadingLine;

static double line_points(HeadingLine line) {
    return span_width(line.text, line.length);
}

/* Breaks at every newline or, if the heading is to be broken, once between words, evenly. */
static int break_heading(const LatexField *field, HeadingLine lines[MAX_HEADING_LINES]) {
    const char *text = buffer_text(&field->heading);
    int count = 0;
    for (const char *rest = text; *rest; count++) {
        lines[count] =
            (HeadingLine){rest, strcspn(rest, count + 1 < MAX_HEADING_LINES ? "\n" : "")};
        rest += lines[count].length + (rest[lines[count].length] != '\0');
    }
    if (!field->is_heading_broken || count != 1) {
        return count;
    }
    double narrowest = INFINITY;
    for (const char *gap = strpbrk(text, " \t"); gap; gap = strpbrk(gap + 1, " \t")) {
        HeadingLine upper = {text, (size_t)(gap - text) + (*gap == '\t')};
        HeadingLine lower = {gap + 1, strlen(gap + 1)};
        if (fmax(line_points(upper), line_points(lower)) < narrowest) {
            narrowest = fmax(line_points(upper), line_points(lower));
            lines[0] = upper;
            lines[1] = lower;
            count = 2;
        }
    }
    return count;
}

static double field_points(const LatexField *field) {
    HeadingLine lines[MAX_HEADING_LINES];
    double width = field->cell_width;
    for (int i = break_heading(field, lines); i > 0; i--) {
        width = fmax(width, line_points(lines[i - 1]));
    }
    return width;
}

/* What is left of the paper's width, in points of the table's type, with gaps of this size. */
static double spare_points(const LatexTable *table, double gap) {
    double spare = PAPER_WIDTH / type_sizes[table->type_size].scale;
    for (int i = 0; i < table->printed_count; i++) {
        spare -= field_points(&table->fields[i]) + (i > 0 ? gap : 0);
    }
    return spare;
}

/* Breaks the heading that saves the most. False if none saves anything. */
static bool break_a_heading(LatexTable *table) {
    LatexField *best = NULL;
    double most_saved = 0;
    for (int i = 0; i < table->printed_count; i++) {
        LatexField broken = table->fields[i];
        broken.is_heading_broken = true;
        double saved = field_points(&table->fields[i]) - field_points(&broken);
        if (saved > most_saved) {
            most_saved = saved;
            best = &table->fields[i];
        }
    }
    if (best) {
        best->is_heading_broken = true;
    }
    return best != NULL;
}

/* Narrows the widest text by a point. False if all are as narrow as they may be. */
static bool narrow_text(LatexTable *table) {
    double least = table->fitting == LATEX_FIT ? EASY_WRAPPED_WIDTH : MIN_WRAPPED_WIDTH;
    LatexField *widest = NULL;
    for (LatexField *field = table->fields; field < table->fields + table->printed_count; field++) {
        if (field->kind == FIELD_TEXT &&
            field->cell_width > (widest ? widest->cell_width : least)) {
            widest = field;
        }
    }
    if (widest) {
        widest->cell_width = ceil(widest->cell_width) - 1;
        table->is_wrapped = true;
    }
    return widest != NULL;
}

/* Tries to fit the printed fields, starting from their natural size. */
static bool squeeze(LatexTable *table, LatexRows rows) {
    table->type_size = 0;
    table->is_wrapped = false;
    for (int i = 0; i < table->field_count; i++) {
        table->fields[i].is_heading_broken = false;
    }
    measure_cells(table, rows);
    while (spare_points(table, EASY_GAP) < 0 && break_a_heading(table)) {
    }
    while (spare_points(table, MIN_GAP) < 0 && table->type_size + 1 < COUNT_OF(type_sizes)) {
        table->type_size++;
    }
    while (spare_points(table, MIN_GAP) < 0 && narrow_text(table)) {
    }
    return spare_points(table, MIN_GAP) >= 0;
}

static void fit_to_paper(LatexTable *table, LatexRows rows) {
    while (!squeeze(table, rows)) {
        if (table->fitting == LATEX_KEEP_COLUMNS || table->printed_count == 1) {
            console_warn("the table is wider than a column of a paper; put it in a table* "
                         "environment, or choose fewer --columns");
            return;
        }
        table->printed_count--;
    }
    Buffer names = {0};
    for (int i = table->printed_count; i < table->field_count; i++) {
        buffer_printf(&names, "%s%s", names.length ? ", " : "", table->fields[i].name);
    }
    if (names.length > 0) {
        console_warn("to fit a column of a paper, this leaves out %s; --columns chooses",
                     buffer_text(&names));
    }
    buffer_destroy(&names);
}

static void add_preamble(const LatexTable *table, Buffer *out) {
    bool is_tight = table->fitting != LATEX_AS_GIVEN &&
                    (table->type_size > 0 || spare_points(table, USUAL_GAP) < USUAL_GAP);
    double gap = spare_points(table, 0) / max_int(1, table->printed_count - 1);
    gap = fmax(MIN_GAP, fmin(gap, USUAL_GAP)) * type_sizes[table->type_size].scale;
    if (table->type_size > 0) {
        buffer_printf(out, "{%s\n", type_sizes[table->type_size].command);
    }
    buffer_add(out, is_tight ? "\\begin{tabular}{@{}" : "\\begin{tabular}{");
    for (int i = 0; i < table->printed_count; i++) {
        if (is_tight && i > 0 && gap < USUAL_GAP) {
            buffer_printf(out, "@{\\hspace{%.1fpt}}", floor(10 * gap) / 10);
        }
        buffer_add_char(out, table->fields[i].kind == FIELD_TEXT ? 'l' : 'r');
    }
    buffer_add(out, is_tight ? "@{}}\n\\toprule\n" : "}\n\\toprule\n");
}

static void add_escaped(Buffer *out, const char *text, size_t length) {
    Buffer piece = {0};
    buffer_append(&piece, text, length);
    escape_latex(out, buffer_text(&piece));
    out->failed |= piece.failed;
    buffer_destroy(&piece);
}

static void add_heading_line(Buffer *out, HeadingLine line) {
    for (size_t start = 0; start < line.length;) {
        size_t length = strcspn(line.text + start, "\t");
        bool has_dash = start + length < line.length;
        add_escaped(out, line.text + start, has_dash ? length : line.length - start);
        buffer_add(out, has_dash ? "--" : "");
        start += length + 1;
    }
}

/* Headings of fewer lines stand on the lowest. */
static void add_headings(const LatexTable *table, Buffer *out) {
    HeadingLine lines[MAX_HEADING_LINES];
    int rows = 1;
    for (int i = 0; i < table->printed_count; i++) {
        rows = max_int(rows, break_heading(&table->fields[i], lines));
    }
    for (int row = 0; row < rows; row++) {
        for (int i = 0; i < table->printed_count; i++) {
            int line = row - rows + break_heading(&table->fields[i], lines);
            buffer_add(out, i > 0 ? " & " : "");
            if (line >= 0) {
                add_heading_line(out, lines[line]);
            }
        }
        buffer_add(out, " \\\\\n");
    }
    buffer_add(out, "\\midrule\n");
}

void latex_table_begin(LatexTable *table, LatexRows rows, Buffer *out) {
    table->printed_count = table->field_count;
    if (table->fitting != LATEX_AS_GIVEN) {
        fit_to_paper(table, rows);
    }
    add_preamble(table, out);
    add_headings(table, out);
}

static void add_number(Buffer *out, const char *number) {
    buffer_add(out, *number == '-' ? MINUS : "");
    escape_latex(out, number + (*number == '-'));
}

/* TeX would not break a name. This lets it break after punctuation and, in a word that is too long
 * for the line, every few characters. */
static void add_wrapped(Buffer *out, const char *text, double width, double scale) {
    buffer_printf(out, "\\parbox[t]{%.1fpt}{\\raggedright ", width * scale);
    while (*text) {
        const char *end = text + strcspn(text, " -:,=_|/");
        end += *end != '\0';
        bool is_too_long = span_width(text, (size_t)(end - text)) > width;
        while (text < end) {
            const char *start = text;
            for (int i = 0; text < end && (!is_too_long || i < MAX_UNBROKEN_CHARACTERS); i++) {
                text_next(&text);
            }
            add_escaped(out, start, (size_t)(text - start));
            buffer_add(out, *text && text[-1] != ' ' ? "\\allowbreak{}" : "");
        }
    }
    buffer_add(out, "\\strut}");
}

static void add_field(const LatexTable *table, const LatexField *field,
                      const char *const parts[JOINED_COLUMNS], Buffer *out) {
    if (field->kind == FIELD_TEXT && table->is_wrapped &&
        text_points(parts[0]) > field->cell_width) {
        add_wrapped(out, parts[0], field->cell_width, type_sizes[table->type_size].scale);
    } else if (field->kind == FIELD_TEXT) {
        escape_latex(out, parts[0]);
    } else {
        add_number(out, parts[0]);
    }
    if (*parts[1]) {
        bool is_record = field->kind == FIELD_RECORD;
        buffer_add(out, is_record ? "--" : " [");
        add_number(out, parts[1]);
        buffer_add(out, is_record ? "--" : ", ");
        add_number(out, parts[2]);
        buffer_add(out, is_record ? "" : "]");
    }
    /* Shorter intervals are padded, so that the values line up. An em is ten points. */
    double padding =
        field->kind == FIELD_INTERVAL ? field->interval_width - rest_points(field, parts) : 0;
    if (padding > 1) {
        buffer_printf(out, "\\hspace*{%.2fem}", padding / 10);
    }
}

static void check_characters(LatexTable *table, const Buffer *out) {
    int32_t unknown = table->has_unknown_character ? 0 : latex_find_unknown(buffer_text(out));
    if (unknown) {
        table->has_unknown_character = true;
        console_warn("the table has U+%04X, which pdflatex may refuse; "
                     "use lualatex, with a font for that script",
                     (unsigned)unknown);
    }
}

void latex_table_add_rows(LatexTable *table, LatexRows rows, Buffer *out) {
    const char *cell = rows.cells;
    for (int64_t row = 0; row < rows.count; row++) {
        for (int i = 0; i < table->field_count; i++) {
            const char *parts[JOINED_COLUMNS];
            cell = take_cells(&table->fields[i], cell, parts);
            if (i < table->printed_count) {
                buffer_add(out, i > 0 ? " & " : "");
                add_field(table, &table->fields[i], parts, out);
            }
        }
        buffer_add(out, " \\\\\n");
    }
    check_characters(table, out);
}

void latex_table_end(const LatexTable *table, Buffer *out) {
    buffer_printf(out, "\\bottomrule\n\\end{tabular}%s\n", table->type_size > 0 ? "}" : "");
}
