/* Work must grow in step with the matches. It is counted in steps of SQLite's virtual machine,
 * which, unlike time, are the same in every run. */
#include "tests/support/testing.h"

#include <stdio.h>

#include "analyze/cache.h"
#include "record/merge/merge.h"
#include "schema/store/sql.h"
#include "schema/store/tournament_config.h"
#include "tests/schema/small_matches.h"
#include "tests/support/scratch.h"

enum { FEW = 100, TIMES = 4, NAME_BYTES = 32 };

/* Since the last call. */
static int64_t count_steps(const Store *store) {
    int64_t steps = 0;
    for (size_t i = 0; i < store->prepared.count; i++) {
        steps +=
            sqlite3_stmt_status(store->prepared.items[i].statement, SQLITE_STMTSTATUS_VM_STEP, 1);
    }
    return steps;
}

/* Returns the steps that its work takes with this many matches. */
typedef int64_t Task(Scratch *scratch, int count);

static void assert_linear(Task *task) {
    int64_t steps[2];
    for (int i = 0; i < 2; i++) {
        Scratch scratch;
        scratch_open(&scratch);
        steps[i] = task(&scratch, i == 0 ? FEW : FEW * TIMES);
        scratch_close(&scratch);
    }
    assert_in_range(steps[1], steps[0] * (TIMES - 1), steps[0] * (TIMES + 1));
}

static bool ignore_finding(void *context, const Finding *finding, Error *err) {
    (void)context, (void)finding, (void)err;
    return true;
}

static void analyze_all(Selection *selection) {
    Error err;
    int64_t bad_count = 0;
    AnalysisScan scan = {.analysis_parts = ROLES_AND_EPISODES, .finish = ignore_finding};
    selection->ids.count = 0;
    require_ok(store_search(selection->store, &(Filter){0}, 0, INT64_MAX, &selection->ids, &err) &&
               analysis_scan(selection, &scan, 1, &bad_count, &err) && scan_check(bad_count, &err));
}

static int64_t work_after_sql_analyze(Scratch *scratch, int count) {
    Error err;
    Store *store = scratch->store;
    Selection selection = {.store = store};
    save_small_match(store, "ann", "EE", "cup", 0);
    analyze_all(&selection);
    sqlite3 *user = NULL;
    require(sqlite3_open(scratch->path, &user) == SQLITE_OK &&
            sqlite3_exec(user, "ANALYZE", NULL, NULL, NULL) == SQLITE_OK);
    sqlite3_close(user);

    count_steps(store);
    require_ok(store_begin_write(store, &err));
    for (int slot = 1; slot <= count; slot++) {
        save_small_match(store, "ann", "EE", "cup", slot);
    }
    require_ok(store_end(store, true, &err));
    analyze_all(&selection);
    analyze_all(&selection);
    require_ok(store_begin_write(store, &err));
    for (size_t i = 0; i < selection.ids.count; i++) {
        require_ok(store_delete(store, selection.ids.items[i], &err));
    }
    require_ok(store_end(store, true, &err));
    ARRAY_DESTROY(&selection.ids);
    return count_steps(store);
}

TEST(after_sql_analyze) {
    assert_linear(work_after_sql_analyze);
}

/* Version 0.1 kept the statistics when it wrote, and reading cannot drop them. */
static int64_t read_with_stale_statistics(Scratch *scratch, int count) {
    Error err;
    require_ok(store_begin_write(scratch->store, &err));
    for (int slot = 1; slot <= count; slot++) {
        save_small_match(scratch->store, "ann", "EE", "cup", slot);
    }
    static const char as_if_one_match[] =
        "ANALYZE; UPDATE sqlite_stat1 SET stat = iif(tbl = 'tracks', '4', '1 1 1')";
    require_ok(sql_run_script(scratch->store, as_if_one_match, &err) &&
               store_end(scratch->store, true, &err));
    store_close(scratch->store);
    Store *store = scratch->store = store_open(scratch->path, STORE_READ, &err);
    require_ok(store);
    Selection selection = {.store = store};
    for (int id = 1; id <= count; id++) {
        bool is_sound = false;
        require_ok(store_search(store, &(Filter){.player = "ann"}, id, id, &selection.ids, &err) &&
                   store_check_sound(store, id, &is_sound, &err) && is_sound);
    }
    assert_int_equal(selection.ids.count, count);
    ARRAY_DESTROY(&selection.ids);
    return count_steps(store);
}

TEST(in_a_file_with_stale_statistics) {
    assert_linear(read_with_stale_statistics);
}

/* The matches have one name, seed and start, and differ only late in their moves. */
static void merge_numbered(Store *into, int count, const char *ending, Admission expected) {
    Error err;
    Scratch source;
    scratch_open(&source);
    require_ok(store_begin_write(source.store, &err));
    for (int i = 0; i < count; i++) {
        char moves[NAME_BYTES];
        snprintf(moves, sizeof moves, "EEEESSSS%c%c%c%c%s", MOVE_LETTERS[i % 5],
                 MOVE_LETTERS[i / 5 % 5], MOVE_LETTERS[i / 25 % 5], MOVE_LETTERS[i / 125], ending);
        save_small_match(source.store, "ann", moves, NULL, 0);
    }
    MergeCounts counts;
    require_ok(store_end(source.store, true, &err) &&
               merge_stores(into, source.store, &counts, &err));
    assert_int_equal(counts.admissions[expected], count);
    scratch_close(&source);
}

static int64_t merge_interrupted(Scratch *scratch, int count) {
    merge_numbered(scratch->store, count, ".", ADMITTED_NEW);
    merge_numbered(scratch->store, count, "", ALREADY_PRESENT);
    merge_numbered(scratch->store, count, ".NW", ADMITTED_OVER_INTERRUPTED);
    return count_steps(scratch->store);
}

TEST(in_merging_interrupted_matches) {
    assert_linear(merge_interrupted);
}

/* Half of the entrants have played, and the other half then change. */
static int64_t save_entrants(Scratch *scratch, int count) {
    Error err;
    Store *store = scratch->store;
    TournamentConfig changed = {0};
    require_ok(store_begin_write(store, &err));
    for (int i = 0; i < count; i++) {
        char name[NAME_BYTES];
        snprintf(name, sizeof name, "entrant %d", i);
        TournamentConfig one = {0};
        require_ok(tournament_config_add(&one, name, "player", "idle", &err) &&
                   tournament_config_save(store, "cup", &one, &err) &&
                   tournament_config_add(&changed, name, "player", i % 2 ? "idle" : "moon", &err));
        tournament_config_destroy(&one);
        if (i % 2) {
            save_small_match(store, name, "E", "cup", i);
        }
    }
    require_ok(tournament_config_save(store, "cup", &changed, &err) &&
               store_end(store, true, &err));
    tournament_config_destroy(&changed);

    Scratch copy;
    MergeCounts counts;
    scratch_open(&copy);
    require_ok(merge_stores(copy.store, store, &counts, &err));
    int64_t steps = count_steps(store) + count_steps(copy.store);
    scratch_close(&copy);
    return steps;
}

TEST(in_the_number_of_entrants) {
    assert_linear(save_entrants);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_sql_analyze),
        cmocka_unit_test(in_a_file_with_stale_statistics),
        cmocka_unit_test(in_merging_interrupted_matches),
        cmocka_unit_test(in_the_number_of_entrants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
