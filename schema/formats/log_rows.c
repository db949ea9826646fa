#include "schema/formats/log_rows.h"

#include <search.h>
#include <string.h>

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

static int compare_keys(const void *left, const void *right) {
    return strcmp(((const LogMatch *)left)->key, ((const LogMatch *)right)->key);
}

/* False if its cells are all empty, as when only a match's first row fills them in. */
static bool read_key(RowReader *reader) {
    bool has_value = false;
    buffer_clear(&reader->key);
    for (int i = 0; i < reader->key_column_count; i++) {
        const char *text = log_cells_key(reader->cells, i);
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
    bool is_doubtful = reader->key_column_count > reader->cells->header->sure_column_count;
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

static bool take_settings(const RowReader *reader, LineNumber line, Error *err) {
    const LogCells *cells = reader->cells;
    return (!cells->size || agree(&reader->match->size, "size", cells->size, line, err)) &&
           (!cells->rules || agree(&reader->match->rules, "rules", cells->rules, line, err));
}

static bool find_robot(RowReader *reader, LineNumber line, LogTeam **team, Error *err) {
    const LogCells *cells = reader->cells;
    LogPlayers *players = &reader->match->players;
    int known = players->robot_count;
    if (!log_players_find(players, cells->seat, cells->player, cells->robot, line, team, err)) {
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
    return reader->cells->header->columns[FIELD_ROBOT] != NO_COLUMN || !last.line ||
           last.round != row.round ||
           FAIL(err,
                "expected one row for " FOUND " in round %d, as there is no 'robot' column, found "
                "another; if that column has another heading, give --map robot=HEADING",
                team->name.text, row.round);
}

bool row_reader_add(RowReader *reader, Error *err) {
    const LogCells *cells = reader->cells;
    const LineReader *source = cells->table->source;
    LineNumber line = cells->table->line;
    LogRow row = {.line = (uint32_t)line,
                  .round = cells->round,
                  .at = {(int16_t)cells->x, (int16_t)cells->y}};
    LogTeam *team = NULL;
    int origin = reader->options->origin;
    bool ok = find_match(reader, row.round, err) && take_settings(reader, line, err) &&
              find_robot(reader, line, &team, err) &&
              check_coordinate(reader->match, origin, "x", cells->x, err) &&
              check_coordinate(reader->match, origin, "y", cells->y, err) &&
              check_is_one_robot(reader, team, row, err) && widen_match(reader->match, row, err) &&
              (cells->row_count <= MAX_MOVES + reader->robot_count ||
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

bool log_fail_for_size(const LineReader *source, LineNumber line, Error *err) {
    return FAIL_AT(source, line, err,
                   "expected the board's size in a 'size' column or from --size, found neither");
}

/* A setting that is written once holds for the matches after it. The rows before it could not be
 * held to the size, so the widest is now. */
static bool settle_settings(const RowReader *reader, LineNumber header_line, Error *err) {
    const LineReader *source = reader->cells->table->source;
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

bool row_reader_finish(RowReader *reader, LineNumber header_line, Error *err) {
    const LineReader *source = reader->cells->table->source;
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
