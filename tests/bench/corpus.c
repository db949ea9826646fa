/* Stores real matches between the 2003 field, cut at their last fill so that no idle tail counts.
 * Usage: corpus DATABASE SETTINGS COUNT MIN_MOVES MAX_MOVES */
#include <stdio.h>

#include "replay/engine/match_writer.h"
#include "schema/store/store.h"
#include "tests/support/test_match.h"

static const char *const field[] = {
    "localized", "mission", "moon", "diagonal",     "diagonal-chaser", "chaser",
    "grid",      "army",    "uber", "forward-army", "grid-chaser",     "stopper",
};

static bool store_cut(Store *store, const Match *played, int rounds, Error *err) {
    Match match;
    Game game = {0};
    bool ok = match_init(&match, &played->settings, err) && game_init(&game, &match.settings, err);
    for (int seat = 0; ok && seat < match.settings.seats; seat++) {
        ok = match_set_player(&match, seat, played->seats[seat].player,
                              played->seats[seat].definition, err);
    }
    for (int robot = 0; ok && robot < settings_all_robots(&match.settings); robot++) {
        match.starts[robot] = played->starts[robot];
    }
    ok = ok && match_writer_place(&match, &game, err);
    while (ok && match.rounds < rounds) {
        ok = match_writer_play(&match, &game, match_moves(played, match.rounds + 1), err);
    }
    if (match.ending == ENDING_INTERRUPTED) {
        match.ending = ENDING_STOPPED;
    }
    ok = ok && store_save(store, &match, err);
    game_destroy(&game);
    match_destroy(&match);
    return ok;
}

static bool fill(Store *store, const Shapes *shapes, long count, long fewest, long most,
                 Error *err) {
    Random random = {1};
    bool ok = true;
    for (int64_t seed = 0; ok && count > 0; seed++) {
        Shape shape = shapes->items[(size_t)seed % shapes->count];
        Settings settings = {.size = shape.size,
                             .rules = RULES_2003,
                             .seats = shape.seats,
                             .robots = shape.robots,
                             .stall = default_stall(shape.size),
                             .max_rounds = DEFAULT_MAX_ROUNDS,
                             .seed = seed};
        TestPlayer seated[MAX_SEATS] = {{0}};
        for (int seat = 0; seat < shape.seats; seat++) {
            seated[seat].text = field[random_below(&random, COUNT_OF(field))];
        }
        TestMatch played;
        ok = test_match_init(&played, &settings, seated, err) &&
             referee_finish(&played.referee, err);
        long moves = (long)played.referee.game.last_fill_round * settings_all_robots(&settings);
        if (ok && moves >= fewest && moves <= most) {
            ok = store_cut(store, &played.match, played.referee.game.last_fill_round, err);
            count--;
        }
        test_match_destroy(&played);
    }
    return ok;
}

int main(int argc, char **argv) {
    Error err = {0};
    Shapes shapes = {0};
    Store *store = NULL;
    bool ok = (argc == 6 || FAIL_USAGE(&err, "wrong arguments")) &&
              shapes_parse(argv[2], &shapes, &err) &&
              (store = store_open(argv[1], STORE_CREATE, &err)) && store_begin_write(store, &err) &&
              store_end(store,
                        fill(store, &shapes, strtol(argv[3], NULL, 10), strtol(argv[4], NULL, 10),
                             strtol(argv[5], NULL, 10), &err),
                        &err);
    store_close(store);
    ARRAY_DESTROY(&shapes);
    if (!ok) {
        fprintf(stderr, "corpus: %s\n", err.message);
    }
    return ok ? STATUS_OK : (int)err.status;
}
