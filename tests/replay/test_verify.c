/* Every single change to a stored match is noticed, and placed. */
#include "tests/support/testing.h"

#include <stdio.h>

#include "replay/engine/verify.h"
#include "schema/store/sql.h"
#include "tests/support/scratch.h"

/* One round in 256 passes its checkpoint by chance, and the next round then gives it away. */
enum { ROUNDS = 300, SLACK = 2 };

typedef struct {
    Scratch scratch;
    TestMatch played;
} Stored;

static int store_a_match(void **state) {
    static Stored stored;
    Settings settings = test_settings(2, 2, 14, 3);
    settings.stall = NO_LIMIT;
    settings.max_rounds = ROUNDS;
    test_match_start(&stored.played, settings, (const char *[]){"random", "random"});
    scratch_open(&stored.scratch);
    Error err;
    require_ok(referee_finish(&stored.played.referee, &err));
    require_ok(store_save(stored.scratch.store, &stored.played.match, &err));
    require(stored.played.match.rounds == ROUNDS && stored.played.match.score_changes.count > 5);
    *state = &stored;
    return 0;
}

static int remove_the_match(void **state) {
    Stored *stored = *state;
    scratch_close(&stored->scratch);
    test_match_destroy(&stored->played);
    return 0;
}

static bool verifies(Store *store, Error *verdict) {
    Match match;
    Damage damage;
    bool ok = store_load_damaged(store, 1, LOAD_ALL, &match, &damage, verdict) &&
              verify_match(&match, &damage, verdict);
    match_destroy(&match);
    return ok;
}

/* Runs the SQL, returns what verify says, and undoes the change. No other tool may load it. */
PRINTF_LIKE(2) static Error tamper(Stored *stored, const char *format, ...) {
    char sql[512];
    va_list values;
    va_start(values, format);
    vsnprintf(sql, sizeof sql, format, values);
    va_end(values);
    Store *store = stored->scratch.store;
    Error err;
    Error verdict;
    Match match;
    require_ok(store_begin_write(store, &err) && sql_run_script(store, sql, &err));
    require(!verifies(store, &verdict));
    require(!store_load(store, 1, LOAD_PLAY, &match, &err));
    match_destroy(&match);
    store_end(store, false, &err);
    return verdict;
}

static int round_named(const Error *verdict) {
    require(strncmp(verdict->message, "round ", 6) == 0);
    return (int)strtol(verdict->message + 6, NULL, 10);
}

static void an_untouched_match_verifies(void **state) {
    Error err;
    require_ok(verifies(((Stored *)*state)->scratch.store, &err));
}

/* Random robots often push against walls and walk on filled ground, so many of these changes
 * leave the board as it was. */
static void any_changed_move_is_placed(void **state) {
    Stored *stored = *state;
    int exact = 0;
    for (int round = 1; round <= ROUNDS; round++) {
        for (int robot = 0; robot < 4; robot++) {
            char asked = match_moves(&stored->played.match, round)[robot];
            char other =
                MOVE_LETTERS[(strcspn(MOVE_LETTERS, (char[]){asked, 0}) + 1 + round % 4) % 5];
            int offset = (round - 1) % 256;
            Error verdict =
                tamper(stored,
                       "UPDATE tracks SET letters = substr(letters, 1, %d) || '%c' ||"
                       " substr(letters, %d) WHERE track_id %% 100000000 = %d * 10000 + %d",
                       offset, other, offset + 2, (round - 1) / 256, robot);
            assert_in_range(round_named(&verdict), round, round + SLACK);
            exact += round_named(&verdict) == round;
        }
    }
    require(exact > 4 * ROUNDS * 98 / 100);
}

static void a_move_into_a_wall_cannot_become_a_stay(void **state) {
    Error verdict = tamper(*state, "UPDATE tracks SET letters = replace(letters, 'n', '.')");
    require_contains(verdict.message, "the moves are not those that were recorded");
    verdict = tamper(*state, "UPDATE tracks SET letters = upper(letters)");
    require_contains(verdict.message, "is not possible where it stands");
}

static void any_changed_position_is_placed(void **state) {
    for (int block = 0; block < 2; block++) {
        for (int robot = 0; robot < 4; robot++) {
            Error verdict = tamper(*state,
                                   "UPDATE tracks SET x = (x + 1) %% 14"
                                   " WHERE track_id %% 100000000 = %d * 10000 + %d",
                                   block, robot);
            assert_int_equal(round_named(&verdict), block * 256);
        }
    }
}

static void any_changed_score_is_placed(void **state) {
    Stored *stored = *state;
    ScoreChanges *changes = &stored->played.match.score_changes;
    for (size_t i = 0; i < changes->count; i++) {
        Match match;
        Error err;
        require_ok(store_load(stored->scratch.store, 1, LOAD_PLAY, &match, &err));
        match.score_changes.items[i].score++;
        require(!verify_match(&match, &(Damage){0}, &err));
        assert_int_equal(round_named(&err), changes->items[i].round);
        match_destroy(&match);
    }
    Error verdict = tamper(stored, "UPDATE score_runs SET scores = substr(scores, 1, length(scores)"
                                   " - 2) || '99' WHERE seat = 1");
    require_contains(verdict.message, "seat 1's score is stored as 99");
    verdict = tamper(stored, "UPDATE seat_records SET score = 999 WHERE seat = 0");
    require_contains(verdict.message, "seat 0's final score is stored as 999");
}

static void every_other_part_is_covered(void **state) {
    static const char *const changes[][2] = {
        {"UPDATE match_records SET rules = 2002", "round 0"},
        {"UPDATE match_records SET seed = 4", "settings, names"},
        {"UPDATE match_records SET fingerprint = 1", "fingerprint"},
        {"UPDATE match_records SET ending = 'stall'", "the ending is stored as 'stall'"},
        {"UPDATE match_records SET rounds = 299", "checkpoints"},
        {"UPDATE match_records SET size = 1e12", "size must be from 3 to 1024"},
        {"UPDATE seat_records SET player = 'other'", "settings, names"},
        {"UPDATE seat_records SET rank = 7", "rank"},
        {"UPDATE tracks SET y = -1", "off the board"},
        {"UPDATE tracks SET letters = replace(letters, 'E', '?')", "not possible"},
        {"DELETE FROM tracks WHERE track_id / 10000 % 10000 = 1", "from round 257 are missing"},
        {"DELETE FROM seat_records WHERE seat = 1", "seat 1 is missing"},
        {"DELETE FROM score_runs", "score is stored as 0"},
    };
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Error verdict = tamper(*state, "%s", changes[i][0]);
        require_contains(verdict.message, changes[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_changed_move_is_placed),
        cmocka_unit_test(a_move_into_a_wall_cannot_become_a_stay),
        cmocka_unit_test(any_changed_position_is_placed),
        cmocka_unit_test(any_changed_score_is_placed),
        cmocka_unit_test(every_other_part_is_covered),
        cmocka_unit_test(an_untouched_match_verifies),
    };
    return cmocka_run_group_tests(tests, store_a_match, remove_the_match);
}
