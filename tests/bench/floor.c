/* The floor: the first two steps of the rules, moving and painting, on a byte array. It fills
 * nothing, and only that loop is timed. It is written twice: as anybody would, and as fast as we
 * could make it. Usage: floor DATABASE */
#include <stdio.h>
#include <string.h>

#include "common/clock.h"
#include "schema/store/search.h"

enum { MAX_TRIED_SIZE = 62, STRIDE = MAX_TRIED_SIZE + 2, CELLS = STRIDE * STRIDE, CLASH = 0x80 };

/* So that the work cannot be optimized away, and the two loops can be compared. */
static int sum_cells(const uint8_t *board) {
    int sum = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        sum += board[cell];
    }
    return sum;
}

static int paint_plainly(const Match *match) {
    uint8_t board[CELLS] = {0};
    uint8_t claims[CELLS] = {0};
    Point robots[MAX_SEATS * MAX_ROBOTS];
    const Settings settings = match->settings;
    int count = settings_all_robots(&settings);
    memcpy(robots, match->starts, (size_t)count * sizeof *robots);
    for (int round = 1; round <= match->rounds; round++) {
        const char *moves = match_moves(match, round);
        for (int paint = 1, i = 0; paint <= settings.seats; paint++) {
            for (int end = i + settings.robots; i < end; i++) {
                robots[i] = point_move(robots[i], moves[i], settings.size);
                uint8_t *claim = &claims[robots[i].y * STRIDE + robots[i].x];
                *claim = *claim == 0 || *claim == paint ? (uint8_t)paint : CLASH;
            }
        }
        for (int i = 0; i < count; i++) {
            int cell = robots[i].y * STRIDE + robots[i].x;
            if (claims[cell]) {
                board[cell] = claims[cell] & ~CLASH;
                claims[cell] = 0;
            }
        }
    }
    return sum_cells(board);
}

/* Robots are indexes into a board with a margin, so that a step needs no branch. */
static int paint_tuned(const Match *match) {
    static const int steps[256] = {['N'] = -STRIDE, ['E'] = 1, ['S'] = STRIDE, ['W'] = -1};
    uint8_t board[CELLS] = {0};
    uint8_t claims[CELLS] = {0};
    uint8_t is_on_board[CELLS] = {0};
    static int robots[MAX_SEATS * MAX_ROBOTS];
    const Settings settings = match->settings;
    int count = settings_all_robots(&settings);
    for (int y = 1; y <= settings.size; y++) {
        memset(&is_on_board[y * STRIDE + 1], 1, (size_t)settings.size);
    }
    for (int i = 0; i < count; i++) {
        robots[i] = (match->starts[i].y + 1) * STRIDE + match->starts[i].x + 1;
    }
    for (int round = 1; round <= match->rounds; round++) {
        const char *moves = match_moves(match, round);
        for (int paint = 1, i = 0; paint <= settings.seats; paint++) {
            for (int end = i + settings.robots; i < end; i++) {
                int cell = robots[i] + steps[(uint8_t)moves[i]];
                cell = robots[i] = is_on_board[cell] ? cell : robots[i];
                int claim = claims[cell];
                claim = ((claim == 0) | (claim == paint)) ? paint : CLASH;
                claims[cell] = (uint8_t)claim;
                board[cell] = (uint8_t)(claim & ~CLASH);
            }
        }
        for (int i = 0; i < count; i++) {
            claims[robots[i]] = 0;
        }
    }
    return sum_cells(board);
}

static bool measure(Store *store, Error *err) {
    MatchIds ids = {0};
    int64_t plain = 0;
    int64_t tuned = 0;
    size_t moves = 0;
    bool ok = store_search(store, &(Filter){0}, 0, INT64_MAX, &ids, err);
    for (size_t i = 0; ok && i < ids.count; i++) {
        Match match;
        ok = store_load(store, ids.items[i], LOAD_PLAY, &match, err) &&
             (match.settings.size <= MAX_TRIED_SIZE || FAIL(err, "the board is too large"));
        if (ok) {
            int64_t start = clock_microseconds();
            int sum = paint_plainly(&match);
            int64_t middle = clock_microseconds();
            ok = paint_tuned(&match) == sum || FAIL(err, "the two loops disagree");
            tuned += clock_microseconds() - middle;
            plain += middle - start;
            moves += match.moves.count;
        }
        match_destroy(&match);
    }
    printf("{\"plain\":%f,\"tuned\":%f,\"moves\":%zu}\n", (double)plain / 1e6, (double)tuned / 1e6,
           moves);
    ARRAY_DESTROY(&ids);
    return ok;
}

int main(int argc, char **argv) {
    Error err = {0};
    Store *store = store_open(argc == 2 ? argv[1] : "", STORE_READ, &err);
    bool ok = store && measure(store, &err);
    store_close(store);
    if (!ok) {
        fprintf(stderr, "floor: %s\n", err.message);
    }
    return ok ? STATUS_OK : (int)err.status;
}
