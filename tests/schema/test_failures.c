/* A failure of the system is never taken for a bad match. */
#include "tests/support/testing.h"

#include "common/interrupt.h"
#include "record/merge/merge.h"
#include "schema/store/scan.h"
#include "schema/store/sql.h"
#include "tests/schema/failing_io.h"
#include "tests/schema/small_matches.h"
#include "tests/support/scratch.h"

enum { MATCHES = 40 };

static Selection fill(Scratch *scratch) {
    Error err;
    scratch_open(scratch);
    Selection selection = {.store = scratch->store};
    require_ok(store_begin_write(scratch->store, &err));
    for (int slot = 0; slot < MATCHES; slot++) {
        int64_t id = save_small_match(scratch->store, "ann", "EESSWWNN", "cup", slot);
        require(ARRAY_PUSH(&selection.ids, id));
    }
    require_ok(store_end(scratch->store, true, &err));
    return selection;
}

static void assert_scan_stops(const Selection *selection, Scan scan, const char *saying) {
    Error err;
    int64_t bad_count = 0;
    assert_false(scan_run(selection, &scan, 2, &bad_count, &err));
    require_contains(err.message, saying);
    assert_null(strstr(err.message, "damaged"));
    assert_int_equal(bad_count, 0);
}

TEST(an_error_in_any_read_ends_a_scan_or_a_merge) {
    Scratch scratch;
    Scratch copy;
    Selection selection = fill(&scratch);
    scratch_open(&copy);
    for (int reads = 0; reads < 6; reads++) {
        Error err;
        MergeCounts counts;
        sqlite3_db_release_memory(scratch.store->db);
        fail_reads_after(reads);
        assert_scan_stops(&selection, (Scan){.parts = LOAD_ALL}, "Input/output error");
        sqlite3_db_release_memory(scratch.store->db);
        fail_reads_after(reads + 6);
        assert_false(merge_stores(copy.store, scratch.store, &counts, &err));
        fail_reads_after(-1);
        require_contains(err.message, "Input/output error");
        assert_int_equal(counts.damaged, 0);
    }
    ARRAY_DESTROY(&selection.ids);
    scratch_close(&copy);
    scratch_close(&scratch);
}

static bool run_out_of_memory(const void *context, Visit *visit, Error *err) {
    (void)context;
    return visit->id != MATCHES / 2 || FAIL_MEMORY(err);
}

TEST(so_does_a_lack_of_memory_a_missing_table_or_a_lock) {
    Error err;
    Scratch scratch;
    Selection selection = fill(&scratch);
    assert_scan_stops(&selection, (Scan){.work = run_out_of_memory}, "out of memory");

    require_ok(sql_run_script(scratch.store, "DROP TABLE score_runs", &err));
    assert_scan_stops(&selection, (Scan){.parts = LOAD_SCORES}, "no such table: score_runs");

    Store *other = store_open(scratch.path, STORE_UPDATE, &err);
    require_ok(other && store_begin_write(other, &err));
    interrupt_request(); /* shortens the wait to a second */
    assert_scan_stops(&selection, (Scan){0}, "locked by another program");
    store_close(other);
    ARRAY_DESTROY(&selection.ids);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_in_any_read_ends_a_scan_or_a_merge),
        cmocka_unit_test(so_does_a_lack_of_memory_a_missing_table_or_a_lock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
