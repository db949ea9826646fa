/* An analysis is kept only for the match that it was made of. */
#include "analyze/cache.h"
#include "tests/support/scratch.h"
#include "tests/support/testing.h"

static bool is_kept(Store *store, int64_t id) {
    Error err;
    Analysis analysis;
    AnalysisKey key;
    bool is_found = false;
    require_ok(
        store_load_analysis(store, id, "test", ROLES_ONLY, &analysis, &key, &is_found, &err));
    analysis_destroy(&analysis);
    return is_found;
}

TEST(an_analysis_of_a_match_that_has_grown_or_gone_is_not_kept) {
    Scratch scratch;
    scratch_open(&scratch);
    Store *store = scratch.store;
    Error err;
    TestMatch played;
    test_match_start(&played, test_settings(2, 2, 10, 1), (const char *[]){"random", "random"});
    require_ok(store_save(store, &played.match, &err));
    Analysis analysis;
    require_ok(analysis_run(&played.match, &analysis, &err));
    AnalysisKey key = analysis_key(&played.match, "test");
    require_ok(store_save_analysis(store, &key, &analysis, &err));
    assert_true(is_kept(store, key.id));

    require_ok(referee_step(&played.referee, &err) && store_save(store, &played.match, &err));
    assert_false(is_kept(store, key.id));
    require_ok(store_save_analysis(store, &key, &analysis, &err));
    assert_false(is_kept(store, key.id));

    key = analysis_key(&played.match, "test");
    require_ok(store_delete(store, key.id, &err));
    require_ok(store_save_analysis(store, &key, &analysis, &err));
    assert_false(is_kept(store, key.id));

    analysis_destroy(&analysis);
    test_match_destroy(&played);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_analysis_of_a_match_that_has_grown_or_gone_is_not_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
