#include "schema/formats/log_rows.h"

#include <ctype.h>
#include <search.h>
#include <string.h>

#include "common/escape.h"
#include "schema/formats/draft.h"
#include "schema/formats/words.h"

void log_matches_destroy(LogMatches *matches) {
    for (size_t i = 0; i < matches->count; i++) {
        free(matches->items[i]->key);
        log_players_destroy(&matches->items[i]->players);
        free(matches->items[i]);
    }
    ARRAY_DESTROY(matches);
}

static char *cell_text(const RowReader *reader, int column) {
    return csv_row_text(&reader->table->cells,
                        column == NO_COLUMN ? column : column + reader->shift);
}

static char *field_word(const RowReader *reader, Field field) {
    return words_trim(cell_text(reader, reader->header->columns[field]));
}

/* Programs that print "(3, 4)" seldom quote it, so the separator may have cut it in two. */
static void join_position(const RowReader *reader) {
    CsvRow *cells = &reader->table->cells;
    for (int column = 0;
         reader->header->columns[FIELD_POSITION] != NO_COLUMN && column + 1 < csv_row_width(cells);
         column++) {
        const char *text = csv_row_text(cells, column);
        if (*text && strchr("([", *text) && !strpbrk(text, ")]")) {
            csv_row_join(cells, column);
        }
    }
}

/* A stray separator shifts the cells after it, so a row may not be wider than the header. */
static bool check_width(RowReader *reader, Error *err) {
    const CsvRow *cells = &reader->table->cells;
    int width = reader->table->width;
    int count = csv_row_count(cells);
    int64_t row = reader->row_count;
    int64_t name = 0;
    bool has_row_names = reader->shift > 0;
    bool is_counted =
        (row == 1 || has_row_names) && whole_parse(csv_row_text(cells, 0), &name) && name == row;
    if (row == 1) {
        reader->shift = reader->header->starts_with_mark && count == width - 1
                            ? -1
                            : is_counted && count == width + 1;
    }
    if (has_row_names && !is_counted) {
        return FAIL(err, "expected %d cells, as the header has, found %d in the first row", width,
                    width + 1);
    }
    bool is_spaced = reader->table->separator == ' ';
    return count <= width + reader->shift ||
           FAIL(err, "expected %d cells, as the header has, found %d%s", width, count,
                is_spaced ? "; put a name with a space in double quotes" : "");
}

static bool read_round(const RowReader *reader, LogRow *row, Error *err) {
    const char *text = field_word(reader, FIELD_ROUND);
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

static int compare_keys(const void *left, const void *right) {
    return strcmp(((const LogMatch *)left)->key, ((const LogMatch *)right)->key);
}

/* False if its cells are all empty, as when only a match's first row fills them in. */
static bool read_key(RowReader *reader) {
    bool has_value = false;
    buffer_clear(&reader->key);
    for (int i = 0; i < reader->key_column_count; i++) {
        const char *text = words_trim(cell_text(reader, reader->header->match_columns[i]));
        has_value |= *text != '\0';
        buffer_add(&reader->key, i > 0 ? ", " : "");
        buffer_add(&reader->key, text);
    }
    buffer_append(&reader->key, "", 1); /* so that an empty key has memory too */
    return has_value;
}

static bool add_match(RowReader *reader, Error *err) {
    LogMatches *matches = &reader->matches;
    if (matches->count == MAX_LOG_MATCHES) {
        return FAIL(err, "expected at most %d matches in a log, found more", MAX_LOG_MATCHES);
    }
    LogMatch *match = calloc(1, sizeof *match);
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers, which the tree keeps */
    if (!match || !ARRAY_PUSH(matches, match)) {
        free(match);
        return FAIL_MEMORY(err);
    }
    *match = (LogMatch){.key = strdup(buffer_text(&reader->key)),
                        .size.value = reader->options->size,
                        .rules.value = reader->options->rules,
                        .lowest_round = INT32_MAX};
    reader->match = match;
    return (match->key && tsearch(match, &reader->matches_by_key, compare_keys)) ||
           FAIL_MEMORY(err);
}

static bool find_match(RowReader *reader, int round, Error *err) {
    bool has_key = read_key(reader);
    if (reader->key.failed) {
        return FAIL_MEMORY(err);
    }
    LogMatch wanted = {.key = reader->key.bytes};
    LogMatch *last = reader->match;
    if (last && (!has_key || compare_keys(last, &wanted) == 0)) {
        return true;
    }
    LogMatch **found = tfind(&wanted, &reader->matches_by_key, compare_keys);
    if (found) {
        reader->match = *found;
        return true;
    }
    /* A doubtful column that changes in mid-match is no key, and need not be followed further. */
    bool is_doubtful = reader->key_column_count > reader->header->sure_column_count;
    return (!last || !is_doubtful || round <= 1 ||
            FAIL(err,
                 "expected match " FOUND " to start in round 0 or 1; if it is no match, give "
                 "--map match=",
                 wanted.key)) &&
           add_match(reader, err);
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
                        agree(&reader->match->size, "size", (int)size, reader->table->line, err))) {
        return false;
    }
    const char *rules_text = field_word(reader, FIELD_RULES);
    int rules = 0;
    return !*rules_text || (rules_read(rules_text, &rules, err) &&
                            agree(&reader->match->rules, "rules", rules, reader->table->line, err));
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

