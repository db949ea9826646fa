#include "schema/formats/log_cells.h"

#include <ctype.h>
#include <string.h>

#include "common/escape.h"
#include "schema/formats/draft.h"
#include "schema/formats/log_players.h"
#include "schema/formats/words.h"

static char *cell_text(const LogCells *row, int column) {
    return csv_row_text(&row->table->cells, column == NO_COLUMN ? column : column + row->shift);
}

const char *log_cells_key(const LogCells *row, int index) {
    return words_trim(cell_text(row, row->header->match_columns[index]));
}

static char *field_word(const LogCells *row, Field field) {
    return words_trim(cell_text(row, row->header->columns[field]));
}

/* Programs that print "(3, 4)" seldom quote it, so the separator may have cut it in two. */
static void join_position(const LogCells *row) {
    CsvRow *cells = &row->table->cells;
    for (int column = 0;
         row->header->columns[FIELD_POSITION] != NO_COLUMN && column + 1 < csv_row_width(cells);
         column++) {
        const char *text = csv_row_text(cells, column);
        if (*text && strchr("([", *text) && !strpbrk(text, ")]")) {
            csv_row_join(cells, column);
        }
    }
}

/* A stray separator shifts the cells after it, so a row may not be wider than the header. */
static bool check_width(LogCells *row, Error *err) {
    const CsvRow *cells = &row->table->cells;
    int width = row->table->width;
    int count = csv_row_count(cells);
    int64_t number = row->row_count;
    int64_t name = 0;
    bool has_row_names = row->shift > 0;
    bool is_counted = (number == 1 || has_row_names) &&
                      whole_parse(csv_row_text(cells, 0), &name) && name == number;
    if (number == 1) {
        row->shift = row->header->starts_with_mark && count == width - 1
                         ? -1
                         : is_counted && count == width + 1;
    }
    if (has_row_names && !is_counted) {
        return FAIL(err, "expected %d cells, as the header has, found %d in the first row", width,
                    width + 1);
    }
    bool is_spaced = row->table->separator == ' ';
    return count <= width + row->shift ||
           FAIL(err, "expected %d cells, as the header has, found %d%s", width, count,
                is_spaced ? "; put a name with a space in double quotes" : "");
}

static bool read_round(LogCells *row, Error *err) {
    const char *text = field_word(row, FIELD_ROUND);
    int64_t round = 0;
    if (!whole_parse(text, &round) || round < 0) {
        return whole_read(text, "a round", 0, MAX_ROUNDS, &round, err);
    }
    /* Until round 0 is seen, the log may count from 1, and so go one further. */
    if (round > MAX_ROUNDS + 1) {
        return draft_check_limits(round, 1, err);
    }
    row->round = (int32_t)round;
    return true;
}

/* These cells may be empty, as when only the first row fills them in. */
static bool read_settings(LogCells *row, Error *err) {
    const char *size_text = field_word(row, FIELD_SIZE);
    const char *rules_text = field_word(row, FIELD_RULES);
    int64_t size = 0;
    row->rules = 0;
    bool ok = (!*size_text || whole_read(size_text, "a size", MIN_SIZE, MAX_SIZE, &size, err)) &&
              (!*rules_text || rules_read(rules_text, &row->rules, err));
    row->size = (int)size;
    return ok;
}

static bool read_seat(const char *text, int *seat, Error *err) {
    int64_t number = tolower((unsigned char)*text) - 'a';
    bool is_letter = isalpha((unsigned char)*text) && !text[1];
    if (!(is_letter || whole_parse(text, &number)) || number < 0 || number > MAX_SEATS) {
        return FAIL(err, "expected the number or letter of one of at most %d seats, found " FOUND,
                    MAX_SEATS, text);
    }
    *seat = (int)number;
    return true;
}

static bool read_robot(LogCells *row, Error *err) {
    const int *columns = row->header->columns;
    row->seat = NO_SEAT_GIVEN;
    if (columns[FIELD_SEAT] != NO_COLUMN &&
        !read_seat(field_word(row, FIELD_SEAT), &row->seat, err)) {
        return false;
    }
    row->player = unescape_csv_formula(cell_text(row, columns[FIELD_PLAYER]));
    if (columns[FIELD_PLAYER] == NO_COLUMN) {
        snprintf(row->seat_name, sizeof row->seat_name, "%d", row->seat);
        row->player = row->seat_name;
    }
    row->robot = columns[FIELD_ROBOT] == NO_COLUMN ? "0" : field_word(row, FIELD_ROBOT);
    return true;
}

static bool read_coordinate(const char *axis, const char *text, int64_t *value, Error *err) {
    return whole_parse(text, value) ||
           (*text ? FAIL(err, "expected a whole number for %s, found " FOUND, axis, text)
                  : FAIL(err, "expected a whole number for %s, found nothing", axis));
}

static bool read_position(LogCells *row, Error *err) {
    static const char between[] = "()[],; \t";
    const char *x = NULL;
    const char *y = NULL;
    char copy[64];
    if (row->header->columns[FIELD_POSITION] == NO_COLUMN) {
        x = field_word(row, FIELD_X);
        y = field_word(row, FIELD_Y);
    } else {
        const char *text = field_word(row, FIELD_POSITION);
        bool fits = snprintf(copy, sizeof copy, "%s", text) < (int)sizeof copy;
        char *rest = NULL;
        x = strtok_r(copy, between, &rest);
        y = strtok_r(NULL, between, &rest);
        if (!fits || !x || !y || strtok_r(NULL, between, &rest)) {
            return FAIL(err, "expected a position such as (3, 4), found " FOUND, text);
        }
    }
    return read_coordinate("x", x, &row->x, err) && read_coordinate("y", y, &row->y, err);
}

/* A row may start with # too, as a name or as a spreadsheet's #REF!, but it has numbers. */
static bool is_comment(const LogCells *row) {
    int64_t number = 0;
    return *csv_row_text(&row->table->cells, 0) == '#' &&
           !whole_parse(field_word(row, FIELD_ROUND), &number) &&
           !whole_parse(field_word(row, FIELD_Y), &number);
}

bool log_cells_read(LogCells *row, Error *err) {
    join_position(row);
    row->is_comment = is_comment(row);
    if (row->is_comment) {
        return true;
    }
    row->row_count++;
    return (check_width(row, err) && read_round(row, err) && read_settings(row, err) &&
            read_robot(row, err) && read_position(row, err)) ||
           line_reader_blame(row->table->source, row->table->line, err);
}

bool log_is_row(const TableReader *table, const LogHeader *header, const char *line) {
    CsvRow cells;
    csv_row_init(&cells, table->separator);
    Error ignored;
    int64_t number = 0;
    bool is_row = csv_row_split(&cells, line, &ignored) && csv_row_count(&cells) > 1;
    /* R's row names, or a position cut in two, move the round one cell on. */
    int column = header->columns[FIELD_ROUND] - header->starts_with_mark;
    is_row = is_row && (whole_parse(csv_row_text(&cells, column), &number) ||
                        whole_parse(csv_row_text(&cells, column + 1), &number));
    csv_row_destroy(&cells);
    return is_row;
}
