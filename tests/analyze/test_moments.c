#include "analyze/review/moments.h"
#include "schema/match/result.h"
#include "tests/support/testing.h"

/* A duel that seat 1 wins from behind. The scores are level in round 30. */
static ScoreChange comeback[] = {{10, 0, 40}, {20, 1, 5},  {30, 1, 40}, {40, 0, 45},
                                 {60, 1, 50}, {61, 1, 90}, {90, 1, 95}};

static Match duel(ScoreChange *changes, size_t count) {
    Match match = {.settings = test_settings(1, 2, 20, 1), .rounds = 100};
    match.score_changes = (ScoreChanges){.items = changes, .count = count};
    for (int seat = 0; seat < 2; seat++) {
        match.seats[seat].score = score_after(&match, seat, match.rounds);
    }
    for (int seat = 0; seat < 2; seat++) {
        match.seats[seat].rank = match_rank(&match, seat);
    }
    return match;
}

TEST(drawing_level_is_no_change_of_lead) {
    Match match = duel(comeback, COUNT_OF(comeback));
    LeadChanges changes = {0};
    Error err;
    require_ok(lead_changes_find(&match, &changes, &err));
    require(changes.count == 2);
    assert_int_equal(changes.items[0].previous_seat, NO_SEAT);
    assert_int_equal(changes.items[1].round, 60);
    assert_int_equal(changes.items[1].rival_score, 45);
    ARRAY_DESTROY(&changes);
}

TEST(a_match_is_settled_once_the_lead_exceeds_the_unfilled_cells) {
    ScoreChange changes[] = {{5, 1, 24}, {8, 0, 162}, {50, 0, 163}, {70, 0, 210}};
    Match match = duel(changes, COUNT_OF(changes));
    assert_int_equal(result_settled_round(&match, 1, 0), 50);
    assert_int_equal(result_settled_round(&match, 0, 1), NO_ROUND);
}

TEST(turning_points_keep_apart_and_in_order) {
    Match match = duel(comeback, COUNT_OF(comeback));
    int rounds[4];
    assert_int_equal(moments_turning_points(&match, COUNT_OF(rounds), rounds), 4);
    assert_memory_equal(rounds, ((int[]){10, 30, 60, 90}), sizeof rounds);
    assert_int_equal(moments_turning_points(&match, 1, rounds), 1);
    assert_int_equal(rounds[0], 60);
}

TEST(a_scoreless_match_turns_on_nothing) {
    Match match = duel(NULL, 0);
    int rounds[4];
    assert_int_equal(moments_turning_points(&match, COUNT_OF(rounds), rounds), 2);
    assert_memory_equal(rounds, ((int[]){0, 100}), 2 * sizeof rounds[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_level_is_no_change_of_lead),
        cmocka_unit_test(a_match_is_settled_once_the_lead_exceeds_the_unfilled_cells),
        cmocka_unit_test(turning_points_keep_apart_and_in_order),
        cmocka_unit_test(a_scoreless_match_turns_on_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
