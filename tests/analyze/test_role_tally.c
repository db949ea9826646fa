#include "analyze/results/role_tally.h"
#include "tests/support/testing.h"

static void add_games(PlayerRoles *player, int games, Verdict chaser, Verdict stops,
                      Verdict prowls) {
    SeatRoles roles = {.verdicts = {chaser, stops, prowls, stops},
                       .chase_share = chaser == VERDICT_YES ? 0.5 : 0,
                       .reaction_rounds = stops == VERDICT_YES ? 4 : NAN,
                       .points_taken = 3};
    for (int i = 0; i < games; i++) {
        player_roles_add(player, player->games + 1, &roles);
    }
}

TEST(one_game_in_86_is_never_a_yes) {
    PlayerRoles player = {0};
    add_games(&player, 85, VERDICT_NO, VERDICT_UNTESTED, VERDICT_UNTESTED);
    add_games(&player, 1, VERDICT_YES, VERDICT_YES, VERDICT_YES);
    assert_int_equal(player_roles_verdict(&player, ROLE_CHASER), VERDICT_NO);
    for (Role role = ROLE_COUNTER_CHASER; role < ROLE_COUNT; role++) {
        assert_int_equal(player_roles_verdict(&player, role), VERDICT_UNTESTED);
    }
    assert_true(isnan(player_roles_reaction_rounds(&player)));
}

TEST(only_a_chaser_is_a_counter_counter_chaser) {
    PlayerRoles player = {0};
    add_games(&player, 84, VERDICT_NO, VERDICT_UNTESTED, VERDICT_UNTESTED);
    add_games(&player, 2, VERDICT_YES, VERDICT_YES, VERDICT_YES);
    assert_int_equal(player_roles_verdict(&player, ROLE_COUNTER_CHASER), VERDICT_YES);
    assert_int_equal(player_roles_verdict(&player, ROLE_COUNTER_COUNTER_CHASER), VERDICT_UNTESTED);
}

TEST(a_few_games_are_taken_at_their_word) {
    PlayerRoles player = {0};
    add_games(&player, 1, VERDICT_NO, VERDICT_NO, VERDICT_UNTESTED);
    add_games(&player, 1, VERDICT_YES, VERDICT_YES, VERDICT_YES);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        assert_int_equal(player_roles_verdict(&player, role), VERDICT_YES);
        assert_int_equal(player_roles_example(&player, role).match, 2);
    }
    assert_true(player.chase_share.mean == 0.25);
    assert_true(player_roles_reaction_rounds(&player) == 4);
    assert_int_equal(player.points_taken, 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_game_in_86_is_never_a_yes),
        cmocka_unit_test(only_a_chaser_is_a_counter_counter_chaser),
        cmocka_unit_test(a_few_games_are_taken_at_their_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
