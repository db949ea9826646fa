/* The upgrade from format 1, when it is killed, rolled back or done by somebody else. */
#include "tests/support/testing.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "schema/store/migrations.h"
#include "schema/store/sql.h"
#include "tests/schema/failing_io.h"
#include "tests/support/scratch.h"

enum { SAMPLE_MATCHES = 9, MAX_FILE_BYTES = 1 << 20 };

static size_t read_file(const char *path, char *bytes) {
    FILE *file = fopen(path, "rb");
    require(file);
    size_t length = fread(bytes, 1, MAX_FILE_BYTES, file);
    require(feof(file) && fclose(file) == 0);
    return length;
}

static char sample[MAX_FILE_BYTES];
static size_t sample_length;

/* Leaves the scratch store closed. */
static void put_sample(Scratch *scratch) {
    store_close(scratch->store);
    scratch->store = NULL;
    sample_length = read_file(TESTS_DIR "/schema/format-1/sample.db", sample);
    FILE *file = fopen(scratch->path, "wb");
    require(file && fwrite(sample, sample_length, 1, file) == 1 && fclose(file) == 0);
}

static bool is_the_sample(const char *path) {
    static char bytes[MAX_FILE_BYTES];
    return read_file(path, bytes) == sample_length && memcmp(bytes, sample, sample_length) == 0;
}

/* Returns the format. */
static int check_whole(Store *store) {
    Error err;
    for (int id = 1; id <= SAMPLE_MATCHES; id++) {
        bool is_sound = false;
        require_ok(store_check_sound(store, id, &is_sound, &err) && is_sound);
    }
    int version = 0;
    require_ok(format_read_version(store, &known_formats, &version, &err));
    return version;
}

static bool upgrade(const char *path) {
    Error err;
    Store *store = store_open(path, STORE_UPDATE, &err);
    bool ok = store && store_begin_write(store, &err) && store_end(store, true, &err);
    store_close(store);
    return ok;
}

TEST(killed_at_any_write_it_leaves_the_old_file_byte_for_byte) {
    Scratch scratch;
    scratch_open(&scratch);
    put_sample(&scratch);
    int torn = 0;
    int status = -1;
    for (int writes = 0; status != 0; writes++) {
        pid_t child = fork();
        if (child == 0) {
            die_after_writes(writes);
            _exit(!upgrade(scratch.path));
        }
        require(child > 0 && waitpid(child, &status, 0) == child);
        require(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
        torn += status != 0 && !is_the_sample(scratch.path);

        Error err;
        Store *store = store_open(scratch.path, STORE_READ, &err);
        require_ok(store);
        assert_int_equal(check_whole(store), status == 0 ? known_formats.newest : 1);
        store_close(store);
        assert_true(is_the_sample(scratch.path) == (status != 0));
    }
    assert_true(torn >= 5);
    scratch_close(&scratch);
}

TEST(a_write_that_fails_takes_the_upgrade_with_it) {
    Scratch scratch;
    Error err;
    scratch_open(&scratch);
    put_sample(&scratch);
    Store *store = scratch.store = store_open(scratch.path, STORE_UPDATE, &err);
    require_ok(store && store_begin_write(store, &err) && store_delete(store, 1, &err));
    assert_false(store_end(store, false, &err));
    assert_true(is_the_sample(scratch.path));
    assert_int_equal(check_whole(store), 1);

    require_ok(store_begin_write(store, &err) && store_end(store, true, &err));
    assert_int_equal(check_whole(store), known_formats.newest);
    scratch_close(&scratch);
}

TEST(a_store_that_is_open_outlives_an_upgrade_by_another) {
    Scratch scratch;
    Error err;
    scratch_open(&scratch);
    put_sample(&scratch);
    Store *store = scratch.store = store_open(scratch.path, STORE_UPDATE, &err);
    require_ok(store);
    assert_int_equal(check_whole(store), 1);
    require(upgrade(scratch.path));
    assert_int_equal(check_whole(store), known_formats.newest);

    /* What it writes must go to the file, and not to a stand-in. */
    Match match;
    require_ok(store_load(store, 1, LOAD_ALL, &match, &err));
    match.id = 0;
    match.scheduled.slot++;
    require_ok(match_set_directory(&match, 1, "bots/ann", &err) && store_save(store, &match, &err));
    int64_t id = match.id;
    match_destroy(&match);
    store_close(store);
    store = scratch.store = store_open(scratch.path, STORE_READ, &err);
    require_ok(store && store_load(store, id, LOAD_SUMMARY, &match, &err));
    assert_string_equal(match.seats[1].directory, "bots/ann");
    match_destroy(&match);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(killed_at_any_write_it_leaves_the_old_file_byte_for_byte),
        cmocka_unit_test(a_write_that_fails_takes_the_upgrade_with_it),
        cmocka_unit_test(a_store_that_is_open_outlives_an_upgrade_by_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
