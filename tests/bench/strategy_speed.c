/* How long each built-in strategy takes to choose a move, beside the median strategy.
 *
 * Usage: strategy_speed [SETTINGS [MAX_ROUNDS]]
 *
 * Each strategy takes seat 0 against the catalog's other strategies in turn. The match is then
 * replayed to a fresh copy of it, which is timed; a round counts its best time of three, so that
 * other work on the machine drops out. The idle rounds after the last fill are left out. */
#include <stdio.h>
#include <time.h>

#include "common/number.h"
#include "record/players/catalog.h"
#include "tests/support/test_match.h"

enum { REPEATS = 3, MAX_STRATEGIES = 64, MOVES_A_SETTING = 20000, MAX_MATCHES = 40 };

typedef struct {
    double nanoseconds, moves;
} Cost;

static int64_t now_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

static int strategy_count(void) {
    int count = 0;
    while (strategy_catalog[count]) {
        count++;
    }
    return count;
}

/* Lowers each round's entry in `best` to this replay's time, less that of reading the clock. */
static bool time_replay(TestMatch *played, int rounds, int64_t *best, bool is_first, Error *err) {
    Team team;
    Point starts[MAX_ROBOTS];
    char moves[MAX_ROBOTS];
    bool ok =
        team_init(&team, played->referee.teams[0].strategy, NULL, &played->match.settings, 0, err);
    if (ok) {
        team_place(&team, starts);
    }
    for (int round = 0; ok && round < rounds; round++) {
        game_seek(&played->referee.game, &played->match, round);
        int64_t before = now_nanoseconds();
        int64_t start = now_nanoseconds();
        team_move(&team, &played->referee.game, moves);
        int64_t taken = now_nanoseconds() - start - (start - before);
        if (taken >= 0 && (is_first || taken < best[round])) {
            best[round] = taken;
        }
    }
    team_destroy(&team);
    return ok;
}

static bool time_match(const Strategy *strategy, const Settings *settings, Cost *cost, Error *err) {
    TestPlayer seated[MAX_SEATS] = {{.strategy = strategy}};
    for (int seat = 1; seat < settings->seats; seat++) {
        seated[seat].strategy = strategy_catalog[(settings->seed + seat) % strategy_count()];
    }
    TestMatch played;
    bool ok =
        test_match_init(&played, settings, seated, err) && referee_finish(&played.referee, err);
    int rounds = played.referee.game.last_fill_round;
    int64_t *best = calloc((size_t)rounds + 1, sizeof *best);
    ok = ok && (best || FAIL_MEMORY(err));
    for (int repeat = 0; ok && repeat < REPEATS; repeat++) {
        ok = time_replay(&played, rounds, best, repeat == 0, err);
    }
    for (int round = 0; ok && round < rounds; round++) {
        cost->nanoseconds += (double)best[round];
        cost->moves += settings->robots;
    }
    free(best);
    test_match_destroy(&played);
    return ok;
}

static bool time_strategy(const Strategy *strategy, const Shapes *shapes, int max_rounds,
                          double *nanoseconds_a_move, Error *err) {
    Cost cost = {0};
    for (size_t i = 0; i < shapes->count; i++) {
        Shape shape = shapes->items[i];
        Settings settings = {.size = shape.size,
                             .rules = RULES_2003,
                             .seats = shape.seats,
                             .robots = shape.robots,
                             .stall = default_stall(shape.size),
                             .max_rounds = max_rounds};
        double enough = cost.moves + MOVES_A_SETTING;
        for (; cost.moves < enough && settings.seed < MAX_MATCHES; settings.seed++) {
            if (!time_match(strategy, &settings, &cost, err)) {
                return false;
            }
        }
    }
    *nanoseconds_a_move = cost.moves > 0 ? cost.nanoseconds / cost.moves : 0;
    return true;
}

static int compare_times(const void *a, const void *b) {
    return COMPARE(*(const double *)a, *(const double *)b);
}

static void print_times(const double *times, int count) {
    double sorted[MAX_STRATEGIES] = {0};
    for (int i = 0; i < count; i++) {
        sorted[i] = times[i];
    }
    qsort(sorted, (size_t)count, sizeof *sorted, compare_times);
    double median = (sorted[(count - 1) / 2] + sorted[count / 2]) / 2;
    printf("%-16s %10s %9s\n", "strategy", "ns a move", "x median");
    for (int i = 0; i < count; i++) {
        printf("%-16s %10.1f %9.1f\n", strategy_catalog[i]->name, times[i], times[i] / median);
    }
}

int main(int argc, char **argv) {
    Error err = {0};
    Shapes shapes = {0};
    int64_t max_rounds = DEFAULT_MAX_ROUNDS;
    double times[MAX_STRATEGIES] = {0};
    int count = min_int(strategy_count(), MAX_STRATEGIES);
    bool ok = shapes_parse(argc > 1 ? argv[1] : "10/2/50,10/4/30,20/6/50,3/6/50", &shapes, &err) &&
              (argc <= 2 || number_parse_integer(argv[2], &max_rounds) ||
               FAIL_USAGE(&err, "MAX_ROUNDS must be a number"));
    for (int i = 0; ok && i < count; i++) {
        ok = time_strategy(strategy_catalog[i], &shapes, (int)max_rounds, &times[i], &err);
    }
    if (ok) {
        print_times(times, count);
    } else {
        fprintf(stderr, "strategy_speed: %s\n", err.message);
    }
    ARRAY_DESTROY(&shapes);
    return (int)err.status;
}