static bool read_robot(RowReader *reader, LogTeam **team, Error *err) {
    const int *columns = reader->header->columns;
    int seat = NO_SEAT_GIVEN;
    if (columns[FIELD_SEAT] != NO_COLUMN &&
        !read_seat(field_word(reader, FIELD_SEAT), &seat, err)) {
        return false;
    }
    char number[16];
    const char *player = unescape_csv_formula(cell_text(reader, columns[FIELD_PLAYER]));
    if (columns[FIELD_PLAYER] == NO_COLUMN) {
        snprintf(number, sizeof number, "%d", seat);
        player = number;
    }
    const char *robot = columns[FIELD_ROBOT] == NO_COLUMN ? "0" : field_word(reader, FIELD_ROBOT);
    LogPlayers *players = &reader->match->players;
    int known = players->robot_count;
    if (!log_players_find(players, seat, player, robot, reader->table->line, team, err)) {
        return false;
    }
    reader->robot_count += players->robot_count - known;
    return reader->robot_count <= MAX_LOG_ROBOTS ||
           FAIL(err, "expected at most %d robots in all of a log's matches, found more",
                MAX_LOG_ROBOTS);
}

/* Until the size is known, the largest board stands in. */
static bool check_coordinate(const LogMatch *match, int origin, const char *axis, int64_t value,
                             Error *err) {
    int size = match->size.value ? match->size.value : MAX_SIZE;
    if (value >= origin && value < origin + size) {
        return true;
    }
    const char *hint = value == size ? "; if the log counts from 1, give --origin 1"
                       : value == 0  ? "; if the log counts from 0, leave out --origin 1"
                                     : "";
    return FAIL(err, "expected %s from %d to %d, found %" PRId64 "%s", axis, origin,
                origin + size - 1, value, hint);
}

static bool read_coordinate(const RowReader *reader, const char *axis, const char *text,
                            int16_t *coordinate, Error *err) {
    int64_t value = 0;
    if (!whole_parse(text, &value)) {
        return *text ? FAIL(err, "expected a whole number for %s, found " FOUND, axis, text)
                     : FAIL(err, "expected a whole number for %s, found nothing", axis);
    }
    *coordinate = (int16_t)value;
    return check_coordinate(reader->match, reader->options->origin, axis, value, err);
}

static bool read_position(const RowReader *reader, Point *at, Error *err) {
    static const char between[] = "()[],; \t";
    const char *x = NULL;
    const char *y = NULL;
    char copy[64];
    if (reader->header->columns[FIELD_POSITION] == NO_COLUMN) {
        x = field_word(reader, FIELD_X);
        y = field_word(reader, FIELD_Y);
    } else {
        const char *text = field_word(reader, FIELD_POSITION);
        bool fits = snprintf(copy, sizeof copy, "%s", text) < (int)sizeof copy;
        char *rest = NULL;
        x = strtok_r(copy, between, &rest);
        y = strtok_r(NULL, between, &rest);
        if (!fits || !x || !y || strtok_r(NULL, between, &rest)) {
            return FAIL(err, "expected a position such as (3, 4), found " FOUND, text);
        }
    }
    return read_coordinate(reader, "x", x, &at->x, err) &&
           read_coordinate(reader, "y", y, &at->y, err);
}

static bool widen_match(LogMatch *match, LogRow row, Error *err) {
    if (max_int(row.at.x, row.at.y) > max_int(match->widest.at.x, match->widest.at.y) ||
        !match->widest.line) {
        match->widest = row;
    }
    match->lowest_round = min_int(match->lowest_round, row.round);
    match->highest_round = max_int(match->highest_round, row.round);
    return draft_check_limits(match->highest_round - min_int(match->lowest_round, 1),
                              match->players.robot_count, err);
}

static bool check_is_one_robot(const RowReader *reader, const LogTeam *team, LogRow row,
                               Error *err) {
    LogRow last = team->robots[0].path.last;
    return reader->header->columns[FIELD_ROBOT] != NO_COLUMN || !last.line ||
           last.round != row.round ||
           FAIL(err,
                "expected one row for " FOUND " in round %d, as there is no 'robot' column, found "
                "another; if that column has another heading, give --map robot=HEADING",
                team->name.text, row.round);
}

