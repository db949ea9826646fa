/* From a log's rows to matches. A heading does not prove that its column tells matches apart, and
 * a pipe cannot be read twice. So the rows are sorted in each way at once, and the outcome decides.
 */
#include "schema/formats/position_log.h"

/* By all the match columns, by the sure ones, and by none. */
enum { MAX_READINGS = 3 };

typedef struct {
    RowReader rows;
    bool has_failed;
    Error failure;
    int64_t failed_row; /* its number, */
    int failed_round;   /* and its round */
} Reading;

typedef struct {
    Reading items[MAX_READINGS]; /* from the most columns to the fewest */
    int count, failed_count;
    Reading *usual; /* by the sure columns */
} Readings;

static void start_readings(Readings *readings, RowReader rows) {
    const LogHeader *header = rows.cells->header;
    int fewest = rows.options->map.is_given[FIELD_MATCH] ? header->sure_column_count : 0;
    const int counts[MAX_READINGS] = {header->match_column_count, header->sure_column_count,
                                      fewest};
    for (int i = 0; i < MAX_READINGS; i++) {
        if (i == 0 || counts[i] != counts[i - 1]) {
            rows.key_column_count = counts[i];
            readings->items[readings->count++].rows = rows;
        }
    }
    readings->usual = &readings->items[counts[0] != counts[1]];
}

static void give_up(Readings *readings, Reading *reading) {
    reading->has_failed = true;
    reading->failed_row = reading->rows.cells->row_count;
    reading->failed_round = reading->rows.cells->round;
    readings->failed_count++;
    row_reader_destroy(&reading->rows);
}

/* A row is parsed once, and if that fails, so does every reading that has come this far. */
static void take_row(Readings *readings, LogCells *cells) {
    Error failure;
    bool is_sound = log_cells_read(cells, &failure);
    for (Reading *each = readings->items; each < readings->items + readings->count; each++) {
        if (each->has_failed || cells->is_comment) {
            continue;
        }
        if (!is_sound) {
            each->failure = failure;
        }
        if (!is_sound || !row_reader_add(&each->rows, &each->failure)) {
            give_up(readings, each);
        }
    }
}

static bool read_rows(Readings *readings, LogCells *cells, Error *err) {
    LineNumber header_line = cells->table->line;
    for (bool has_row = true; has_row && readings->failed_count < readings->count;) {
        if (!table_reader_next(cells->table, &has_row, err)) {
            return false;
        }
        if (has_row) {
            take_row(readings, cells);
        }
    }
    for (Reading *each = readings->items; each < readings->items + readings->count; each++) {
        if (!each->has_failed && !row_reader_finish(&each->rows, header_line, &each->failure)) {
            give_up(readings, each);
        }
    }
    return true;
}

static bool has_lone_player(const LogMatches *matches) {
    for (size_t i = 0; i < matches->count; i++) {
        if (matches->items[i]->players.team_count == 1) {
            return true;
        }
    }
    return false;
}

/* The sound reading with the most columns, but a seed for each seat makes no matches of one. */
static Reading *choose_reading(Readings *readings) {
    Reading *usual = readings->usual;
    bool is_usual_wrong = usual->has_failed && !usual->failure.is_system;
    for (Reading *each = readings->items; each < readings->items + readings->count; each++) {
        if (each->has_failed && each->failure.is_system) {
            return NULL; /* it might have been the right one */
        }
        if (!each->has_failed &&
            (each >= usual || is_usual_wrong || !has_lone_player(&each->rows.matches))) {
            return each;
        }
    }
    return NULL;
}

/* The usual reading's failure, unless the finest went on past it and knows better: where another
 * match began, or where memory ran out for the two of them. */
static Error explain_failure(const Readings *readings) {
    const Reading *usual = readings->usual;
    const Reading *finest = readings->items;
    bool knows_better = finest->has_failed && finest->failed_row > usual->failed_row &&
                        (usual->failed_round <= 1 || usual->failure.is_system);
    return knows_better || !usual->has_failed ? finest->failure : usual->failure;
}

bool position_log_read(PositionLog *log, TableReader *table, const LogHeader *header,
                       const LogOptions *options, Error *err) {
    if (!options->size && header->columns[FIELD_SIZE] == NO_COLUMN) {
        return log_fail_for_size(table->source, table->line, err);
    }
    Readings readings = {0};
    LogCells cells = {.table = table, .header = header};
    start_readings(&readings, (RowReader){.cells = &cells, .options = options});
    bool ok = read_rows(&readings, &cells, err);
    Reading *chosen = ok ? choose_reading(&readings) : NULL;
    if (chosen) {
        *log = (PositionLog){.matches = chosen->rows.matches,
                             .ignores_match_column = chosen > readings.usual};
        chosen->rows.matches = (LogMatches){0};
    } else if (ok) {
        *err = explain_failure(&readings);
    }
    for (int i = 0; i < readings.count; i++) {
        row_reader_destroy(&readings.items[i].rows);
    }
    return chosen != NULL;
}

static bool start_match(const LogMatch *logged, int origin, Match *match, Error *err) {
    const LogTeam *teams = logged->players.teams;
    Settings settings = {.size = logged->size.value,
                         .rules = logged->rules.value ? logged->rules.value : RULES_2003,
                         .seats = logged->players.team_count,
                         .robots = teams[0].robot_count,
                         .seed = NO_SEED};
    bool ok = match_init(match, &settings, err);
    for (int seat = 0; ok && seat < settings.seats; seat++) {
        ok = match_set_player(match, seat, teams[seat].name.text, NULL, err);
        for (int robot = 0; robot < settings.robots; robot++) {
            Point at = teams[seat].robots[robot].path.first.at;
            match->starts[seat * settings.robots + robot] = point_at(at.x - origin, at.y - origin);
        }
    }
    return ok;
}

static bool add_rounds(const LogMatch *logged, Draft *draft, Error *err) {
    const LogPlayers *players = &logged->players;
    bool ok = true;
    for (int round = logged->lowest_round + 1; ok && round <= logged->highest_round; round++) {
        char moves[MAX_SEATS * MAX_ROBOTS];
        char *move = moves;
        for (int seat = 0; seat < players->team_count; seat++) {
            for (int robot = 0; robot < players->teams[seat].robot_count; robot++) {
                *move++ = log_path_move(&players->teams[seat].robots[robot].path, round);
            }
        }
        ok = draft_add_round(draft, moves, err);
    }
    return ok;
}

bool position_log_draft(LogMatch *logged, int origin, Draft *draft, Error *err) {
    bool ok = start_match(logged, origin, &draft->match, err) && add_rounds(logged, draft, err);
    log_players_destroy(&logged->players);
    return ok;
}
