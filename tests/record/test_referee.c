#include <pthread.h>

#include "record/players/catalog.h"
#include "record/referee/referee.h"
#include "tests/support/testing.h"

static void assert_player(const char *text, const char *name, const char *definition) {
    Error err;
    Player player;
    require_ok(player_parse(&player, text, &err));
    assert_string_equal(player.name, name);
    assert_string_equal(player.definition, definition);
    player_destroy(&player);
}

TEST(a_name_is_told_from_an_option_and_a_definition_has_one_spelling) {
    assert_player("idle", "idle", "idle");
    assert_player("localized:riskiness=0.50", "localized:riskiness=0.50",
                  "localized:riskiness=0.5");
    assert_player("bold=localized:riskiness=.5", "bold", "localized:riskiness=0.5");
    assert_player("random=idle", "random", "idle");
    assert_player("v2: final=idle", "v2: final", "idle");
    assert_player("mine=cmd: python3  \"my bot.py\"", "mine", "cmd:python3 'my bot.py'");
    assert_player("cmd:./bot depth=3", "cmd:./bot depth=3", "cmd:./bot depth=3");
}

TEST(a_mistake_that_ends_with_a_strategy_does_not_seat_it) {
    static const char *const mistakes[] = {"uber:target=random", "uber:tie=stop,target=random",
                                           "mine=ubr:target=random", "mine=./bot mode=random"};
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        Error err;
        Player player;
        assert_false(player_parse(&player, mistakes[i], &err));
        player_destroy(&player);
    }
}

TEST(any_player_is_read_back_from_its_spelling) {
    static const char *const players[][3] = {
        {"idle", "idle", NULL},
        {"localized:riskiness=0.50", "localized:riskiness=0.5", NULL},
        {"uber:tie=prowl", "localized:riskiness=0.5", NULL},
        {"a: b=c", "idle", NULL},
        {"cmd:./bot x=idle", "cmd:./bot x=idle", "some: folder=1"},
        {"mine:side=3", "cmd:python3 'my bot.py' 3", "/a b"}};
    for (int i = 0; i < COUNT_OF(players); i++) {
        Error err;
        Buffer text = {0};
        Player player;
        player_spell(&text, players[i][0], players[i][1], players[i][2]);
        require_ok(player_parse(&player, buffer_text(&text), &err));
        assert_string_equal(player.name, players[i][0]);
        assert_string_equal(player.definition, players[i][1]);
        assert_string_equal(player.directory ? player.directory : "",
                            players[i][2] ? players[i][2] : "");
        player_destroy(&player);
        buffer_destroy(&text);
    }
}

TEST(a_command_is_split_as_a_shell_would_with_nothing_expanded) {
    static const char *const words[] = {"a b", "c\"d\\e", "f\\g", "", "$HOME;*", "h i'j"};
    Error err;
    Player player;
    require_ok(
        player_parse(&player, "cmd:a\\ b \"c\\\"d\\e\"\t'f\\g' '' $HOME;* h' i'\"'\"j", &err));
    for (int i = 0; i < COUNT_OF(words); i++) {
        assert_string_equal(player.words[i], words[i]);
    }
    assert_null(player.words[COUNT_OF(words)]);
    player_destroy(&player);
}

TEST(a_failed_placement_is_an_error_on_trial_and_can_be_a_fault_at_the_corner) {
    Settings settings = test_settings(2, 1, 9, 1);
    Error err;
    Player player;
    require_ok(player_parse(&player, "half=cmd:echo 4,4 oops", &err));
    assert_false(referee_try_placement(&player, &settings, (TimeLimits){0}, &err));
    require_contains(err.message, "half did not place its robots");

    Match match;
    require_ok(match_init(&match, &settings, &err));
    require_ok(referee_play(&(MatchSetup){.players = {&player}, .unplaced = UNPLACED_IS_FAULT},
                            &match, &err));
    require(match.seats[0].fault != NULL);
    assert_int_equal(match.seats[0].fault_round, 0);
    assert_true(point_equal(match.starts[0], point_at(0, 0)));
    assert_int_equal(match.ending, ENDING_STALL);
    match_destroy(&match);
    player_destroy(&player);
}

enum { THREADS = 4, MATCHES_A_THREAD = 10 };

/* A bot that held another's pipe would hide that one's exit, and with no time limit hang it. */
static void *play_short_lived_bots(void *player) {
    Settings settings = test_settings(1, 2, 5, 1);
    bool ok = true;
    for (int i = 0; ok && i < MATCHES_A_THREAD; i++) {
        Error err;
        Match match;
        ok = match_init(&match, &settings, &err) &&
             referee_play(&(MatchSetup){.players = {player, player}}, &match, &err) &&
             match.seats[0].fault_round == 2 && match.seats[1].fault_round == 2;
        match_destroy(&match);
    }
    return ok ? player : NULL;
}

TEST(several_threads_can_referee_bots_at_once) {
    Error err;
    Player player;
    require_ok(player_parse(&player, "cmd:printf '1,1\\nE\\n'", &err));
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        require(pthread_create(&threads[i], NULL, play_short_lived_bots, &player) == 0);
    }
    for (int i = 0; i < THREADS; i++) {
        void *result = NULL;
        pthread_join(threads[i], &result);
        assert_non_null(result);
    }
    player_destroy(&player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_told_from_an_option_and_a_definition_has_one_spelling),
        cmocka_unit_test(a_mistake_that_ends_with_a_strategy_does_not_seat_it),
        cmocka_unit_test(any_player_is_read_back_from_its_spelling),
        cmocka_unit_test(a_command_is_split_as_a_shell_would_with_nothing_expanded),
        cmocka_unit_test(a_failed_placement_is_an_error_on_trial_and_can_be_a_fault_at_the_corner),
        cmocka_unit_test(several_threads_can_referee_bots_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
