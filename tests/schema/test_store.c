/* Saving and loading, transactions, and the way to a later format. */
#include "tests/support/testing.h"

#include "schema/store/migrations.h"
#include "schema/store/search.h"
#include "schema/store/sql.h"
#include "tests/support/scratch.h"

static void assert_loads_as(Store *store, const Match *saved) {
    Match loaded;
    Error err;
    require_ok(store_load(store, saved->id, LOAD_ALL, &loaded, &err));
    assert_int_equal(match_identity(&loaded), match_identity(saved));
    assert_int_equal(loaded.fingerprint, saved->fingerprint);
    assert_int_equal(loaded.ending, saved->ending);
    require(loaded.score_changes.count == saved->score_changes.count);
    assert_memory_equal(loaded.score_changes.items, saved->score_changes.items,
                        saved->score_changes.count * sizeof(ScoreChange));
    match_destroy(&loaded);
}

static void begin_match(TestMatch *played) {
    Settings settings = test_settings(6, 3, 40, 1);
    settings.max_rounds = 900;
    test_match_start(played, settings, (const char *[]){"random", "random", "idle"});
}

TEST(a_growing_match_loads_whole_after_every_save) {
    static const int stops[] = {0, 1, 255, 256, 257, 300, 800, 900};
    Scratch scratch;
    TestMatch played;
    Error err;
    scratch_open(&scratch);
    begin_match(&played);
    for (int i = 0; i < COUNT_OF(stops); i++) {
        while (played.match.rounds < stops[i]) {
            require_ok(referee_step(&played.referee, &err));
        }
        require_ok(store_save(scratch.store, &played.match, &err));
        assert_int_equal(played.match.id, 1);
        assert_loads_as(scratch.store, &played.match);
    }
    require(played.match.score_changes.count > 128); /* so some seat has several runs */
    test_match_destroy(&played);
    scratch_close(&scratch);
}

TEST(a_failed_inner_write_undoes_the_whole_but_a_failed_read_does_not) {
    Scratch scratch;
    TestMatch played;
    Error err;
    scratch_open(&scratch);
    begin_match(&played);
    Store *store = scratch.store;
    require_ok(store_begin_write(store, &err) && store_save(store, &played.match, &err));
    Match absent;
    assert_false(store_load(store, 99, LOAD_ALL, &absent, &err));
    match_destroy(&absent);
    require_ok(store_end(store, true, &err));

    require_ok(store_begin_write(store, &err) && store_delete(store, played.match.id, &err));
    require_ok(store_begin_write(store, &err));
    assert_false(store_end(store, false, &err));
    assert_false(store_end(store, true, &err));
    assert_loads_as(store, &played.match);

    require_ok(store_delete(store, played.match.id, &err));
    assert_false(store_save(store, &played.match, &err));
    require_contains(err.message, "was deleted while it was being recorded");
    test_match_destroy(&played);
    scratch_close(&scratch);
}

static bool upgrade_with(Store *store, const char *next_script, Error *err) {
    const char *scripts[16];
    require(known_formats.newest < COUNT_OF(scripts));
    memcpy(scripts, known_formats.scripts, (size_t)known_formats.newest * sizeof *scripts);
    scripts[known_formats.newest] = next_script;
    Formats later = {scripts, known_formats.newest + 1};
    return store_begin_write(store, err) &&
           store_end(store, format_upgrade(store, &later, err), err);
}

TEST(a_migration_happens_whole_or_not_at_all) {
    Scratch scratch;
    TestMatch played;
    Error err;
    int version = 0;
    scratch_open(&scratch);
    begin_match(&played);
    Store *store = scratch.store;
    require_ok(referee_finish(&played.referee, &err) && store_save(store, &played.match, &err));

    assert_false(upgrade_with(store, "DELETE FROM tracks; SELECT * FROM absent", &err));
    require_ok(format_read_version(store, &known_formats, &version, &err));
    assert_int_equal(version, known_formats.newest);
    assert_loads_as(store, &played.match);

    require_ok(upgrade_with(store, "ALTER TABLE seat_records ADD COLUMN motto TEXT", &err));
    require_ok(sql_run_script(store, "SELECT motto FROM seat_records", &err));
    assert_loads_as(store, &played.match);
    assert_false(format_read_version(store, &known_formats, &version, &err));
    require_contains(err.message, "use a newer rect");
    test_match_destroy(&played);
    scratch_close(&scratch);
}

TEST(ranks_are_shared_and_a_fault_comes_last) {
    static const int scores[] = {5, 9, 5, 1};
    static const double ranks[] = {1.5, 4, 1.5, 3};
    static const Outcome outcomes[] = {OUTCOME_TIE, OUTCOME_LOSS, OUTCOME_TIE, OUTCOME_LOSS};
    Settings settings = test_settings(1, 4, 9, 0);
    Match match;
    Error err;
    require_ok(match_init(&match, &settings, &err) && match_set_fault(&match, 1, 3, "left", &err));
    for (int seat = 0; seat < 4; seat++) {
        match.seats[seat].score = scores[seat];
        match.seats[seat].rank = ranks[seat];
    }
    for (int seat = 0; seat < 4; seat++) {
        assert_true(match_rank(&match, seat) == ranks[seat]);
        assert_int_equal(match_outcome(&match, seat), outcomes[seat]);
    }
    match_destroy(&match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_growing_match_loads_whole_after_every_save),
        cmocka_unit_test(a_failed_inner_write_undoes_the_whole_but_a_failed_read_does_not),
        cmocka_unit_test(a_migration_happens_whole_or_not_at_all),
        cmocka_unit_test(ranks_are_shared_and_a_fault_comes_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
