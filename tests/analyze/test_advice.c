#include "analyze/review/advice.h"
#include "tests/support/testing.h"

static bool helps(int wins, int playouts, double mean_margin, int deficit) {
    Chance chance = {.wins = wins, .playouts = playouts, .mean_margin = mean_margin};
    return habit_helps(&chance, deficit);
}

static void wins_do_not_make_up_for_a_worse_margin(void **state) {
    (void)state;
    assert_false(helps(1, 2, -234, 4));
    assert_false(helps(5, 7, -89, 4));
    assert_false(helps(5, 7, -4, 4));
}

static void a_better_margin_helps_if_it_wins_half_or_halves_the_deficit(void **state) {
    (void)state;
    assert_true(helps(4, 7, -30, 40));
    assert_true(helps(0, 2, -20, 40));
    assert_false(helps(0, 2, -30, 40));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wins_do_not_make_up_for_a_worse_margin),
        cmocka_unit_test(a_better_margin_helps_if_it_wins_half_or_halves_the_deficit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