static bool read_row(RowReader *reader, Error *err) {
    const LineReader *source = reader->table->source;
    LogRow row = {.line = (uint32_t)reader->table->line};
    LogTeam *team = NULL;
    reader->row_count++;
    bool ok = check_width(reader, err) && read_round(reader, &row, err);
    reader->round = row.round;
    ok = ok && find_match(reader, row.round, err) && read_settings(reader, err) &&
         read_robot(reader, &team, err) && read_position(reader, &row.at, err) &&
         check_is_one_robot(reader, team, row, err) && widen_match(reader->match, row, err) &&
         (reader->row_count <= MAX_MOVES + reader->robot_count ||
          FAIL(err, "expected at most %d moves in a log, found more rows", MAX_MOVES));
    if (!ok) {
        return line_reader_blame(source, row.line, err);
    }
    LogRobot *robot = &team->robots[team->last_robot];
    LogRow bad;
    return log_path_add(&robot->path, row, &bad, err) ||
           log_players_blame(team, robot, bad.round, err) ||
           line_reader_blame(source, bad.line, err);
}

/* A row may start with # too, as a name or as a spreadsheet's #REF!, but it has numbers. */
static bool is_comment(const RowReader *reader) {
    int64_t number = 0;
    return *csv_row_text(&reader->table->cells, 0) == '#' &&
           !whole_parse(field_word(reader, FIELD_ROUND), &number) &&
           !whole_parse(field_word(reader, FIELD_Y), &number);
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

bool log_fail_for_size(const LineReader *source, LineNumber line, Error *err) {
    return FAIL_AT(source, line, err,
                   "expected the board's size in a 'size' column or from --size, found neither");
}

/* A setting that is written once holds for the matches after it. The rows before it could not be
 * held to the size, so the widest is now. */
static bool settle_settings(const RowReader *reader, LineNumber header_line, Error *err) {
    const LineReader *source = reader->table->source;
    int origin = reader->options->origin;
    for (size_t i = 0; i < reader->matches.count; i++) {
        LogMatch *match = reader->matches.items[i];
        const LogMatch *previous = reader->matches.items[i > 0 ? i - 1 : 0];
        match->size = match->size.value ? match->size : previous->size;
        match->rules = match->rules.value ? match->rules : previous->rules;
        if (!match->size.value) {
            return log_fail_for_size(source, header_line, err);
        }
        if (!check_coordinate(match, origin, "x", match->widest.at.x, err) ||
            !check_coordinate(match, origin, "y", match->widest.at.y, err)) {
            return line_reader_blame(source, match->widest.line, err);
        }
    }
    return true;
}

static bool blame_match(const LogMatch *match, LineNumber line, const LineReader *source,
                        Error *err) {
    if (*match->key) {
        error_prefix(err, "among the rows of match " FOUND, match->key);
    }
    return line_reader_blame(source, line, err);
}

/* Every robot must be there in every round. */
static bool finish_paths(LogMatch *match, const LineReader *source, Error *err) {
    LogPlayers *players = &match->players;
    if (match->lowest_round > 1) {
        error_set(err, STATUS_FAILED,
                  "expected the placement in round 0 or 1, found no round before %d",
                  match->lowest_round);
        return blame_match(match, players->teams[0].first_line, source, err);
    }
    for (LogTeam *team = players->teams; team < players->teams + players->team_count; team++) {
        for (LogRobot *robot = team->robots; robot < team->robots + team->robot_count; robot++) {
            LogRow bad;
            if (!log_path_finish(&robot->path, match->lowest_round, match->highest_round, &bad,
                                 err)) {
                log_players_blame(team, robot, bad.round, err);
                return blame_match(match, bad.line, source, err);
            }
        }
    }
    return true;
}

bool row_reader_add(RowReader *reader, Error *err) {
    join_position(reader);
    return is_comment(reader) || read_row(reader, err);
}

bool row_reader_finish(RowReader *reader, LineNumber header_line, Error *err) {
    const LineReader *source = reader->table->source;
    bool ok = (reader->matches.count > 0 ||
               FAIL_AT(source, header_line, err, "expected rows below the header, found none")) &&
              settle_settings(reader, header_line, err);
    for (size_t i = 0; ok && i < reader->matches.count; i++) {
        LogMatch *match = reader->matches.items[i];
        ok = log_players_seat(&match->players, source, err) && finish_paths(match, source, err);
    }
    return ok;
}

static void keep_match(__attribute__((unused)) void *match) {
}

void row_reader_destroy(RowReader *reader) {
    tdestroy(reader->matches_by_key, keep_match);
    reader->matches_by_key = NULL;
    buffer_destroy(&reader->key);
    log_matches_destroy(&reader->matches);
}
