/* From a log's rows to a match: every robot once in every round, a step at a time. */
#include <inttypes.h>

#include "common/number.h"
#include "schema/formats/log_rows.h"
#include "schema/formats/words.h"

typedef struct {
    Log log;
    Seating seating;
    const LineReader *source;
} Assembly;

static int compare_rows(const void *left, const void *right) {
    const LogRow *a = left;
    const LogRow *b = right;
    if (a->round != b->round) {
        return COMPARE(a->round, b->round);
    }
    return a->robot != b->robot ? COMPARE(a->robot, b->robot) : COMPARE(a->line, b->line);
}

/* By round, then robot index. Most logs are in that order already. */
static void sort_rows(Log *log, const Seating *seating) {
    bool is_sorted = true;
    for (size_t i = 0; i < log->rows.count; i++) {
        LogRow *row = &log->rows.items[i];
        row->robot = seating->indexes[row->robot];
        is_sorted &= i == 0 || compare_rows(row - 1, row) < 0;
    }
    if (!is_sorted) {
        ARRAY_SORT(&log->rows, compare_rows);
    }
}

/* Puts the place, the robot and the round before the message, as the log names them. */
static bool blame_robot(const Assembly *assembly, LineNumber line, int index, int round,
                        Error *err) {
    const Seating *seating = &assembly->seating;
    error_prefix(err, "robot %.60s of " FOUND " in round %d", seating->labels[index]->text,
                 seating->teams[index / seating->robots]->name.text, round);
    return line_reader_blame(assembly->source, line, err);
}

static bool check_complete(const Assembly *assembly, Error *err) {
    const Log *log = &assembly->log;
    const LogRow *rows = log->rows.items;
    if (log->lowest_round > 1) {
        return FAIL_AT(assembly->source, rows[0].line, err,
                       "expected the placement in round 0 or 1, found no round before %d",
                       log->lowest_round);
    }
    size_t count = log->rows.count;
    size_t robots = (size_t)log->cast.robot_count;
    for (size_t i = 0; i < count || i % robots != 0; i++) {
        int round = log->lowest_round + (int)(i / robots);
        int index = (int)(i % robots);
        if (i < count && rows[i].round == round && rows[i].robot == index) {
            continue;
        }
        const LogRow *row = &rows[i < count ? i : count - 1];
        if (i > 0 && i < count && row->round == row[-1].round && row->robot == row[-1].robot) {
            error_set(err, STATUS_FAILED, "expected one row, found another after line %" PRIu32,
                      row[-1].line);
            return blame_robot(assembly, row->line, row->robot, row->round, err);
        }
        error_set(err, STATUS_FAILED, "expected a row, found it missing");
        return blame_robot(assembly, row->line, index, round, err);
    }
    return true;
}

static bool start_match(const Assembly *assembly, Match *match, Error *err) {
    const Log *log = &assembly->log;
    const Seating *seating = &assembly->seating;
    Settings settings = {.size = log->size.value,
                         .rules = log->rules.value ? log->rules.value : RULES_2003,
                         .seats = seating->seats,
                         .robots = seating->robots,
                         .seed = NO_SEED};
    bool ok = match_init(match, &settings, err);
    for (int seat = 0; ok && seat < settings.seats; seat++) {
        ok = match_set_player(match, seat, seating->teams[seat]->name.text, NULL, err);
    }
    for (int index = 0; ok && index < settings_all_robots(&settings); index++) {
        match->starts[index] = log->rows.items[index].at;
    }
    return ok;
}

static bool infer_move(const Assembly *assembly, Point from, const LogRow *row, char *move,
                       Error *err) {
    for (const char *letter = MOVE_LETTERS; *letter; letter++) {
        if (point_equal(point_step(from, *letter), row->at)) {
            *move = *letter;
            return true;
        }
    }
    int origin = assembly->log.origin;
    error_set(err, STATUS_FAILED, "expected at most one step from %d,%d, found a jump to %d,%d",
              from.x + origin, from.y + origin, row->at.x + origin, row->at.y + origin);
    return blame_robot(assembly, row->line, row->robot, row->round, err);
}

static bool add_rounds(const Assembly *assembly, Draft *draft, Error *err) {
    const LogRow *rows = assembly->log.rows.items;
    size_t robots = (size_t)assembly->log.cast.robot_count;
    bool ok = true;
    for (size_t first = robots; ok && first < assembly->log.rows.count; first += robots) {
        char moves[MAX_ACTORS];
        for (size_t i = 0; ok && i < robots; i++) {
            ok =
                infer_move(assembly, rows[first - robots + i].at, &rows[first + i], &moves[i], err);
        }
        ok = ok && draft_add_round(draft, moves, err);
    }
    return ok;
}

bool position_log_read(LineReader *source, const LogHeader *header, const LogOptions *options,
                       Draft *draft, Error *err) {
    Assembly assembly = {.source = source};
    bool ok = log_read_rows(&assembly.log, source, header, options, err) &&
              log_players_seat(&assembly.log.cast, &assembly.seating, source, err);
    if (ok) {
        sort_rows(&assembly.log, &assembly.seating);
        ok = check_complete(&assembly, err) && start_match(&assembly, &draft->match, err) &&
             add_rounds(&assembly, draft, err);
    }
    log_destroy(&assembly.log);
    return ok;
}
