/* Damages the rows of a stored match, then loads it. Mutating the file's bytes would mostly test
 * SQLite, so an input is a list of edits, a line each:
 *
 *     TABLE.COLUMN ROW VALUE
 *
 * VALUE is an integer, "null", "delete" for the whole row, or else any bytes.
 * Whatever is done to it, a match that loads as sound must be the one that was stored. */
#include <string.h>
#include <unistd.h>

#include "common/hash.h"
#include "common/number.h"
#include "common/random.h"
#include "replay/engine/match_writer.h"
#include "replay/engine/verify.h"
#include "schema/formats/match_json.h"
#include "schema/formats/transcript.h"
#include "schema/store/checksum.h"
#include "schema/store/sql.h"
#include "tests/fuzz/checks.h"

/* Enough rounds for two blocks of moves. */
enum { SIZE = 9, ROUNDS = 260, SEATS = 2, ROBOTS = 2, MAX_EDITS = 16, MAX_EDIT = 1024 };

typedef struct {
    char *name;
    sqlite3_stmt *update, *delete;
} Target;

typedef struct {
    Store *store;
    int64_t id;
    char *transcript;
    uint64_t results;
    ARRAY(Target) targets;
} Subject;

static void play(Match *match) {
    Settings settings = {.size = SIZE, .rules = RULES_2003, .seats = SEATS, .robots = ROBOTS};
    Error err;
    Game game;
    check_ok(match_init(match, &settings, &err) && game_init(&game, &settings, &err));
    match->starts[2] = match->starts[3] = point_at(8, 8);
    check_ok(match_writer_place(match, &game, &err));
    Random random = {1};
    for (int round = 1; round <= ROUNDS; round++) {
        char moves[SEATS * ROBOTS];
        for (int i = 0; i < COUNT_OF(moves); i++) {
            moves[i] = MOVE_LETTERS[random_below(&random, (int)strlen(MOVE_LETTERS))];
        }
        check_ok(match_writer_play(match, &game, moves, &err));
    }
    check(match->score_changes.count > 1);
    game_destroy(&game);
}

static void add_details(Match *match) {
    Error err;
    check_ok(match_set_player(match, 0, "red", "cmd:bot", &err) &&
             match_set_directory(match, 0, "bots", &err) &&
             match_set_player(match, 1, "blue", "random", &err) &&
             match_set_fault(match, 0, ROUNDS, "exited", &err));
    BotLog *log = &match->seats[0].log;
    char *note = strdup("a note");
    check(note && ARRAY_PUSH(&log->notes, (Note){1, note}));
    check(ARRAY_PUSH(&log->thinking, 300));
    buffer_add(&log->standard_error, "a warning");
    match->scheduled = (TournamentSlot){.tournament = strdup("cup"), .slot = 1, .game = 1};
    match_writer_rank(match);
}

static sqlite3_stmt *prepare(const Subject *subject, const char *sql) {
    sqlite3_stmt *statement = NULL;
    check(sqlite3_prepare_v2(subject->store->db, sql, -1, &statement, NULL) == SQLITE_OK);
    return statement;
}

static void find_targets(Subject *subject) {
    Query query = query_start(
        subject->store,
        "SELECT t || '.' || c, printf('UPDATE OR IGNORE %s SET %s = ?2 WHERE %s', t, c, chosen),"
        "       printf('DELETE FROM %s WHERE %s', t, chosen)"
        " FROM (SELECT m.name AS t, p.name AS c,"
        "        (SELECT printf('(%s) = (SELECT %s FROM %s LIMIT 1 OFFSET ?1 %% (SELECT count(*) "
        "FROM %s"
        " ))', group_concat(name), group_concat(name), m.name, m.name)"
        "         FROM pragma_table_info(m.name) WHERE pk) AS chosen"
        "       FROM sqlite_schema m, pragma_table_info(m.name) p"
        "       WHERE m.name IN ('match_records', 'seat_records', 'tracks', 'score_runs',"
        "                        'result_checksums', 'seat_details',"
        " 'checkpoints', 'bot_logs', 'note_records', "
        "'tournament_records'))");
    while (query_next(&query)) {
        Target target = {.name = strdup(query_text(&query))};
        target.update = prepare(subject, query_text(&query));
        target.delete = prepare(subject, query_text(&query));
        check(target.name && ARRAY_PUSH(&subject->targets, target));
    }
    Error err;
    check_ok(query_finish(&query, &err));
}

