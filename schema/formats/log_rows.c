#include "schema/formats/log_rows.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "common/escape.h"
#include "common/number.h"
#include "schema/formats/csv_row.h"
#include "schema/formats/words.h"

typedef struct {
    Log *log;
    const LogHeader *header;
    CsvRow cells;
    LineNumber line;    /* on which the row starts */
    bool has_row_names; /* R counts the rows in a first column that its header leaves out */
} RowReader;

void log_destroy(Log *log) {
    ARRAY_DESTROY(&log->rows);
    log_players_destroy(&log->cast);
}

static char *field_text(const RowReader *reader, Field field) {
    int column = reader->header->columns[field];
    return csv_row_text(&reader->cells,
                        column == NO_COLUMN ? column : column + reader->has_row_names);
}

static const char *field_word(const RowReader *reader, Field field) {
    return words_trim(field_text(reader, field));
}

/* A stray separator shifts the cells after it, so a row may not be wider than the header. */
static bool check_width(RowReader *reader, Error *err) {
    int width = reader->header->width;
    int count = csv_row_count(&reader->cells);
    size_t row = reader->log->rows.count + 1;
    int64_t name = 0;
    bool is_counted = (row == 1 || reader->has_row_names) &&
                      whole_parse(csv_row_text(&reader->cells, 0), &name) && name == (int64_t)row;
    if (row == 1) {
        reader->has_row_names = is_counted && count == width + 1;
    }
    if (reader->has_row_names && !is_counted) {
        return FAIL(err, "expected %d cells, as the header has, found %d in the first row", width,
                    width + 1);
    }
    return count <= width + reader->has_row_names ||
           FAIL(err, "expected %d cells, as the header has, found %d", width, count);
}

static bool agree(LogSetting *setting, const char *name, int value, LineNumber line, Error *err) {
    if (setting->value == 0) {
        *setting = (LogSetting){value, line};
    }
    if (setting->value == value) {
        return true;
    }
    return setting->line ? FAIL(err, "expected %s %d, as on line %" PRId64 ", found %d", name,
                                setting->value, setting->line, value)
                         : FAIL(err, "expected %s %d, as --%s says, found %d", name, setting->value,
                                name, value);
}

