#include "replay/protocol/protocol.h"
#include "tests/support/testing.h"

typedef struct {
    const char *line, *complaint;
} Refusal;

TEST(moves_may_have_either_case_blanks_and_a_carriage_return) {
    static const char line[] = " n E\t.w \r";
    Settings settings = test_settings(4, 2, 9, 1);
    Error err;
    char moves[4];
    require_ok(protocol_read_moves(line, strlen(line), &settings, moves, &err));
    assert_memory_equal(moves, "NE.W", sizeof moves);
}

TEST(bad_moves_are_quoted_safely_with_what_was_expected) {
    static const Refusal refusals[] = {
        {"", "answered '': expected 2 moves, found 0"},
        {"NNN\r", "answered 'NNN': expected 2 moves, found 3"},
        {"N,E", "expected one of N, E, S, W and ."},
        {"\x1b\xff #", "answered '?? ?'"},
    };
    Settings settings = test_settings(2, 2, 9, 1);
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        Error err;
        char moves[2];
        const char *line = refusals[i].line;
        assert_false(protocol_read_moves(line, strlen(line), &settings, moves, &err));
        require_contains(err.message, refusals[i].complaint);
    }
}

TEST(places_are_one_for_each_robot_and_on_the_board) {
    static const Refusal refusals[] = {
        {"0,0", "expected 2 positions, found 1"},
        {"0,0 1,1 2,2", "expected 2 positions, found 3"},
        {"0,0 9,0", "robot 1 is off the board"},
        {"0,-1 0,0", "robot 0 is off the board"},
        {"65536,0 99999999999999999999,0", "robot 0 is off the board"},
        {"0 0 1 1", "expected an x,y"},
        {"0,0 1,", "expected an x,y"},
    };
    Settings settings = test_settings(2, 2, 9, 1);
    Error err;
    Point places[2];
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        const char *line = refusals[i].line;
        assert_false(protocol_read_places(line, strlen(line), &settings, places, &err));
        require_contains(err.message, refusals[i].complaint);
    }
    static const char good[] = "0,8  3, 4\r";
    require_ok(protocol_read_places(good, strlen(good), &settings, places, &err));
    assert_true(point_equal(places[0], point_at(0, 8)) && point_equal(places[1], point_at(3, 4)));
}

TEST(a_note_needs_its_whole_keyword) {
    size_t start = 0;
    size_t end = 0;
    assert_true(protocol_read_note("note hi\r", 8, &start, &end));
    assert_true(start == 5 && end == 7);
    assert_true(protocol_read_note("note", 4, &start, &end));
    assert_int_equal(start, end);
    assert_false(protocol_read_note("notes", 5, &start, &end));
    assert_false(protocol_read_note("note", 3, &start, &end));
}

TEST(a_board_kept_up_to_date_is_the_board_spelled_afresh) {
    TestMatch played;
    test_match_start(&played, test_settings(6, 3, 14, 2),
                     (const char *[]){"localized", "random", "uber"});
    BoardText kept = {0};
    while (!referee_is_over(&played.referee)) {
        Error err;
        BoardText fresh = {0};
        Buffer actual = {0};
        Buffer expected = {0};
        protocol_write_round(&actual, &kept, &played.referee.game);
        protocol_write_round(&expected, &fresh, &played.referee.game);
        assert_string_equal(buffer_text(&actual), buffer_text(&expected));
        buffer_destroy(&actual);
        buffer_destroy(&expected);
        board_text_destroy(&fresh);
        require_ok(referee_step(&played.referee, &err));
    }
    assert_true(played.referee.game.filled_count > 0);
    board_text_destroy(&kept);
    test_match_destroy(&played);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_may_have_either_case_blanks_and_a_carriage_return),
        cmocka_unit_test(bad_moves_are_quoted_safely_with_what_was_expected),
        cmocka_unit_test(places_are_one_for_each_robot_and_on_the_board),
        cmocka_unit_test(a_note_needs_its_whole_keyword),
        cmocka_unit_test(a_board_kept_up_to_date_is_the_board_spelled_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
