/* Stored analyses are trusted for as long as the detector's version is the same. So whatever
 * changes what it finds must change the version too: if only the checksum below differs, raise
 * DETECTOR_REVISION. Then update both. */
#include <inttypes.h>
#include <stdio.h>

#include "analyze/detect/analysis.h"
#include "common/hash.h"
#include "tests/support/testing.h"

TEST(one_version_always_finds_the_same) {
    static const char *const players[] = {
        "uber", "stopper", "mason", "chaser", "random", "stopper:scope=team", "uber", "army"};
    uint64_t hash = 0;
    bool is_found[EPISODE_KIND_COUNT] = {false};
    for (int seed = 0; seed < 30; seed++) {
        Settings settings = test_settings(1 + seed % 4, 2 + seed % 3, 20 + seed, seed);
        settings.max_rounds = 200;
        Error err;
        TestMatch played;
        Analysis analysis;
        test_match_start(&played, settings, players + seed % 5);
        require_ok(referee_finish(&played.referee, &err));
        require_ok(analysis_run(&played.match, &analysis, &err));
        hash = hash_integer(hash, analysis_roles_checksum(&analysis, settings.seats));
        hash = hash_integer(hash, analysis_episodes_checksum(&analysis));
        for (size_t i = 0; i < analysis.episodes.count; i++) {
            is_found[analysis.episodes.items[i].kind] = true;
        }
        analysis_destroy(&analysis);
        test_match_destroy(&played);
    }
    for (int kind = 0; kind < EPISODE_KIND_COUNT; kind++) {
        assert_true(is_found[kind]);
    }
    char found[80];
    snprintf(found, sizeof found, "version %s finds %016" PRIx64, analysis_version().text, hash);
    assert_string_equal(found, "version 5-6cf36168 finds 68825fb8fa4b1624");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(one_version_always_finds_the_same)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