/* These cells may be empty, as when only the first row fills them in. */
static bool read_settings(const RowReader *reader, Error *err) {
    const char *size_text = field_word(reader, FIELD_SIZE);
    int64_t size = 0;
    if (*size_text && !(whole_read(size_text, "a size", MIN_SIZE, MAX_SIZE, &size, err) &&
                        agree(&reader->log->size, "size", (int)size, reader->line, err))) {
        return false;
    }
    const char *rules_text = field_word(reader, FIELD_RULES);
    int rules = 0;
    return !*rules_text || (rules_read(rules_text, &rules, err) &&
                            agree(&reader->log->rules, "rules", rules, reader->line, err));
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

static bool read_actor(const RowReader *reader, LogRow *row, Error *err) {
    const int *columns = reader->header->columns;
    int seat = NO_SEAT_GIVEN;
    if (columns[FIELD_SEAT] != NO_COLUMN &&
        !read_seat(field_word(reader, FIELD_SEAT), &seat, err)) {
        return false;
    }
    char number[16];
    const char *player = unescape_csv_formula(field_text(reader, FIELD_PLAYER));
    if (columns[FIELD_PLAYER] == NO_COLUMN) {
        snprintf(number, sizeof number, "%d", seat);
        player = number;
    }
    return log_players_find(&reader->log->cast, seat, player, field_word(reader, FIELD_ROBOT),
                            reader->line, &row->robot, err);
}

static bool read_round(const RowReader *reader, LogRow *row, Error *err) {
    Log *log = reader->log;
    const char *text = field_word(reader, FIELD_ROUND);
    int64_t round = 0;
    if (!whole_parse(text, &round) || round < 0) {
        return whole_read(text, "a round", 0, MAX_ROUNDS, &round, err);
    }
    /* Until round 0 is seen, the log may count from 1, and so go one further. */
    if (round > MAX_ROUNDS + 1) {
        return draft_check_limits(round, log->cast.robot_count, err);
    }
    row->round = (int32_t)round;
    log->lowest_round = min_int(log->lowest_round, row->round);
    log->highest_round = max_int(log->highest_round, row->round);
    return draft_check_limits(log->highest_round - min_int(log->lowest_round, 1),
                              log->cast.robot_count, err);
}

/* The value is as written. Until the size is known, the largest board stands in. */
static bool check_coordinate(const Log *log, const char *axis, int64_t value, Error *err) {
    int size = log->size.value ? log->size.value : MAX_SIZE;
    if (value >= log->origin && value < log->origin + size) {
        return true;
    }
    const char *hint = value == size ? "; if the log counts from 1, give --origin 1"
                       : value == 0  ? "; if the log counts from 0, leave out --origin 1"
                                     : "";
    return FAIL(err, "expected %s from %d to %d, found %" PRId64 "%s", axis, log->origin,
                log->origin + size - 1, value, hint);
}

static bool read_coordinate(const RowReader *reader, Field field, int16_t *coordinate, Error *err) {
    const char *axis = field == FIELD_X ? "x" : "y";
    const char *text = field_word(reader, field);
    int64_t value = 0;
    if (!whole_parse(text, &value)) {
        return *text ? FAIL(err, "expected a whole number for %s, found " FOUND, axis, text)
                     : FAIL(err, "expected a whole number for %s, found nothing", axis);
    }
    if (!check_coordinate(reader->log, axis, value, err)) {
        return false;
    }
    *coordinate = (int16_t)(value - reader->log->origin);
    return true;
}

static bool read_row(RowReader *reader, Error *err) {
    Log *log = reader->log;
    if (log->rows.count == MAX_MOVES + MAX_ACTORS) {
        return FAIL(err, "expected at most %d moves in a match, found more rows", MAX_MOVES);
    }
    LogRow row = {.line = (uint32_t)reader->line};
    return check_width(reader, err) && read_settings(reader, err) &&
           read_actor(reader, &row, err) && read_round(reader, &row, err) &&
           read_coordinate(reader, FIELD_X, &row.at.x, err) &&
           read_coordinate(reader, FIELD_Y, &row.at.y, err) &&
           (ARRAY_PUSH(&log->rows, row) || FAIL_MEMORY(err));
}

/* A row may start with # too, as a name or as a spreadsheet's #REF!, but it has numbers. */
static bool is_comment(const RowReader *reader) {
    int64_t number = 0;
    return *csv_row_text(&reader->cells, 0) == '#' &&
           !whole_parse(field_word(reader, FIELD_ROUND), &number) &&
           !whole_parse(field_word(reader, FIELD_Y), &number);
}

/* A program that appends to its log may write the header again. */
static bool is_skipped(const RowReader *reader, const char *line, const char *header_line) {
    return csv_row_count(&reader->cells) == 0 || is_comment(reader) ||
           strcmp(line, header_line) == 0;
}

static bool read_lines(RowReader *reader, LineReader *source, const char *header_line, Error *err) {
    while (line_reader_advance(source, err)) {
        if (!source->line) {
            return !reader->cells.is_row_open ||
                   FAIL_AT(source, reader->line, err, "expected a closing quote, found none");
        }
        if (!reader->cells.is_row_open) {
            reader->line = source->number;
        }
        bool ok = csv_row_split(&reader->cells, source->line, err) &&
                  (reader->cells.is_row_open || is_skipped(reader, source->line, header_line) ||
                   read_row(reader, err));
        if (!ok) {
            return line_reader_blame(source, reader->line, err);
        }
    }
    return false;
}

/* The rows before the first that gave the size could not be held to it. */
static bool check_early_rows(const Log *log, const LineReader *source, Error *err) {
    for (size_t i = 0; i < log->rows.count && log->rows.items[i].line < log->size.line; i++) {
        const LogRow *row = &log->rows.items[i];
        if (!check_coordinate(log, "x", row->at.x + log->origin, err) ||
            !check_coordinate(log, "y", row->at.y + log->origin, err)) {
            return line_reader_blame(source, row->line, err);
        }
    }
    return true;
}

static bool fail_for_size(const LineReader *source, LineNumber header_line, Error *err) {
    return FAIL_AT(source, header_line, err,
                   "expected the board's size in a 'size' column or from --size, found neither");
}

bool log_read_rows(Log *log, LineReader *source, const LogHeader *header, const LogOptions *options,
                   Error *err) {
    *log = (Log){.size.value = options->size,
                 .rules.value = options->rules,
                 .origin = options->origin,
                 .lowest_round = INT32_MAX};
    LineNumber first_line = source->number;
    if (!options->size && header->columns[FIELD_SIZE] == NO_COLUMN) {
        return fail_for_size(source, first_line, err);
    }
    RowReader reader = {.log = log, .header = header};
    csv_row_init(&reader.cells, header->separator);
    char *header_line = strdup(source->line);
    bool ok = (header_line || FAIL_MEMORY(err)) && read_lines(&reader, source, header_line, err);
    free(header_line);
    csv_row_destroy(&reader.cells);
    return ok &&
           (log->rows.count > 0 ||
            FAIL_AT(source, first_line, err, "expected rows below the header, found none")) &&
           (log->size.value || fail_for_size(source, first_line, err)) &&
           check_early_rows(log, source, err);
}
