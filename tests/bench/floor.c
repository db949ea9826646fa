/* The floor: the first two steps of the rules, moving and painting, on a plain byte array. It
 * fills nothing, and only that loop is timed. Usage: floor DATABASE */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/clock.h"
#include "schema/search.h"

enum { LARGEST_SIZE = 64, CLASH = 0x80 };

/* Returns a sum over the final board, so that the work cannot be optimized away. */
static int move_and_paint(const Match *match) {
    uint8_t board[LARGEST_SIZE * LARGEST_SIZE] = {0};
    uint8_t claims[LARGEST_SIZE * LARGEST_SIZE] = {0};
    Point robots[MAX_SEATS * MAX_ROBOTS];
    const Settings settings = match->settings;
    int count = settings_all_robots(&settings);
    memcpy(robots, match->starts, (size_t)count * sizeof *robots);
    for (int round = 1; round <= match->rounds; round++) {
        const char *moves = match_moves(match, round);
        for (int paint = 1, i = 0; paint <= settings.seats; paint++) {
            for (int end = i + settings.robots; i < end; i++) {
                robots[i] = point_move(robots[i], moves[i], settings.size);
                uint8_t *claim = &claims[robots[i].y * LARGEST_SIZE + robots[i].x];
                *claim = *claim == 0 || *claim == paint ? (uint8_t)paint : CLASH;
            }
        }
        for (int i = 0; i < count; i++) {
            int cell = robots[i].y * LARGEST_SIZE + robots[i].x;
            if (claims[cell]) {
                board[cell] = claims[cell] & ~CLASH;
                claims[cell] = 0;
            }
        }
    }
    int sum = 0;
    for (int cell = 0; cell < COUNT_OF(board); cell++) {
        sum += board[cell];
    }
    return sum;
}

static bool measure(Store *store, Error *err) {
    MatchIds ids = {0};
    int64_t microseconds = 0;
    int64_t sum = 0;
    size_t moves = 0;
    bool ok = store_search(store, &(Filter){0}, 0, INT64_MAX, &ids, err);
    for (size_t i = 0; ok && i < ids.count; i++) {
        Match match;
        ok = store_load(store, ids.items[i], LOAD_PLAY, &match, err) &&
             (match.settings.size <= LARGEST_SIZE || FAIL(err, "the board is too large"));
        if (ok) {
            int64_t start = clock_microseconds();
            sum += move_and_paint(&match);
            microseconds += clock_microseconds() - start;
            moves += match.moves.count;
        }
        match_destroy(&match);
    }
    printf("{\"seconds\":%f,\"moves\":%zu,\"sum\":%" PRId64 "}\n", (double)microseconds / 1e6,
           moves, sum);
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
