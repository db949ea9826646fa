/* Sets a table for print, as a LaTeX tabular with booktabs rules. For table.c.
 *
 * Headings are worded from the columns' names, and numbers get real minus signs. Unless the columns
 * are to stay as given, three in a row become one where their names show that they belong together:
 * a value and two that end in "low" and "high" give 111 [77, 146], and wins, ties and losses give
 * 164-27-85. The table is then made to fit 8 cm at 10 pt: by closing the gaps, breaking headings,
 * using smaller type and wrapping long text, in that order, and last by leaving columns out. */
#pragma once

#include "common/buffer.h"

#include <stdint.h>

enum { MAX_LATEX_COLUMNS = 256 };

typedef enum { LATEX_FIT, LATEX_KEEP_COLUMNS, LATEX_AS_GIVEN } LatexFitting;

typedef enum { FIELD_TEXT, FIELD_NUMBER, FIELD_INTERVAL, FIELD_RECORD } LatexFieldKind;

/* A printed column. An interval or a record takes three of the table's. Widths are in points. */
typedef struct {
    const char *name;
    LatexFieldKind kind;
    Buffer heading;
    double cell_width; /* of its widest cell, or that to which its text is wrapped */
    double value_width, interval_width; /* the two parts of that, in an interval */
    bool is_heading_broken;
} LatexField;

/* Zeroed is empty. */
typedef struct {
    LatexFitting fitting;
    LatexField fields[MAX_LATEX_COLUMNS];
    int field_count;
    int printed_count; /* the fields after these are left out */
    int type_size;     /* 0 for normal; each step is smaller */
    bool is_wrapped;
    bool has_unknown_character;
} LatexTable;

/* The plain text of each column of each row in turn, every one ending with a NUL. */
typedef struct {
    const char *cells;
    int64_t count;
} LatexRows;

/* Borrows the name. The heading may be NULL. */
void latex_table_add_column(LatexTable *table, const char *name, const char *heading,
                            bool is_number);
/* Lays the table out to suit these rows, and adds all that comes before the first. If it cannot be
 * made to fit whole, there is a warning on standard error. */
void latex_table_begin(LatexTable *table, LatexRows rows, Buffer *out);
/* Warns, once a table, if `out` then holds a character that pdflatex would refuse. */
void latex_table_add_rows(LatexTable *table, LatexRows rows, Buffer *out);
void latex_table_end(const LatexTable *table, Buffer *out);
void latex_table_destroy(LatexTable *table);
