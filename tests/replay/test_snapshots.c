/* Seeking against a straight replay. */
#include "tests/support/testing.h"

#include "replay/engine/snapshots.h"

enum { ROUNDS = 1500, SIZE = 20, ROBOTS = 128, SEEKS = 150 };
/* Room for one keyframe a tier, for a few, and for as many as are wanted. */
static const size_t BUDGETS[] = {0, 40000, SNAPSHOT_DEFAULT_BYTES};

/* So many robots that keyframes fall close together. All but one a seat rest, so that some score.
 */
static void make_match(Match *match) {
    Error err;
    Random random = {7};
    Settings settings = test_settings(ROBOTS, 2, SIZE, 0);
    require_ok(match_init(match, &settings, &err));
    match->starts[0] = match->starts[ROBOTS] = point_at(SIZE / 2, SIZE / 2);
    char moves[2 * ROBOTS];
    memset(moves, MOVE_STAY, sizeof moves);
    for (int round = 1; round <= ROUNDS; round++) {
        moves[0] = MOVE_LETTERS[random_below(&random, 4)];
        moves[ROBOTS] = MOVE_LETTERS[random_below(&random, 4)];
        require_ok(match_add_round(match, moves, &err));
    }
}

static void assert_same(const Game *got, const Game *expected) {
    assert_int_equal(got->round, expected->round);
    assert_memory_equal(got->scores, expected->scores, sizeof got->scores);
    assert_memory_equal(got->robots, expected->robots, sizeof(Point) * 2 * ROBOTS);
    assert_int_equal(got->change_count, expected->change_count);
    assert_memory_equal(got->changes, expected->changes, got->change_count * sizeof(CellChange));
    for (int y = 0; y < SIZE; y++) {
        assert_memory_equal(got->cells + y * got->stride, expected->cells + y * got->stride, SIZE);
    }
}

TEST(any_order_of_seeks_gives_what_a_straight_replay_gives) {
    Error err;
    Match match;
    Game straight;
    make_match(&match);
    require_ok(game_start(&straight, &match, &err));
    Snapshots snapshotss[COUNT_OF(BUDGETS)];
    for (int i = 0; i < COUNT_OF(BUDGETS); i++) {
        require_ok(snapshots_init(&snapshotss[i], &match, BUDGETS[i], &err));
    }
    Random random = {1};
    for (int seek = 0; seek < SEEKS; seek++) {
        int round = random_below(&random, ROUNDS + 1);
        game_seek(&straight, &match, round);
        for (int i = 0; i < COUNT_OF(BUDGETS); i++) {
            snapshots_seek(&snapshotss[i], round);
            assert_same(&snapshotss[i].game, &straight);
        }
    }
    game_seek(&straight, &match, ROUNDS);
    assert_true(straight.filled_count > 0);
    for (int i = 0; i < COUNT_OF(BUDGETS); i++) {
        snapshots_destroy(&snapshotss[i]);
    }
    game_destroy(&straight);
    match_destroy(&match);
}

TEST(stepping_back_replays_little_even_with_few_keyframes) {
    Error err;
    Match match;
    Snapshots snapshots;
    make_match(&match);
    require_ok(snapshots_init(&snapshots, &match, 100000, &err));
    assert_in_range(snapshots.tier_length, 4, 10);
    assert_int_equal(snapshots_seek(&snapshots, ROUNDS + 5), ROUNDS);
    int replayed = 0;
    for (int round = ROUNDS - 1; round >= 0; round--) {
        int now = snapshots_seek(&snapshots, round);
        assert_true(now <= ROUNDS / snapshots.tier_length);
        replayed += now;
    }
    assert_true(replayed / ROUNDS < 25);
    snapshots_seek(&snapshots, -1);
    assert_int_equal(snapshots.game.round, 0);
    snapshots_destroy(&snapshots);
    match_destroy(&match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_order_of_seeks_gives_what_a_straight_replay_gives),
        cmocka_unit_test(stepping_back_replays_little_even_with_few_keyframes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
