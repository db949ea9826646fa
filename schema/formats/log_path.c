#include "schema/formats/log_path.h"

#include <string.h>

enum { MOVES_A_BYTE = 3, MOVE_KINDS = sizeof MOVE_LETTERS - 1 };

static const int PLACE_VALUES[MOVES_A_BYTE] = {1, MOVE_KINDS, MOVE_KINDS *MOVE_KINDS};

void log_path_destroy(LogPath *path) {
    ARRAY_DESTROY(&path->moves);
    ARRAY_DESTROY(&path->waiting);
}

char log_path_move(const LogPath *path, int round) {
    int packed = path->moves.items[(round - 1) / MOVES_A_BYTE];
    return MOVE_LETTERS[packed / PLACE_VALUES[(round - 1) % MOVES_A_BYTE] % MOVE_KINDS];
}

static bool add_move(LogPath *path, LogRow from, LogRow to, LogRow *bad, Error *err) {
    *bad = to;
    int move = 0;
    while (move < MOVE_KINDS && !point_equal(point_step(from.at, MOVE_LETTERS[move]), to.at)) {
        move++;
    }
    if (move == MOVE_KINDS) {
        return FAIL(err, "expected at most one step from %d,%d, found a jump to %d,%d", from.at.x,
                    from.at.y, to.at.x, to.at.y);
    }
    size_t byte = (size_t)from.round / MOVES_A_BYTE;
    if (byte == path->moves.count && !ARRAY_PUSH(&path->moves, 0)) {
        return FAIL_MEMORY(err);
    }
    path->moves.items[byte] += move * PLACE_VALUES[from.round % MOVES_A_BYTE];
    return true;
}

static bool fail_repeated(LogRow row, LogRow *bad, Error *err) {
    *bad = row;
    return FAIL(err, "expected one row, found another; if the file holds several matches, name the "
                     "column that tells them apart with --map match=HEADING");
}

/* The placement is in round 0 or 1. */
static bool is_due(const LogPath *path, LogRow row) {
    return row.round <= (path->last.line ? path->last.round + 1 : 1);
}

static bool join(LogPath *path, LogRow row, LogRow *bad, Error *err) {
    LogRow first = path->first;
    LogRow last = path->last;
    if (!last.line) {
        path->first = path->last = row;
        return true;
    }
    if (row.round < first.round) {
        path->first = row;
        return add_move(path, row, first, bad, err);
    }
    if (row.round > last.round) {
        path->last = row;
        return add_move(path, last, row, bad, err);
    }
    return fail_repeated(row, bad, err);
}

static int compare_rows(const void *left, const void *right) {
    const LogRow *a = left;
    const LogRow *b = right;
    return a->round != b->round ? COMPARE(a->round, b->round) : COMPARE(a->line, b->line);
}

static bool join_waiting(LogPath *path, LogRow *bad, Error *err) {
    ARRAY_SORT(&path->waiting, compare_rows);
    LogRow *rows = path->waiting.items;
    size_t kept = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < path->waiting.count; i++) {
        if (is_due(path, rows[i])) {
            ok = join(path, rows[i], bad, err);
        } else if (kept > 0 && rows[kept - 1].round == rows[i].round) {
            ok = fail_repeated(rows[i], bad, err);
        } else {
            rows[kept++] = rows[i];
        }
    }
    path->waiting.count = kept;
    return ok;
}

bool log_path_add(LogPath *path, LogRow row, LogRow *bad, Error *err) {
    if (is_due(path, row)) {
        return join(path, row, bad, err);
    }
    /* Looking before each growth finds a row that repeats without end, at little cost. */
    bool is_full = path->waiting.count == path->waiting.capacity;
    if (is_full && !join_waiting(path, bad, err)) {
        return false;
    }
    *bad = row;
    size_t count = path->waiting.count;
    return (ARRAY_RESERVE(&path->waiting, is_full ? 2 * count + 1 : count + 1) &&
            ARRAY_PUSH(&path->waiting, row)) ||
           FAIL(err, "out of memory for rows that come before their turn: an earlier round is "
                     "missing, or the log must be sorted by round");
}

bool log_path_finish(LogPath *path, int first, int last, LogRow *bad, Error *err) {
    if (!join_waiting(path, bad, err)) {
        return false;
    }
    bool has_start = path->first.line && path->first.round == first;
    if (has_start && path->last.round == last) {
        return true;
    }
    /* The robot's nearest row shows where the missing one belongs. */
    *bad = !has_start && path->first.line ? path->first
           : path->waiting.count > 0      ? path->waiting.items[0]
                                          : path->last;
    bad->round = has_start ? path->last.round + 1 : first;
    return FAIL(err, "expected a row, found it missing");
}
