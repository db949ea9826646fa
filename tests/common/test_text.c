/* Users' text stays text, and typing mistakes get the right suggestion. */
#include "tests/support/testing.h"

#include "common/escape.h"
#include "common/number.h"
#include "common/text.h"

static void assert_escapes(void (*escape)(Buffer *, const char *), const char *text,
                           const char *expected) {
    Buffer out = {0};
    escape(&out, text);
    assert_string_equal(buffer_text(&out), expected);
    buffer_destroy(&out);
}

TEST(a_terminal_gets_no_control_code) {
    assert_escapes(escape_terminal, "a\033[31m\n", "a\\x1b[31m\\x0a");
    assert_escapes(escape_terminal, "\xc2\x9b!", "\\u009b!");
    assert_escapes(escape_terminal, "Zo\xc3\xab \xff", "Zo\xc3\xab \xef\xbf\xbd");
}

TEST(a_shell_gets_one_word) {
    assert_escapes(escape_shell, "uber:tie=prowl", "uber:tie=prowl");
    assert_escapes(escape_shell, "", "''");
    assert_escapes(escape_shell, "it's $(x)", "'it'\\''s $(x)'");
    assert_escapes(escape_shell, "a\033'", "$'a\\033\\047'");
}

TEST(markup_is_shown_and_not_obeyed) {
    assert_escapes(escape_html, "<b a=\"'\">&", "&#60;b a=&#34;&#39;&#34;&#62;&#38;");
    assert_escapes(escape_markdown, "a|*b*<i>", "a\\|\\*b\\*\\<i\\>");
    assert_escapes(escape_latex, "50%_\\x{}", "50\\%\\_\\textbackslash{}x\\{\\}");
    assert_escapes(escape_json, "a\"\\\x7f\xc2\x9b", "\"a\\\"\\\\\x7f\\u009B\"");
}

TEST(text_neither_starts_a_list_nor_forms_a_ligature) {
    assert_escapes(escape_markdown, "+ plus + 1", "\\+ plus + 1");
    assert_escapes(escape_markdown, "--- a", "\\--- a");
    assert_escapes(escape_markdown, "12. b", "12\\. b");
    assert_escapes(escape_markdown, "1.5 -a", "1.5 -a");
    assert_escapes(escape_markdown, "", "");
    assert_escapes(escape_latex, "a--b  c-d", "a-{}-b {} c-d");
}

TEST(a_spreadsheet_gets_no_formula_and_the_guard_can_be_undone) {
    assert_escapes(escape_csv, "a,\"b\"", "\"a,\"\"b\"\"\"");
    assert_escapes(escape_csv, "=1+1", "'=1+1");
    static const char *const names[] = {"=1", "+1", "-1", "@a", "'=1", "''-", "'plain", "'", "a="};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Buffer cell = {0};
        escape_csv(&cell, names[i]);
        assert_null(strchr("=+-@", buffer_text(&cell)[0]));
        assert_string_equal(unescape_csv_formula(buffer_text(&cell)), names[i]);
        buffer_destroy(&cell);
    }
}

TEST(width_counts_columns) {
    assert_int_equal(text_width("e\xcc\x81"), 1);
    assert_int_equal(text_width("\xe6\xbc\xa2\xe5\xad\x97"), 4);
}

static void assert_suggests(const char *typed, const char *hint) {
    static const char *const known[] = {"size", "seed", "seats", "tournament"};
    Suggestion suggestion = {.typed = typed};
    for (int i = 0; i < COUNT_OF(known); i++) {
        suggestion_offer(&suggestion, known[i]);
    }
    assert_string_equal(suggestion.hint, hint);
}

TEST(the_nearest_word_is_suggested_only_when_near) {
    assert_suggests("szie", "; did you mean 'size'?");
    assert_suggests("SEATS", "; did you mean 'seats'?");
    assert_suggests("tour", "; did you mean 'tournament'?");
    assert_suggests("banana", "");
}

TEST(numbers_are_read_whole_or_not_at_all) {
    int64_t first = 0;
    int64_t last = 0;
    static const char *const bad[] = {"", " 1", "1 ", "1x", "0x10", "1.0", "-", "+1"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(number_parse_integer(bad[i], &first));
    }
    assert_true(number_parse_integer("99999999999999999999", &first) && first == INT64_MAX);
    assert_true(number_parse_range("3-9", &first, &last) && first == 3 && last == 9);
    assert_false(number_parse_range("3--9", &first, &last));
    double real = 0;
    assert_false(number_parse_real("nan", &real));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_terminal_gets_no_control_code),
        cmocka_unit_test(a_shell_gets_one_word),
        cmocka_unit_test(markup_is_shown_and_not_obeyed),
        cmocka_unit_test(text_neither_starts_a_list_nor_forms_a_ligature),
        cmocka_unit_test(a_spreadsheet_gets_no_formula_and_the_guard_can_be_undone),
        cmocka_unit_test(width_counts_columns),
        cmocka_unit_test(the_nearest_word_is_suggested_only_when_near),
        cmocka_unit_test(numbers_are_read_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
