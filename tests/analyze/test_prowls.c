#include "analyze/review/prowls.h"
#include "tests/support/testing.h"

enum { ROUNDS = 12 };

/* One seat. Robot 0 closes a 3x3 outline in round 7, and robot 1 a 4x4 one in round 11. */
static int count_points(Episode prowl, RoundStretch within) {
    static const char *const routes[] = {"EESSWWNN....", "EEESSSWWWNNN"};
    Settings settings = test_settings(2, 1, 12, 1);
    Match match;
    Error err;
    require_ok(match_init(&match, &settings, &err));
    match.starts[1] = point_at(6, 6);
    for (int i = 0; i < ROUNDS; i++) {
        require_ok(match_add_round(&match, (char[]){routes[0][i], routes[1][i]}, &err));
    }
    prowl.kind = EPISODE_PROWL;
    int points = 0;
    require_ok(prowls_count_points(&match, &(Episodes){.items = &prowl, .count = 1}, 0, within,
                                   &points, &err));
    match_destroy(&match);
    return points;
}

TEST(a_teammates_rectangle_is_not_the_prowlers) {
    Episode prowl = {.robot = 0, .first_round = 1, .last_round = ROUNDS};
    assert_int_equal(count_points(prowl, (RoundStretch){1, ROUNDS}), 1);
    assert_int_equal(count_points(prowl, (RoundStretch){8, ROUNDS}), 0);
}

TEST(only_paint_laid_during_the_prowl_counts) {
    RoundStretch whole = {1, ROUNDS};
    assert_int_equal(count_points((Episode){.robot = 1, .first_round = 2, .last_round = 4}, whole),
                     4);
    assert_int_equal(
        count_points((Episode){.robot = 0, .first_round = 8, .last_round = ROUNDS}, whole), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_teammates_rectangle_is_not_the_prowlers),
        cmocka_unit_test(only_paint_laid_during_the_prowl_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
