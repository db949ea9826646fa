/* Bots that never chase, in the matches in which they look most as if they did. */
#include "analyze/detect/analysis.h"
#include "tests/accuracy/suites.h"
#include "tests/support/testing.h"

enum { GAMES = 100, MAX_MISTAKES = 3 };

/* The games in which the first player is given any pursuit. */
static int count_mistakes(const char *const *players, Settings settings, int rounds) {
    LabelledSeat seats[MAX_SEATS];
    for (int seat = 0; seat < settings.seats; seat++) {
        seats[seat] = labelled_seat_named(players[seat]);
    }
    settings.max_rounds = rounds;
    int mistakes = 0;
    for (settings.seed = 0; settings.seed < GAMES; settings.seed++) {
        Error err;
        LabelledMatch labelled;
        Analysis analysis;
        require_ok(labelled_play_seats(&labelled, &settings, seats, &err));
        require_ok(analysis_run(&labelled.played.match, &analysis, &err));
        const SeatRoles *roles = &analysis.roles[0];
        mistakes += roles->verdicts[ROLE_CHASER] == VERDICT_YES || roles->chase_share > 0;
        analysis_destroy(&analysis);
        labelled_destroy(&labelled);
    }
    return mistakes;
}

TEST(a_builder_stuck_on_contested_cells_is_no_chaser) {
    const char *const players[] = {"repainter", "mason"};
    assert_in_range(count_mistakes(players, test_settings(2, 2, 16, 0), 100), 0, MAX_MISTAKES);
}

TEST(a_bot_that_only_paces_is_not_chasing_its_chaser) {
    const char *const players[] = {"pacer", "chaser"};
    assert_in_range(count_mistakes(players, test_settings(3, 2, 24, 0), 200), 0, MAX_MISTAKES);
}

TEST(a_builder_that_passes_stopped_robots_does_not_prowl) {
    const char *const players[] = {"localized", "idle", "napper", "stopper"};
    assert_in_range(count_mistakes(players, test_settings(2, 4, 24, 0), 200), 0, MAX_MISTAKES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_builder_stuck_on_contested_cells_is_no_chaser),
        cmocka_unit_test(a_bot_that_only_paces_is_not_chasing_its_chaser),
        cmocka_unit_test(a_builder_that_passes_stopped_robots_does_not_prowl),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
