#include "tests/accuracy/measures.h"
#include "tests/support/testing.h"

enum { SEED = 2004, MATCHES = 4 * SUITE_SETTINGS };

TEST(a_slice_of_the_benchmark_meets_the_targets) {
    Error err;
    Score total = {0};
    for (int i = 0; i < (SUITE_HELD_OUT + 1) * MATCHES; i++) {
        Trial trial;
        Score scores[MAX_SEATS];
        require_ok(trial_play(&trial, i / MATCHES, SEED, i % MATCHES, &err));
        require_ok(score_trial(&trial, scores, &err));
        for (int seat = 0; seat < trial.played.match.settings.seats; seat++) {
            score_add(&total, &scores[seat]);
        }
        trial_destroy(&trial);
    }
    /* A slice has too few seats to judge each role alone: two mistakes would cost five points. */
    Confusion roles = {0};
    for (int role = 0; role < ROLE_COUNT; role++) {
        confusion_add(&roles, total.roles[role]);
    }
    for (int role = 0; role < ROLE_COUNT; role++) {
        total.roles[role] = roles;
    }
    for (int row = 0; row < MEASURE_COUNT; row++) {
        Measure measure = measure_score(&total, row);
        if (measure.is_missed) {
            fail_msg("%s is %s, and should be %s", measure.name, measure.figure, measure.target);
        }
    }
    /* Matches that the baseline could pass would prove nothing. */
    assert_true(confusion_f1(total.proximity) < 0.7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slice_of_the_benchmark_meets_the_targets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
