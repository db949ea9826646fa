/* Finding matches: starts and continuations, and saved trials. */
#include "tests/support/testing.h"

#include "common/random.h"
#include "record/merge/merge.h"
#include "schema/store/lineage.h"
#include "schema/store/search.h"
#include "schema/store/tournament_config.h"
#include "tests/schema/small_matches.h"
#include "tests/support/scratch.h"

enum { TRIES = 300, MAX_TRIED_ROUNDS = 12 };

static bool begins_with(const char *whole, const char *start) {
    return strncmp(whole, start, strlen(start)) == 0;
}

TEST(starts_and_continuations_are_those_that_comparing_every_pair_finds) {
    Scratch scratch;
    Error err;
    scratch_open(&scratch);
    Store *store = scratch.store;
    Random random = {1};
    static char moves[TRIES + 1][MAX_TRIED_ROUNDS + 1]; /* by id */
    int starts = 0;
    int continuations = 0;
    require_ok(store_begin_write(store, &err));
    for (int id = 1; id <= TRIES; id++) {
        for (int round = random_below(&random, 5); round < MAX_TRIED_ROUNDS; round++) {
            moves[id][strlen(moves[id])] = "ES"[random_below(&random, 2)];
        }
        bool has_start = false;
        bool has_continuation = false;
        for (int other = 1; other < id; other++) {
            has_start |= begins_with(moves[id], moves[other]);
            has_continuation |= begins_with(moves[other], moves[id]);
        }
        Match match = small_match("ann", moves[id]);
        int64_t found = 0;
        require_ok(lineage_find_start(store, &match, &found, &err));
        assert_true(found ? begins_with(moves[id], moves[found]) : !has_start);
        require_ok(lineage_find_continuation(store, &match, &found, &err));
        assert_true(found ? begins_with(moves[found], moves[id]) : !has_continuation);
        require_ok(store_save(store, &match, &err));
        match_destroy(&match);
        starts += has_start;
        continuations += has_continuation;
    }
    require_ok(store_end(store, true, &err));
    assert_in_range(starts, TRIES / 10, TRIES / 2);
    assert_in_range(continuations, TRIES / 10, TRIES / 2);
    scratch_close(&scratch);
}

static size_t count_found(Store *store, Filter filter) {
    Error err;
    MatchIds ids = {0};
    require_ok(store_search(store, &filter, 0, INT64_MAX, &ids, &err));
    size_t count = ids.count;
    ARRAY_DESTROY(&ids);
    return count;
}

TEST(sums_leave_out_trials_unless_they_are_named_and_a_merge_keeps_it_so) {
    Scratch scratch;
    Scratch copy;
    Error err;
    scratch_open(&scratch);
    scratch_open(&copy);
    TournamentConfig trials = {0};
    require_ok(tournament_config_add(&trials, WHOLE_TOURNAMENT, CONFIG_TRIALS, "yes", &err) &&
               tournament_config_save(scratch.store, "probe", &trials, &err));
    save_small_match(scratch.store, "ann", "E", "probe", 1);
    save_small_match(scratch.store, "ann", "S", "cup", 1);
    save_small_match(scratch.store, "ann", "EE", NULL, 0);
    MergeCounts counts;
    require_ok(merge_stores(copy.store, scratch.store, &counts, &err));

    assert_int_equal(count_found(copy.store, (Filter){0}), 3);
    assert_int_equal(count_found(copy.store, (Filter){.without_branches = true}), 2);
    assert_int_equal(
        count_found(copy.store, (Filter){.tournament = "probe", .without_branches = true}), 1);
    assert_false(tournament_config_save(copy.store, "cup", &trials, &err));
    require_contains(err.message, "cannot take saved trials");
    assert_false(tournament_config_save(copy.store, "probe", &(TournamentConfig){0}, &err));
    require_contains(err.message, "cannot take other matches");
    tournament_config_destroy(&trials);
    scratch_close(&copy);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starts_and_continuations_are_those_that_comparing_every_pair_finds),
        cmocka_unit_test(sums_leave_out_trials_unless_they_are_named_and_a_merge_keeps_it_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
