/* Holds the loops equal to a plain reading of their definition, on seeded walks of one robot. */
#include "analyze/detect/analysis.h"
#include "tests/support/testing.h"

enum { SIZE = 12, ROUNDS = 150, WALKS = 400 };

typedef struct {
    Point at[ROUNDS + 1];
    bool breaks[ROUNDS + 1]; /* the round closes a rectangle or is part of a stop */
    int loop[ROUNDS + 1];    /* the reported loop that holds the round, from 1; or 0 */
} Walk;

/* Short patterns, each repeated a few times. Half of them return to where they began. */
static void draw_moves(Random *random, char moves[ROUNDS]) {
    for (int count = 0; count < ROUNDS;) {
        char pattern[16];
        int length = 1 + random_below(random, 6);
        for (int i = 0; i < length; i++) {
            int way = random_below(random, 9) / 2;
            pattern[i] = MOVE_LETTERS[way];
            pattern[length + i] = MOVE_LETTERS[way < 4 ? (way + 2) % 4 : way];
        }
        length *= 1 + random_below(random, 2);
        for (int i = 0, end = random_below(random, 5 * length + 8); i < end && count < ROUNDS;
             i++) {
            moves[count++] = pattern[i % length];
        }
    }
}

static void play(Match *match, const char *moves, Walk *walk) {
    Error err;
    Settings settings = test_settings(1, 1, SIZE, 1);
    require_ok(match_init(match, &settings, &err));
    *walk = (Walk){.at = {match->starts[0] = point_at(SIZE / 2, SIZE / 2)}};
    Game game;
    require_ok(game_start(&game, match, &err));
    for (int round = 1, still = 0; round <= ROUNDS; round++) {
        require_ok(match_add_round(match, &moves[round - 1], &err));
        game_step(&game, &moves[round - 1]);
        walk->at[round] = game.robots[0];
        walk->breaks[round] = game.closing_count > 0;
        still = point_equal(walk->at[round], walk->at[round - 1]) ? still + 1 : 0;
        for (int back = 0; still >= 3 && back < 3; back++) {
            walk->breaks[round - back] = true;
        }
    }
    game_destroy(&game);
}

static bool is_loop(const Walk *walk, int first, int last) {
    for (int lap = 2; last - first + 1 >= max_int(12, 3 * lap); lap++) {
        bool holds = true;
        for (int round = first; holds && round <= last; round++) {
            holds = !walk->breaks[round] && (round - lap < first - 1 ||
                                             point_equal(walk->at[round], walk->at[round - lap]));
        }
        if (holds) {
            return true;
        }
    }
    return false;
}

/* Returns how many there are. */
static int check_reported(const Analysis *analysis, Walk *walk) {
    int count = 0;
    for (size_t i = 0; i < analysis->episodes.count; i++) {
        const Episode *episode = &analysis->episodes.items[i];
        if (episode->kind == EPISODE_LOOP) {
            assert_true(is_loop(walk, episode->first_round, episode->last_round));
            count++;
            for (int round = episode->first_round; round <= episode->last_round; round++) {
                assert_int_equal(walk->loop[round], 0);
                walk->loop[round] = count;
            }
        }
    }
    return count;
}

/* No loop lies among the rounds left over, and no reported one could take in any of them. */
static void check_none_is_missed(const Walk *walk) {
    for (int first = 1; first <= ROUNDS; first++) {
        int held = 0;
        int spare = 0;
        for (int last = first;
             last <= ROUNDS && (!held || !walk->loop[last] || walk->loop[last] == held); last++) {
            held = max_int(held, walk->loop[last]);
            spare += walk->loop[last] == 0;
            bool is_whole = !held || (walk->loop[first - 1] != held &&
                                      (last == ROUNDS || walk->loop[last + 1] != held));
            require(!(is_whole && (held ? spare == 1 : spare > 0) && is_loop(walk, first, last)));
        }
    }
}

TEST(every_loop_is_found_and_nothing_else) {
    Random random = {1};
    int loops = 0;
    for (int i = 0; i < WALKS; i++) {
        char moves[ROUNDS];
        draw_moves(&random, moves);
        Match match;
        Walk walk;
        play(&match, moves, &walk);
        Error err;
        Analysis analysis;
        require_ok(analysis_run(&match, &analysis, &err));
        loops += check_reported(&analysis, &walk);
        check_none_is_missed(&walk);
        analysis_destroy(&analysis);
        match_destroy(&match);
    }
    assert_true(loops > WALKS);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_loop_is_found_and_nothing_else)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
