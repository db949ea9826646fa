/* Tables on standard output, in the format and with the columns that the user chose.
 * Give one cell for every declared column, row after row. Memory stays bounded however many
 * rows there are. Failures are kept until table_finish. */
#pragma once

#include "common/buffer.h"
#include "common/cli/args.h"
#include "common/cli/latex_table.h"

/* In the order of the --format choices. */
typedef enum { TABLE_PLAIN, TABLE_CSV, TABLE_JSON, TABLE_MARKDOWN, TABLE_LATEX } TableFormat;

typedef enum { COLUMN_TEXT, COLUMN_NUMBER } ColumnKind;

typedef struct {
    const char *name;
    ColumnKind kind;
    int decimals;   /* for table_real */
    bool is_detail; /* in CSV and JSON, but in the formats for people only when asked for */
} Column;

enum { MAX_COLUMNS = MAX_LATEX_COLUMNS };

typedef struct {
    TableFormat format;
    const Column *columns;
    int column_count;
    int shown[MAX_COLUMNS]; /* indexes of the columns to print, in order */
    int shown_count;
    int widths[MAX_COLUMNS]; /* by column index */
    Buffer cells[MAX_COLUMNS];
    int next_column;
    Buffer held; /* rows waiting to be printed: each shown cell, ending with a NUL */
    int64_t held_rows, printed_rows;
    bool has_begun;
    const char *headings[MAX_COLUMNS]; /* by column index; NULL to word the name */
    int max_decimals;
    LatexTable latex;
} Table;

/* --format and --columns. */
extern const Option table_options[];

/* Prints nothing yet, so call it before slow work to refuse bad options early.
 * `columns` must outlive the table. A zeroed Table may be destroyed. */
bool table_init(Table *table, const Column *columns, int count, const Args *args, Error *err);
void table_destroy(Table *table);

/* Rounds more coarsely than the columns say, but only in the formats for people. */
void table_limit_decimals(Table *table, int decimals);

/* LaTeX is set to fit a column of a paper, as latex_table.h describes. These two adjust it, before
 * the first cell, and do nothing in other formats. */

/* The columns to print unless --columns is given, as in "player,rating,rating_low,rating_high".
 * None of them is then left out for want of room. NULL keeps the usual ones. */
void table_set_paper_columns(Table *table, const char *names);
/* A heading in place of the column's worded name; a newline breaks it. It must outlive the table.
 */
void table_set_heading(Table *table, int column, const char *heading);

void table_empty(Table *table);
/* NULL gives an empty cell. */
void table_text(Table *table, const char *text);
void table_integer(Table *table, int64_t value);
/* A value that is not finite gives an empty cell. */
void table_real(Table *table, double value);
/* A finite value with all of its digits, whatever the column's decimals. */
void table_exact(Table *table, double value);
/* Arrays in JSON; elsewhere names are joined by " vs " and numbers by spaces. */
void table_names(Table *table, const char *const *names, int count);
void table_integers(Table *table, const int *values, int count);

/* Prints what is left. */
bool table_finish(Table *table, Error *err);