static uint64_t hash_results(const Match *match) {
    return summary_checksum(match, (StoredHashes){0}) ^ scores_checksum(match);
}

/* The file is removed at once. It is never written again, since every edit is rolled back. */
static void subject_init(Subject *subject) {
    char path[] = P_tmpdir "/rect-fuzz-XXXXXX";
    int descriptor = mkstemp(path);
    check(descriptor >= 0 && close(descriptor) == 0);
    Error err;
    Match match;
    play(&match);
    add_details(&match);
    subject->store = store_open(path, STORE_CREATE, &err);
    check_ok(subject->store && store_save(subject->store, &match, &err));
    check_ok(sql_run_script(subject->store,
                            "PRAGMA journal_mode = MEMORY; PRAGMA locking_mode = EXCLUSIVE", &err));
    check(unlink(path) == 0);
    subject->id = match.id;
    subject->results = hash_results(&match);
    subject->transcript = write_to_text(transcript_write, &match);
    match_destroy(&match);
    find_targets(subject);
}

/* A garbled name picks some column too, so that no mutation is wasted. */
static const Target *choose_target(const Subject *subject, const char *name) {
    check(subject->targets.count > 0);
    for (size_t i = 0; i < subject->targets.count; i++) {
        if (strcmp(subject->targets.items[i].name, name) == 0) {
            return &subject->targets.items[i];
        }
    }
    return &subject->targets.items[hash_text(0, name) % subject->targets.count];
}

/* SQLite refuses some edits, such as text for a row id, and that is no fault. */
static void apply_edit(const Subject *subject, char *line, const char *end) {
    const Target *target = choose_target(subject, strsep(&line, " "));
    const char *row = strsep(&line, " ");
    if (!line) {
        return;
    }
    sqlite3_stmt *edit = strcmp(line, "delete") == 0 ? target->delete : target->update;
    int64_t number = 0;
    sqlite3_bind_int64(edit, 1, strtol(row, NULL, 10));
    if (number_parse_integer(line, &number)) {
        sqlite3_bind_int64(edit, 2, number);
    } else if (strcmp(line, "null") == 0) {
        sqlite3_bind_null(edit, 2);
    } else {
        sqlite3_bind_text(edit, 2, line, (int)(end - line), SQLITE_STATIC);
    }
    sqlite3_step(edit);
    sqlite3_reset(edit);
    sqlite3_clear_bindings(edit);
}

static void apply_edits(const Subject *subject, const uint8_t *data, size_t size) {
    size_t at = 0;
    for (int count = 0; count < MAX_EDITS && at < size; count++, at++) {
        char line[MAX_EDIT + 1];
        size_t length = 0;
        while (at < size && data[at] != '\n' && length < MAX_EDIT) {
            line[length++] = (char)data[at++];
        }
        line[length] = '\0';
        apply_edit(subject, line, line + length);
    }
}

static bool write_json(const Match *match, FILE *stream, Error *err) {
    char board[SIZE * SIZE];
    memset(board, '.', sizeof board);
    return match_json_write(match, board, stream, err);
}

/* Loading less must not let edited results through. */
static void check_results(const Subject *subject) {
    Error err;
    Match match;
    if (store_load(subject->store, subject->id, LOAD_SCORES, &match, &err)) {
        check(hash_results(&match) == subject->results);
    }
    match_destroy(&match);
}

static void check_load(const Subject *subject) {
    Error err;
    Match match;
    Damage damage;
    if (store_load_damaged(subject->store, subject->id, LOAD_ALL, &match, &damage, &err)) {
        bool is_verified = verify_match(&match, &damage, &err);
        check(is_verified == !damage.is_damaged);
        if (is_verified) {
            char *transcript = write_to_text(transcript_write, &match);
            check(strcmp(transcript, subject->transcript) == 0);
            free(transcript);
            free(write_to_text(write_json, &match));
        }
    }
    match_destroy(&match);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Subject subject;
    if (!subject.store) {
        subject_init(&subject);
    }
    Error err;
    check_ok(store_begin_write(subject.store, &err));
    apply_edits(&subject, data, size);
    check_load(&subject);
    check_results(&subject);
    store_end(subject.store, false, &err);
    return 0;
}
