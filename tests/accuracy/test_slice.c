#include "tests/accuracy/score.h"
#include "tests/support/testing.h"

enum { SEED = 2004, MATCHES = 4 * SUITE_SETTINGS };

static void assert_f1(const char *name, Confusion confusion, double least) {
    if (!(confusion_f1(confusion) >= least)) {
        fail_msg("%s F1 is %.3f, and should be at least %.2f", name, confusion_f1(confusion),
                 least);
    }
}

/* One seat can move a figure of so few matches by a point or two, so the floors are a little under
 * the whole benchmark's targets, and the roles are judged together. The held-out families,
 * which miss some targets, are for `./run accuracy` alone. */
TEST(a_slice_of_the_benchmark_is_accurate) {
    static const Suite suites[] = {SUITE_BUILT_IN, SUITE_TUNING, SUITE_MORE_VARIANTS,
                                   SUITE_FIRST_FAMILIES};
    static const double floors[] = {
        [EPISODE_CHASE] = 0.95,    [EPISODE_STOP] = 1,    [EPISODE_COUNTER_STOP] = 0.93,
        [EPISODE_STANDOFF] = 0.95, [EPISODE_PROWL] = 0.9, [EPISODE_EVADE] = 0.75};
    Error err;
    Score total = {0};
    for (int i = 0; i < COUNT_OF(suites) * MATCHES; i++) {
        LabelledMatch labelled;
        Score scores[MAX_SEATS];
        require_ok(labelled_play(&labelled, suites[i / MATCHES], SEED, i % MATCHES, &err));
        require_ok(score_match(&labelled, scores, &err));
        for (int seat = 0; seat < labelled.played.match.settings.seats; seat++) {
            score_add(&total, &scores[seat]);
        }
        labelled_destroy(&labelled);
    }
    for (int kind = 0; kind < COUNT_OF(floors); kind++) {
        assert_f1(episode_kind_name(kind), total.kinds[kind], floors[kind]);
    }
    Confusion roles = {0};
    for (int role = 0; role < ROLE_COUNT; role++) {
        confusion_add(&roles, total.roles[role]);
    }
    assert_f1("role", roles, 0.95);
    assert_true(200 * total.calm_alarms <= total.calm_rounds);
    /* Matches that the baseline could pass would prove nothing. */
    assert_true(confusion_f1(total.proximity) < 0.7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slice_of_the_benchmark_is_accurate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
