/* The engine against a brute-force reading of the rules, on seeded random matches. */
#include "tests/support/testing.h"

#include "common/number.h"
#include "tests/replay/reference.h"

/* Robots that mostly run laps of small rectangles, so that outlines close, cross and get cut. */
typedef struct {
    int heading, left, sides[2];
} Lapper;

typedef struct {
    Random random;
    Settings settings;
    int rounds, longest_side;
    Point starts[REFERENCE_ROBOTS];
    Lapper lappers[REFERENCE_ROBOTS];
} Opponents;

typedef struct {
    int scoring_matches, closings, contested, straddling;
} Tally;

static int between(Random *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}

static char lap(Opponents *crowd, Lapper *lapper) {
    Random *random = &crowd->random;
    if (random_below(random, 40) == 0) {
        return MOVE_LETTERS[random_below(random, 5)];
    }
    if (lapper->left == 0) {
        lapper->heading = (lapper->heading + 1) % 4;
        if (lapper->sides[0] == 0 || random_below(random, 6) == 0) {
            lapper->sides[0] = between(random, 1, crowd->longest_side);
            lapper->sides[1] = between(random, 1, crowd->longest_side);
        }
        lapper->left = lapper->sides[lapper->heading % 2];
    }
    lapper->left--;
    return MOVE_LETTERS[lapper->heading];
}

/* Gathers the robots where the bit sets change word, or at the far edge. */
static int crowded_coordinate(Opponents *crowd, int focus) {
    int spread = crowd->longest_side;
    return clamp_int(focus + between(&crowd->random, -spread, spread), 0, crowd->settings.size - 1);
}

static void opponents_init(Opponents *crowd, int size, uint64_t seed) {
    *crowd = (Opponents){.random = {seed}, .rounds = 60, .longest_side = min_int(size - 1, 7)};
    Random *random = &crowd->random;
    int seats = between(random, 1, 4);
    crowd->settings = test_settings(between(random, 1, min_int(size, 12)), seats, size, 0);
    crowd->settings.rules = random_below(random, 4) ? RULES_2003 : RULES_2002;
    int focuses[] = {size / 2, size - 1, min_int(64, size - 1), min_int(128, size - 1)};
    int focus_x = focuses[random_below(random, COUNT_OF(focuses))];
    int focus_y = focuses[random_below(random, COUNT_OF(focuses))];
    for (int i = 0; i < settings_all_robots(&crowd->settings); i++) {
        int x = crowded_coordinate(crowd, focus_x);
        crowd->starts[i] = point_at(x, crowded_coordinate(crowd, focus_y));
        crowd->lappers[i].heading = random_below(random, 4);
    }
}

static void require_same(const Game *game, const Reference *reference, Tally *tally) {
    for (int y = 0; y < game->settings.size; y++) {
        char letters[MAX_SIZE];
        game_spell_row(game, y, letters);
        require(memcmp(letters, reference->board[y], (size_t)game->settings.size) == 0);
    }
    assert_memory_equal(game->scores, reference->scores, sizeof game->scores);
    assert_memory_equal(game->robots, reference->robots,
                        (size_t)settings_all_robots(&game->settings) * sizeof(Point));
    tally->closings += game->closing_count;
    for (int i = 0; i < game->closing_count; i++) {
        Box box = game->closings[i].outline;
        tally->straddling += box.left / 64 != box.right / 64 || box.top / 64 != box.bottom / 64;
    }
}

static void play_crowd(Opponents *crowd, Tally *tally) {
    static Reference reference;
    Error err;
    Game game;
    require_ok(game_init(&game, &crowd->settings, &err));
    game_place(&game, crowd->starts);
    reference_place(&reference, &crowd->settings, crowd->starts);
    require_same(&game, &reference, tally);
    for (int round = 1; round <= crowd->rounds; round++) {
        char moves[REFERENCE_ROBOTS];
        for (int i = 0; i < settings_all_robots(&crowd->settings); i++) {
            moves[i] = lap(crowd, &crowd->lappers[i]);
        }
        game_step(&game, moves);
        reference_step(&reference, moves);
        require_same(&game, &reference, tally);
    }
    tally->scoring_matches += game.filled_count > 0;
    tally->contested += reference.contested;
    game_destroy(&game);
}

TEST(agrees_on_small_crowded_boards) {
    Tally tally = {0};
    for (int seed = 0; seed < 4000; seed++) {
        Opponents crowd;
        opponents_init(&crowd, 3 + seed % 14, (uint64_t)seed);
        play_crowd(&crowd, &tally);
    }
    require(tally.scoring_matches > 2500 && tally.closings > 10000);
}

TEST(agrees_where_lines_span_words) {
    static const int sizes[] = {63, 64, 65, 130};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Tally tally = {0};
        for (int seed = 0; seed < 100; seed++) {
            Opponents crowd;
            opponents_init(&crowd, sizes[i], random_derive((uint64_t)sizes[i], (uint64_t)seed));
            play_crowd(&crowd, &tally);
        }
        require(tally.scoring_matches > 80);
        require(sizes[i] <= 64 || tally.straddling > 20);
    }
}

TEST(agrees_on_rectangles_wider_than_two_words) {
    Tally tally = {0};
    for (int seed = 0; seed < 4; seed++) {
        Opponents crowd;
        opponents_init(&crowd, 130, (uint64_t)seed);
        crowd.settings = test_settings(12, 1, 130, 0);
        crowd.longest_side = 200;
        crowd.rounds = 500;
        play_crowd(&crowd, &tally);
    }
    require(tally.straddling > 10);
}

/* Each seat stands on a ring, or on a solid block, so that much closes in round 0. */
static void place_on_rings(Opponents *crowd) {
    int size = crowd->settings.size;
    int robots = crowd->settings.robots;
    for (int seat = 0; seat < crowd->settings.seats; seat++) {
        int low = random_below(&crowd->random, size / 2 - 1);
        int high = size - 1 - low;
        bool is_solid = high - low < 6 && random_below(&crowd->random, 2);
        Point *team = crowd->starts + seat * robots;
        int count = 0;
        for (int y = low; y <= high; y++) {
            for (int x = low; x <= high; x++) {
                if (is_solid || x == low || x == high || y == low || y == high) {
                    team[count++] = point_at(x, y);
                }
            }
        }
        while (count < robots) {
            team[count++] = team[0];
        }
    }
}

TEST(agrees_when_rectangles_nest) {
    Tally tally = {0};
    for (int seed = 0; seed < 300; seed++) {
        Opponents crowd = {.random = {(uint64_t)seed}, .rounds = 3, .longest_side = 3};
        crowd.settings = test_settings(48, 2 + seed % 3, 11 + seed % 3, 0);
        place_on_rings(&crowd);
        play_crowd(&crowd, &tally);
    }
    require(tally.contested > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_on_small_crowded_boards),
        cmocka_unit_test(agrees_where_lines_span_words),
        cmocka_unit_test(agrees_on_rectangles_wider_than_two_words),
        cmocka_unit_test(agrees_when_rectangles_nest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
